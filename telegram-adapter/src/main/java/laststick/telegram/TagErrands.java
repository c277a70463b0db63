package laststick.telegram;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.regex.Pattern;
import laststick.platform.Errand;
import laststick.platform.Errand.Reason;
import laststick.platform.Errand.Refused;
import laststick.platform.Errand.Result;
import laststick.platform.PersonId;
import org.jspecify.annotations.Nullable;
import org.telegram.telegrambots.meta.api.methods.groupadministration.GetChatMember;
import org.telegram.telegrambots.meta.api.methods.groupadministration.SetChatMemberTag;

/** Sets and clears a member's tag. A member has only one, so it is read first, and someone else's is left alone. */
record TagErrands(BotApi api, BotIdentity bot, String chat) {
    private static final Duration LIMIT = Duration.ofSeconds(10);
    private static final int LONGEST_TAG = 16;
    private static final Refused NO_RIGHT = new Refused(Reason.PERMISSION, "Edit Member Tags");

    /** Java 17 has no class for emoji. This takes in all of them, and a few other symbols. */
    private static final Pattern EMOJI = Pattern.compile("[\\p{So}\\x{1F000}-\\x{1FAFF}\\x{FE0F}\\x{20E3}‼⁉ℹ↔⤴⤵◻-◾〰〽]");

    CompletableFuture<Result> run(Errand errand) {
        if (errand instanceof Errand.Check check) {
            return check(check.honour(), check.wearer());
        } else if (errand instanceof Errand.Give give) {
            return check(give.honour(), give.wearer()).thenCompose(result -> {
                if (!(result instanceof Errand.Found found)) {
                    return completedFuture(result);
                }
                return found.worn()
                        ? completedFuture(new Errand.Done())
                        : set(give.wearer(), give.honour(), found.obstacle());
            });
        } else if (errand instanceof Errand.Take take) {
            return withMember(
                    take.wearer().id(),
                    member -> tagOf(member).equals(take.honour())
                            ? withMember(self(), ours -> set(take.wearer(), "", obstacle(ours)))
                            : completedFuture(new Errand.Done()));
        }
        return completedFuture(new Refused(Reason.OTHER, "Telegram has no events"));
    }

    private CompletableFuture<Result> check(String tag, @Nullable PersonId wearer) {
        if (tag.codePointCount(0, tag.length()) > LONGEST_TAG
                || EMOJI.matcher(tag).find()) {
            return completedFuture(new Refused(Reason.BAD_TAG));
        }
        return withMember(
                self(),
                ours -> wearer == null
                        ? completedFuture(new Errand.Found(tag, tag, false, obstacle(ours)))
                        : withMember(wearer.id(), member -> completedFuture(fit(tag, member, obstacle(ours)))));
    }

    private static Result fit(String tag, JsonNode member, @Nullable Refused obstacle) {
        String status = member.path("status").asText();
        String worn = tagOf(member);
        if (status.equals("creator") || status.equals("administrator")) {
            return new Refused(Reason.IS_ADMIN);
        } else if (!status.equals("member") && !member.path("is_member").asBoolean()) {
            return new Refused(Reason.ABSENT);
        }
        return worn.isEmpty() || worn.equals(tag)
                ? new Errand.Found(tag, tag, worn.equals(tag), obstacle)
                : new Refused(Reason.HAS_TAG);
    }

    /** Where the right is left out, Telegram says that it goes with the right to pin. */
    private static @Nullable Refused obstacle(JsonNode ours) {
        boolean may = ours.path("can_manage_tags")
                .asBoolean(ours.path("can_pin_messages").asBoolean());
        return may && ours.path("status").asText().equals("administrator") ? null : NO_RIGHT;
    }

    private CompletableFuture<Result> set(PersonId member, String tag, @Nullable Refused obstacle) {
        if (obstacle != null) {
            return completedFuture(obstacle);
        }
        SetChatMemberTag call = new SetChatMemberTag(chat, Long.valueOf(member.id()));
        call.setTag(tag);
        return api.call(BotApi.Pool.ADMIN_CHECKS, call, Void.class, LIMIT)
                .thenApply(sent -> sent.isOk() ? new Errand.Done() : failure(sent));
    }

    private CompletableFuture<Result> withMember(String id, Function<JsonNode, CompletableFuture<Result>> then) {
        return api.call(BotApi.Pool.ADMIN_CHECKS, new GetChatMember(chat, Long.valueOf(id)), JsonNode.class, LIMIT)
                .thenCompose(member -> member.isOk() ? then.apply(member.get()) : completedFuture(failure(member)));
    }

    private String self() {
        return bot.user().getId().toString();
    }

    private static String tagOf(JsonNode member) {
        return member.path("tag").asText("");
    }

    /** By the next try the core will have heard of a group's new id. */
    private static Result failure(ApiResult<?> result) {
        if (!result.isRefused() || result.migratedTo() != null) {
            return new Errand.Failed(result.problem(), result.retryAfter());
        }
        return result.says("not enough rights") || result.says("chat_admin_required")
                ? NO_RIGHT
                : new Refused(Reason.OTHER, result.problem());
    }
}
