package laststick.features.honours;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import laststick.features.settings.ChatRepository;
import laststick.features.settings.PolicyDenial;
import laststick.features.settings.SettingsModule;
import laststick.platform.Abilities;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Names;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.text.Words;

/** {@code /settings champion}, and its page among the admin's tools. */
record HonourCommands(ChatRepository chats, Honours honours) {
    static final String FEATURE = "honour";
    static final String SHOW = "show";

    private static final String PRESET = "preset";
    private static final String OFF = "off";
    private static final Set<String> WORDS_FOR_OFF = Set.of(OFF, "none", "no");
    private static final Pattern ANOTHER_SETTING = Pattern.compile(" [a-z]+=\\S");
    private static final Pattern QUOTED = Pattern.compile("^[\"'“„«](.+)[\"'”“»]$");

    /** Longer than any role's name or any tag, so that what is cut to it is still refused. */
    private static final int LONGEST = 120;

    /** The settings have checked that they are an admin. */
    void typed(Request request, String rest) {
        String named =
                QUOTED.matcher(Names.oneLine(rest).strip()).replaceFirst("$1").strip();
        if (named.isEmpty()) {
            show(request);
        } else if (ANOTHER_SETTING.matcher(named).find()) {
            request.tell("honour.alone");
        } else if (WORDS_FOR_OFF.contains(named.toLowerCase(Locale.ROOT))) {
            honours.switchOff(request.tx(), group(request));
            show(request);
        } else {
            name(request, Text.shorten(named, LONGEST));
        }
    }

    void press(Request request, ButtonData data) {
        Optional<PolicyDenial> denial = PolicyDenial.unlessAdmin(request);
        if (denial.isPresent() || !request.place().isGroup()) {
            request.tell(denial.orElse(words -> words.text("button.unknown")));
            return;
        }
        switch (data.action()) {
            case SHOW -> show(request);
            case OFF -> typed(request, OFF);
            case PRESET -> name(request, request.words().plain("honour.preset"));
            default -> request.tell("button.unknown");
        }
    }

    private void name(Request request, String typed) {
        Home home = new Home(
                group(request),
                request.place().wholeRoom(),
                request.sharedWords().code());
        honours.ask(request.tx(), new Honour(home, typed, typed, hasRoles(request) ? request.personId() : null));
        Words words = request.words();
        request.reply()
                .update(Card.of(words.text("honour.checking"), ButtonRow.of(button(words.plain("button.back"), SHOW))));
    }

    private void show(Request request) {
        Words words = request.words();
        Optional<Honour> honour = HonourRepository.confirmed(request.tx(), group(request));
        List<ButtonRow> rows = new ArrayList<>();
        rows.add(ButtonRow.of(
                hasRoles(request)
                        ? new Button(words.plain("honour.pick"), "settings champion", Button.Style.PICK_ROLE)
                        : button(words.plain("honour.use", words.plain("honour.preset")), PRESET)));
        Button back = SettingsModule.backButton(words);
        rows.add(honour.isPresent() ? ButtonRow.of(button(words.plain("honour.off"), OFF), back) : ButtonRow.of(back));
        Text state = honour.map(named -> words.text("honour.current", new Span.Name(named.name())))
                .orElseGet(() -> words.text("honour.none"));
        request.reply()
                .update(Card.of(
                        Text.paragraphs(state, words.text(hasRoles(request) ? "honour.role" : "honour.tag")), rows));
    }

    private static Button button(String label, String action) {
        return ButtonData.of(FEATURE, "", 0).button(label, action);
    }

    private static boolean hasRoles(Request request) {
        return request.reply().has(Abilities.Trait.ROLES);
    }

    private String group(Request request) {
        return chats.groupId(request.tx(), request.place()).orElseThrow();
    }
}
