package laststick.telegram;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import laststick.chat.Person;
import laststick.chat.Place;
import laststick.chat.Suggestion;
import laststick.chat.Text;
import laststick.telegram.BotApi.Lane;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.telegram.telegrambots.meta.api.methods.AnswerCallbackQuery;
import org.telegram.telegrambots.meta.api.methods.AnswerInlineQuery;
import org.telegram.telegrambots.meta.api.methods.ParseMode;
import org.telegram.telegrambots.meta.api.methods.botapimethods.PartialBotApiMethod;
import org.telegram.telegrambots.meta.api.methods.groupadministration.GetChatMember;
import org.telegram.telegrambots.meta.api.objects.inlinequery.inputmessagecontent.InputTextMessageContent;
import org.telegram.telegrambots.meta.api.objects.inlinequery.result.InlineQueryResult;
import org.telegram.telegrambots.meta.api.objects.inlinequery.result.InlineQueryResultArticle;

/** The calls that someone is waiting on. Nobody retries these for us, and they are worthless after a few seconds. */
final class Answers {
    private static final Logger log = LoggerFactory.getLogger(Answers.class);
    private static final int MOST_UNDER_WAY = 10_000;
    private static final int MOST_SUGGESTIONS = 50;
    private static final int TRIES = 4;
    private static final Duration WORTH_TRYING_FOR = Duration.ofSeconds(8);

    private final BotApi api;
    private final Markup markup;
    private final Timing timing;
    private final Semaphore room = new Semaphore(MOST_UNDER_WAY);

    Answers(BotApi api, Markup markup, Timing timing) {
        this.api = api;
        this.markup = markup;
        this.timing = timing;
    }

    void toast(String queryId, Place place, Text text, boolean sticky, @Nullable String link) {
        AnswerCallbackQuery answer = new AnswerCallbackQuery(queryId);
        if (!text.isEmpty()) {
            answer.setText(markup.toast(text, place.isDirect()));
            answer.setShowAlert(sticky);
        }
        answer.setUrl(link);
        send(answer);
    }

    void suggest(String queryId, List<Suggestion> suggestions) {
        List<InlineQueryResult> results = new ArrayList<>();
        for (Suggestion suggestion : suggestions.subList(0, Math.min(suggestions.size(), MOST_SUGGESTIONS))) {
            results.add(InlineQueryResultArticle.builder()
                    .id(Integer.toString(results.size()))
                    .title(suggestion.title())
                    .description(suggestion.description())
                    .inputMessageContent(InputTextMessageContent.builder()
                            // One refused mention would take every suggestion with it.
                            .messageText(markup.html(
                                    Markup.withoutMentions(suggestion.card().text()), false))
                            .parseMode(ParseMode.HTML)
                            .linkPreviewOptions(Markup.NO_PREVIEW)
                            .build())
                    .replyMarkup(Markup.keyboard(suggestion.card()))
                    .build());
        }
        // By default Telegram would show these to everyone who types the same for five minutes.
        send(AnswerInlineQuery.builder()
                .inlineQueryId(queryId)
                .results(results)
                .isPersonal(true)
                .cacheTime(0)
                .build());
    }

    CompletableFuture<Boolean> isAdmin(Place group, Person person) {
        GetChatMember question = GetChatMember.builder()
                .chatId(group.chat())
                .userId(Long.valueOf(person.id().id()))
                .build();
        return api.ask(Lane.QUESTIONS, question, timing.quickCall())
                .thenApply(Answers::showsAdmin)
                .orTimeout(timing.quickCall().toMillis(), TimeUnit.MILLISECONDS);
    }

    private static boolean showsAdmin(Reply reply) {
        if (!reply.isOk()) {
            throw new IllegalStateException("Telegram did not say who is an admin: " + reply.problem());
        }
        String status = Wire.text(reply.result(), "status");
        return status.equals("creator") || status.equals("administrator");
    }

    /** Waits for the answers that are under way, and takes no more. */
    void drain(Duration limit) throws InterruptedException {
        if (!room.tryAcquire(MOST_UNDER_WAY, limit.toMillis(), TimeUnit.MILLISECONDS)) {
            log.debug("Some answers did not leave in time");
        }
    }

    private void send(PartialBotApiMethod<?> answer) {
        if (room.tryAcquire()) {
            attempt(answer, 1, System.nanoTime() + WORTH_TRYING_FOR.toNanos());
        }
    }

    private void attempt(PartialBotApiMethod<?> answer, int tries, long deadline) {
        var unused = api.tell(Lane.ANSWERS, answer, timing.quickCall()).thenAccept(reply -> {
            if (reply.isOk() || !retried(answer, reply, tries, deadline)) {
                room.release();
            }
        });
    }

    private boolean retried(PartialBotApiMethod<?> answer, Reply reply, int tries, long deadline) {
        if (reply.isRefused() || reply.rejectsToken()) {
            // A press made during a restart is too old to answer, and counts all the same.
            if (!reply.says("query is too old")) {
                log.warn("Telegram refused an answer: {}", reply.problem());
            }
            return false;
        }
        long pause = timing.pauseAfter(reply, tries).toNanos();
        if (tries == TRIES || deadline - System.nanoTime() < pause) {
            log.debug("Gave up on an answer: {}", reply.problem());
            return false;
        }
        CompletableFuture.delayedExecutor(pause, TimeUnit.NANOSECONDS, Runnable::run)
                .execute(() -> attempt(answer, tries + 1, deadline));
        return true;
    }
}
