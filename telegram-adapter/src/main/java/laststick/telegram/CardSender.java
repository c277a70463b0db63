package laststick.telegram;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import laststick.platform.Card;
import laststick.platform.Interaction;
import laststick.platform.Outcome;
import laststick.platform.Place;
import org.jspecify.annotations.Nullable;
import org.telegram.telegrambots.meta.api.methods.ParseMode;
import org.telegram.telegrambots.meta.api.methods.send.SendMessage;
import org.telegram.telegrambots.meta.api.methods.updatingmessages.DeleteMessage;
import org.telegram.telegrambots.meta.api.methods.updatingmessages.EditMessageText;
import org.telegram.telegrambots.meta.api.objects.ReplyParameters;
import org.telegram.telegrambots.meta.api.objects.message.Message;

/** Posts and edits cards, and says what Telegram's replies mean. An address is a message's id, or an inline message's. */
final class CardSender {
    /** The permission's name in a group's settings. */
    private static final String SEND_MESSAGES = "Send Messages";

    private static final List<String> NO_RIGHTS = List.of(
            "not enough rights",
            "have no rights",
            "have no write access",
            "chat_write_forbidden",
            "chat_send_plain_forbidden",
            "chat_restricted");
    /** The errors that say that the chat or the message is out of reach. Any other is a refusal of the card. */
    private static final List<String> GONE = List.of(
            "was blocked",
            "was kicked",
            "is not a member",
            "was deleted",
            "deactivated",
            "can't initiate",
            "chat not found",
            "peer_id_invalid",
            "channel_private",
            "message to edit",
            "thread not found",
            "topic_",
            "message_id_",
            "be edited");

    private final BotApi api;
    private final Markup markup;
    private final Timing timing;

    CardSender(BotApi api, Markup markup, Timing timing) {
        this.api = api;
        this.markup = markup;
        this.timing = timing;
    }

    CompletableFuture<Outcome> post(Place place, Card card, @Nullable Interaction cause) {
        if (place.isGuest()) {
            return completedFuture(new Outcome.Unreachable("the bot is not a member of this chat"));
        }
        SendMessage send = new SendMessage(place.chat(), markup.html(card.text(), place.isDirect()));
        send.setMessageThreadId(PeopleAndPlaces.topicOf(place));
        send.setReplyParameters(replyTo(place, cause));
        send.setParseMode(ParseMode.HTML);
        send.setLinkPreviewOptions(Markup.NO_PREVIEW);
        send.setReplyMarkup(markup.keyboard(card));
        return api.call(BotApi.Pool.CARDS, send, Message.class, timing.cardCall())
                .thenApply(sent -> sent.isOk()
                        ? new Outcome.Accepted(sent.get().getMessageId().toString())
                        : failure(sent));
    }

    CompletableFuture<Outcome> edit(Place place, String address, Card card) {
        EditMessageText edit = EditMessageText.builder()
                .text(markup.html(card.text(), place.isDirect()))
                .parseMode(ParseMode.HTML)
                .linkPreviewOptions(Markup.NO_PREVIEW)
                .replyMarkup(markup.keyboard(card))
                .build();
        if (place.isGuest()) {
            edit.setInlineMessageId(address);
        } else {
            edit.setChatId(place.chat());
            edit.setMessageId(Integer.valueOf(address));
        }
        return api.call(BotApi.Pool.CARDS, edit, Void.class, timing.cardCall())
                .thenApply(edited -> edited.isOk() || edited.says("message is not modified")
                        ? new Outcome.Accepted(address)
                        : failure(edited));
    }

    /** An inline message cannot be deleted, nor any that is over 48 hours old. */
    CompletableFuture<Outcome> delete(Place place, String address, Card instead) {
        if (place.isGuest()) {
            return edit(place, address, instead);
        }
        DeleteMessage delete = new DeleteMessage(place.chat(), Integer.valueOf(address));
        return api.call(BotApi.Pool.CARDS, delete, Void.class, timing.cardCall())
                .thenCompose(deleted -> {
                    if (deleted.isOk() || deleted.says("message to delete not found")) {
                        return completedFuture(new Outcome.Accepted(address));
                    }
                    return deleted.says("be deleted")
                            ? edit(place, address, instead)
                            : completedFuture(failure(deleted));
                });
    }

    private static @Nullable ReplyParameters replyTo(Place place, @Nullable Interaction cause) {
        Integer parent = PeopleAndPlaces.threadOf(place);
        if (parent == null
                && place.isGroup()
                && cause instanceof TelegramInteraction sender
                && sender.place().equals(place)) {
            parent = sender.messageId();
        }
        // Groups often have a bot that deletes commands.
        return parent == null
                ? null
                : ReplyParameters.builder()
                        .messageId(parent)
                        .allowSendingWithoutReply(true)
                        .build();
    }

    private static Outcome failure(ApiResult<?> result) {
        if (result.isRateLimited()) {
            return new Outcome.Wait(result.retryAfter());
        } else if (result.migratedTo() != null) {
            return new Outcome.Moved(PeopleAndPlaces.group(result.migratedTo()));
        } else if (!result.isRefused()) {
            return new Outcome.Failed(result.problem());
        } else if (NO_RIGHTS.stream().anyMatch(result::says)) {
            return new Outcome.Forbidden(SEND_MESSAGES);
        }
        return GONE.stream().anyMatch(result::says)
                ? new Outcome.Unreachable(result.problem())
                : new Outcome.Refused(result.problem());
    }
}
