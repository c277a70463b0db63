package laststick.telegram;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import laststick.chat.Card;
import laststick.chat.Event;
import laststick.chat.Inbox;
import laststick.chat.Interaction;
import laststick.chat.Outcome;
import laststick.chat.Place;
import laststick.chat.Text;
import laststick.telegram.BotApi.Lane;
import org.jspecify.annotations.Nullable;
import org.telegram.telegrambots.meta.api.methods.ParseMode;
import org.telegram.telegrambots.meta.api.methods.send.SendMessage;
import org.telegram.telegrambots.meta.api.methods.updatingmessages.EditMessageText;
import org.telegram.telegrambots.meta.api.objects.ReplyParameters;

/** Posts and edits, and what Telegram's replies to them mean. An address is a message's id, or an inline message's. */
final class Cards {
    /** The permission's name in a group's settings. */
    private static final String SEND_MESSAGES = "Send Messages";

    private static final List<String> NO_RIGHTS = List.of(
            "not enough rights",
            "have no rights",
            "have no write access",
            "chat_write_forbidden",
            "chat_send_plain_forbidden",
            "chat_restricted");
    private static final List<String> NO_WAY_IN =
            List.of("chat not found", "message to edit", "thread not found", "topic_", "message_id_", "be edited");

    private final BotApi api;
    private final Markup markup;
    private final Inbox inbox;
    private final Timing timing;

    Cards(BotApi api, Markup markup, Inbox inbox, Timing timing) {
        this.api = api;
        this.markup = markup;
        this.inbox = inbox;
        this.timing = timing;
    }

    CompletableFuture<Outcome> post(Place place, Card card, @Nullable Interaction cause) {
        if (place.isGuest()) {
            return completedFuture(new Outcome.Unreachable("the bot is not a member of this chat"));
        }
        return show(place, card.text(), null, text -> {
            SendMessage send = new SendMessage(place.chat(), markup.html(text, place.isDirect()));
            send.setMessageThreadId(place.room().isEmpty() ? null : Integer.valueOf(place.room()));
            send.setReplyParameters(replyTo(cause, place));
            send.setParseMode(ParseMode.HTML);
            send.setLinkPreviewOptions(Markup.NO_PREVIEW);
            send.setReplyMarkup(Markup.keyboard(card));
            return api.ask(Lane.CARDS, send, timing.cardCall());
        });
    }

    CompletableFuture<Outcome> edit(Place place, String address, Card card) {
        return show(place, card.text(), address, text -> {
            EditMessageText edit = EditMessageText.builder()
                    .text(markup.html(text, place.isDirect()))
                    .parseMode(ParseMode.HTML)
                    .linkPreviewOptions(Markup.NO_PREVIEW)
                    .replyMarkup(Markup.keyboard(card))
                    .build();
            if (place.isGuest()) {
                edit.setInlineMessageId(address);
            } else {
                edit.setChatId(place.chat());
                edit.setMessageId(Integer.valueOf(address));
            }
            return api.tell(Lane.CARDS, edit, timing.cardCall());
        });
    }

    private static @Nullable ReplyParameters replyTo(@Nullable Interaction cause, Place place) {
        if (place.isGroup()
                && cause instanceof TelegramInteraction sender
                && sender.messageId() != null
                && sender.place().equals(place)) {
            // Groups often have a bot that deletes commands.
            return ReplyParameters.builder()
                    .messageId(sender.messageId())
                    .allowSendingWithoutReply(true)
                    .build();
        }
        return null;
    }

    private CompletableFuture<Outcome> show(
            Place place, Text text, @Nullable String address, Function<Text, CompletableFuture<Reply>> call) {
        return completedFuture(text)
                .thenCompose(call)
                .thenCompose(reply -> {
                    // Telegram has many wordings for a mention that it will not make, and documents none.
                    Text unmentioned = isUnexplained(reply) ? Markup.withoutMentions(text) : text;
                    return unmentioned.equals(text) ? completedFuture(reply) : call.apply(unmentioned);
                })
                .thenCompose(reply -> reply.migratedTo().isEmpty()
                        ? completedFuture(outcome(reply, address))
                        : moved(place, reply.migratedTo()))
                .exceptionally(e -> new Outcome.Failed(e.toString()));
    }

    private static boolean isUnexplained(Reply reply) {
        return reply.status() == 400
                && !isUnchanged(reply)
                && reply.migratedTo().isEmpty()
                && NO_RIGHTS.stream().noneMatch(reply::says)
                && NO_WAY_IN.stream().noneMatch(reply::says);
    }

    private static boolean isUnchanged(Reply reply) {
        return reply.says("message is not modified");
    }

    private static Outcome outcome(Reply reply, @Nullable String address) {
        if (reply.isOk() || isUnchanged(reply)) {
            return new Outcome.Accepted(address != null ? address : Wire.number(reply.result(), "message_id"));
        }
        if (reply.isRateLimited()) {
            return new Outcome.Wait(reply.retryAfter());
        }
        if (!reply.isRefused()) {
            return new Outcome.Failed(reply.problem());
        }
        return NO_RIGHTS.stream().anyMatch(reply::says)
                ? new Outcome.Forbidden(SEND_MESSAGES)
                : new Outcome.Unreachable(reply.problem());
    }

    /** The core hears of the move first, so that it does not take the group for lost. */
    private CompletableFuture<Outcome> moved(Place from, String to) {
        return inbox.accept(new Event.Moved(from.wholeChat(), Wire.group(to)))
                .<Outcome>thenApply(committed -> new Outcome.Unreachable("the group has become a supergroup"))
                .orTimeout(timing.cardCall().toMillis(), TimeUnit.MILLISECONDS);
    }
}
