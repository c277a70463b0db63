package laststick.telegram;

import java.io.InputStream;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import laststick.platform.CommandSpec;
import laststick.platform.CommandSpec.Listing;
import laststick.platform.CommandSpec.Translated;
import laststick.runtime.text.BotProfile;
import org.telegram.telegrambots.meta.api.methods.GetUserProfilePhotos;
import org.telegram.telegrambots.meta.api.methods.SetMyProfilePhoto;
import org.telegram.telegrambots.meta.api.methods.botapimethods.PartialBotApiMethod;
import org.telegram.telegrambots.meta.api.methods.commands.SetMyCommands;
import org.telegram.telegrambots.meta.api.methods.description.GetMyDescription;
import org.telegram.telegrambots.meta.api.methods.description.GetMyShortDescription;
import org.telegram.telegrambots.meta.api.methods.description.SetMyDescription;
import org.telegram.telegrambots.meta.api.methods.description.SetMyShortDescription;
import org.telegram.telegrambots.meta.api.objects.InputFile;
import org.telegram.telegrambots.meta.api.objects.UserProfilePhotos;
import org.telegram.telegrambots.meta.api.objects.commands.BotCommand;
import org.telegram.telegrambots.meta.api.objects.commands.scope.BotCommandScope;
import org.telegram.telegrambots.meta.api.objects.commands.scope.BotCommandScopeAllGroupChats;
import org.telegram.telegrambots.meta.api.objects.commands.scope.BotCommandScopeAllPrivateChats;
import org.telegram.telegrambots.meta.api.objects.description.BotDescription;
import org.telegram.telegrambots.meta.api.objects.description.BotShortDescription;
import org.telegram.telegrambots.meta.api.objects.photo.input.InputProfilePhotoStatic;

/** Registers the command menus, and the descriptions and the picture unless the operator has set their own. */
record ProfileSetup(BotApi api, BotIdentity bot, List<CommandSpec> commands, Timing timing, ProblemLog problems) {
    /** What has no language is shown to everyone who has nothing in their own. */
    private static final String ANY_LANGUAGE = "";

    void run() throws InterruptedException {
        Set<String> languages = new TreeSet<>(Set.of(ANY_LANGUAGE));
        commands.forEach(
                command -> languages.addAll(command.description().others().keySet()));
        for (String language : languages) {
            setMenu(new BotCommandScopeAllPrivateChats(), language, Listing.DIRECT);
            setMenu(new BotCommandScopeAllGroupChats(), language, Listing.GROUP);
        }
        describe(
                BotProfile.description(),
                language -> send(new GetMyDescription(language), BotDescription.class)
                        .map(BotDescription::getDescription),
                SetMyDescription::new);
        describe(
                BotProfile.shortDescription(),
                language -> send(new GetMyShortDescription(language), BotShortDescription.class)
                        .map(BotShortDescription::getShortDescription),
                SetMyShortDescription::new);
        if (send(new GetUserProfilePhotos(bot.user().getId()), UserProfilePhotos.class)
                .filter(photos -> Objects.equals(photos.getTotalCount(), 0))
                .isPresent()) {
            send(ProfileSetup::picture, Void.class);
        }
    }

    private void setMenu(BotCommandScope scope, String language, Listing own) throws InterruptedException {
        Set<Listing> listed = Set.of(Listing.LEADING, own, Listing.PROMINENT);
        List<BotCommand> menu = commands.stream()
                .filter(command -> listed.contains(command.listing()))
                .sorted(Comparator.comparing(CommandSpec::listing))
                .map(command -> new BotCommand(command.name(), in(language, command.description())))
                .toList();
        if (!menu.isEmpty()) {
            send(new SetMyCommands(menu, scope, language.equals(ANY_LANGUAGE) ? null : language), Void.class);
        }
    }

    /** An operator's own words also take the place of our translations, which would hide them from most people. */
    private void describe(Translated ours, Getter get, BiFunction<String, String, PartialBotApiMethod<?>> set)
            throws InterruptedException {
        String general = get.in(ANY_LANGUAGE).orElse(null);
        if (general == null) {
            return;
        }
        boolean operators = !general.isEmpty() && !general.equals(ours.english());
        for (String language : ours.others().keySet()) {
            // Telegram does not document whether a language without words of its own gives the general ones.
            List<String> replaced = operators ? List.of(in(language, ours)) : List.of("", general);
            if (get.in(language).filter(replaced::contains).isPresent()) {
                send(set.apply(operators ? "" : in(language, ours), language), Void.class);
            }
        }
        if (general.isEmpty()) {
            send(set.apply(ours.english(), ANY_LANGUAGE), Void.class);
        }
    }

    private static String in(String language, Translated words) {
        return words.others().getOrDefault(language, words.english());
    }

    private static SetMyProfilePhoto picture() {
        InputStream file = ProfileSetup.class.getResourceAsStream("picture.jpg");
        return new SetMyProfilePhoto(new InputProfilePhotoStatic(new InputFile(file, "picture")));
    }

    private <T> Optional<T> send(PartialBotApiMethod<?> method, Class<T> type) throws InterruptedException {
        return send(() -> method, type);
    }

    /** Tries through any outage. Empty if Telegram refuses, or is a server of one's own that lacks the method. */
    private <T> Optional<T> send(Supplier<PartialBotApiMethod<?>> method, Class<T> type) throws InterruptedException {
        for (int failures = 1; ; failures++) {
            PartialBotApiMethod<?> call = method.get();
            ApiResult<T> result = api.await(call, type, timing.cardCall());
            if (result.isOk()) {
                return Optional.ofNullable(result.result());
            }
            problems.warn("Telegram did not take " + call.getMethod(), result.problem());
            if (result.isRefused() || result.status() == 404) {
                return Optional.empty();
            }
            Thread.sleep(timing.pauseAfter(result, failures).toMillis());
        }
    }

    private interface Getter {
        Optional<String> in(String language) throws InterruptedException;
    }
}
