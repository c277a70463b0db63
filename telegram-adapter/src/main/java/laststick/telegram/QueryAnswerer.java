package laststick.telegram;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import laststick.platform.Person;
import laststick.platform.Place;
import laststick.platform.Suggestion;
import laststick.platform.Text;
import org.telegram.telegrambots.meta.api.methods.AnswerCallbackQuery;
import org.telegram.telegrambots.meta.api.methods.AnswerGuestQuery;
import org.telegram.telegrambots.meta.api.methods.AnswerInlineQuery;
import org.telegram.telegrambots.meta.api.methods.ParseMode;
import org.telegram.telegrambots.meta.api.methods.botapimethods.PartialBotApiMethod;
import org.telegram.telegrambots.meta.api.methods.groupadministration.GetChatMember;
import org.telegram.telegrambots.meta.api.objects.chatmember.ChatMember;
import org.telegram.telegrambots.meta.api.objects.chatmember.ChatMemberAdministrator;
import org.telegram.telegrambots.meta.api.objects.chatmember.ChatMemberOwner;
import org.telegram.telegrambots.meta.api.objects.inlinequery.inputmessagecontent.InputTextMessageContent;
import org.telegram.telegrambots.meta.api.objects.inlinequery.result.InlineQueryResult;
import org.telegram.telegrambots.meta.api.objects.inlinequery.result.InlineQueryResultArticle;

/** Answers presses, inline queries and guest mentions, and asks who is an admin. Someone is waiting, so it tries for seconds only. */
final class QueryAnswerer {
    private static final String UNANSWERED = "A press or an inline query on Telegram went unanswered";
    private static final int MOST_UNDER_WAY = 10_000;
    private static final int MOST_SUGGESTIONS = 50;
    private static final int TRIES = 4;
    private static final Duration WORTH_TRYING_FOR = Duration.ofSeconds(8);

    private final BotApi api;
    private final Markup markup;
    private final Timing timing;
    private final ProblemLog problems;
    private final Semaphore permits = new Semaphore(MOST_UNDER_WAY);

    QueryAnswerer(BotApi api, Markup markup, Timing timing, ProblemLog problems) {
        this.api = api;
        this.markup = markup;
        this.timing = timing;
        this.problems = problems;
    }

    void toast(String queryId, Place place, Text text, boolean sticky) {
        AnswerCallbackQuery answer = new AnswerCallbackQuery(queryId);
        if (!text.isEmpty()) {
            answer.setText(markup.toast(text, place.isDirect()));
            answer.setShowAlert(sticky);
        }
        send(answer);
    }

    /** It has no words: given both, Telegram's apps show the words and never open the link. */
    void open(String queryId, String link) {
        send(AnswerCallbackQuery.builder().callbackQueryId(queryId).url(link).build());
    }

    void suggest(String queryId, List<Suggestion> suggestions) {
        List<InlineQueryResult> results = new ArrayList<>();
        for (Suggestion suggestion : suggestions.subList(0, Math.min(suggestions.size(), MOST_SUGGESTIONS))) {
            results.add(article(results.size(), suggestion));
        }
        // By default Telegram would show these to everyone who types the same for five minutes.
        send(AnswerInlineQuery.builder()
                .inlineQueryId(queryId)
                .results(results)
                .isPersonal(true)
                .cacheTime(0)
                .build());
    }

    /** The message's id is not kept: like an inline message, it makes itself known at its first press. */
    void postAsGuest(String queryId, Suggestion suggestion) {
        send(new AnswerGuestQuery(queryId, article(0, suggestion)));
    }

    private InlineQueryResult article(int id, Suggestion suggestion) {
        return InlineQueryResultArticle.builder()
                .id(Integer.toString(id))
                .title(suggestion.title())
                .description(suggestion.description())
                .inputMessageContent(InputTextMessageContent.builder()
                        // One refused mention would take every suggestion with it.
                        .messageText(markup.html(
                                Markup.withoutMentions(suggestion.card().text()), false))
                        .parseMode(ParseMode.HTML)
                        .linkPreviewOptions(Markup.NO_PREVIEW)
                        .build())
                .replyMarkup(markup.keyboard(suggestion.card()))
                .build();
    }

    /** Fails if Telegram does not say, which it need not unless the bot is an admin itself. */
    CompletableFuture<Boolean> isAdmin(Place group, Person person) {
        GetChatMember question =
                new GetChatMember(group.chat(), Long.valueOf(person.id().id()));
        Duration limit = timing.quickCall();
        return api.call(BotApi.Pool.ADMIN_CHECKS, question, ChatMember.class, limit)
                .completeOnTimeout(ApiResult.failed(0, "no reply in time"), limit.toMillis(), TimeUnit.MILLISECONDS)
                .thenApply(member -> {
                    if (!member.isOk()) {
                        problems.warn("Telegram did not say who is an admin", member.problem());
                        throw new IllegalStateException(member.problem());
                    }
                    return member.get() instanceof ChatMemberOwner || member.get() instanceof ChatMemberAdministrator;
                });
    }

    /** Waits for the answers that are under way, and takes no more. */
    void drain(Duration limit) throws InterruptedException {
        if (!permits.tryAcquire(MOST_UNDER_WAY, limit.toMillis(), TimeUnit.MILLISECONDS)) {
            problems.warn(UNANSWERED, "the bot is stopping");
        }
    }

    private void send(PartialBotApiMethod<?> answer) {
        if (permits.tryAcquire()) {
            attempt(answer, 1, System.nanoTime() + WORTH_TRYING_FOR.toNanos());
        } else {
            problems.warn(UNANSWERED, "too many answers are waiting, or the bot has stopped");
        }
    }

    private void attempt(PartialBotApiMethod<?> answer, int tries, long deadline) {
        var unused = api.call(BotApi.Pool.ANSWERS, answer, Void.class, timing.quickCall())
                .thenAccept(result -> {
                    if (result.isOk()) {
                        permits.release();
                        return;
                    }
                    long pause = timing.pauseAfter(result, tries).toNanos();
                    if (result.isRefused() || tries == TRIES || deadline - System.nanoTime() < pause) {
                        // A press made during a restart is too old to answer. That must not hide a worse reason.
                        boolean old = result.says("query is too old");
                        problems.warn(
                                old ? "A press on Telegram was too old to answer, but counts" : UNANSWERED,
                                result.problem());
                        permits.release();
                    } else {
                        CompletableFuture.delayedExecutor(pause, TimeUnit.NANOSECONDS, Runnable::run)
                                .execute(() -> attempt(answer, tries + 1, deadline));
                    }
                });
    }
}
