package laststick.telegram;

import java.util.concurrent.ExecutionException;
import laststick.platform.Event;
import laststick.platform.Inbox;
import org.telegram.telegrambots.meta.api.methods.GetMe;
import org.telegram.telegrambots.meta.api.objects.User;

/** Finds out which bot the token belongs to, or that Telegram rejects it. It tries through any outage. */
record SignIn(BotApi api, ConnectionHealth health, Timing timing) {
    /** How often in a row {@code getMe} must reject the token before we believe it. */
    private static final int REJECTIONS = 4;

    static final class TokenRejected extends Exception {
        private static final long serialVersionUID = 1;
    }

    /** Returns once the core has stored the bot's id. */
    BotIdentity run(Inbox inbox) throws InterruptedException, TokenRejected {
        BotIdentity bot = identify();
        while (true) {
            try {
                inbox.accept(new Event.SignedIn(
                                PeopleAndPlaces.PLATFORM, bot.user().getId().toString()))
                        .get();
                return bot;
            } catch (ExecutionException e) {
                health.failed(ApiResult.failed(0, "the bot's id could not be stored"));
            }
        }
    }

    /** Waits out a failure to receive. Only that puts the token in doubt: if it is revoked, one follows within a poll. */
    void recoverFrom(ApiResult<?> failure) throws InterruptedException, TokenRejected {
        health.failed(failure);
        if (failure.doubtsToken()) {
            identify();
        }
    }

    private BotIdentity identify() throws InterruptedException, TokenRejected {
        for (int rejections = 0; rejections < REJECTIONS; ) {
            ApiResult<User> user =
                    api.await(new GetMe(), User.class, timing.quickCall().multipliedBy(2));
            if (user.isOk()) {
                return new BotIdentity(user.get());
            } else if (!user.doubtsToken()) {
                rejections = 0;
                health.failed(user);
            } else if (++rejections < REJECTIONS) {
                Thread.sleep(timing.pauseAfter(user, rejections).toMillis());
            }
        }
        throw new TokenRejected();
    }
}
