package laststick.features.lobby;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import laststick.features.play.CardExtras;
import laststick.features.settings.OptionButtons;
import laststick.features.settings.OptionEdit;
import laststick.features.settings.RuleWords;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.nim.Level;
import laststick.rules.options.Option;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * An offer as one view shows it.
 *
 * @param locked whether the group's admins have fixed the rules
 * @param link leads straight into an invitation, on platforms that have such links
 * @param tableLink leads to it at the table, if one is served
 * @param copies whether the platform has buttons that copy a text
 * @param queue who waits behind a challenge to a winner
 */
record OfferCard(
        Offer offer,
        CardTarget target,
        boolean locked,
        @Nullable String link,
        @Nullable String tableLink,
        boolean copies,
        CardExtras queue) {

    static final String FEATURE = "offer";
    static final String ACCEPT = "accept";
    static final String DECLINE = "decline";
    static final String CANCEL = "cancel";
    static final String PLAY = "play ";

    /** What Telegram allows a button to copy. */
    private static final int LONGEST_COPY = 256;

    Card open(Instant now, Instant lapsesAt) {
        return switch (offer.kind()) {
            case SETUP -> setup();
            case CHALLENGE ->
                withEditor(challenge(now, lapsesAt), ButtonRow.of(challengeButtons()), ButtonRow.of(queue.buttons()));
            case INVITATION ->
                withEditor(invitation(now, lapsesAt), copyRow(), ButtonRow.of(button("button.cancel", CANCEL)));
        };
    }

    Text closed(Offer.State state) {
        Text friend = offer.friend() == null
                ? Text.EMPTY
                : Text.of(new Span.Name(offer.friend().name()));
        boolean invitationUsed = offer.kind() == Offer.Kind.INVITATION && state == Offer.State.ACCEPTED;
        Text text = words().text(invitationUsed ? "invite.accepted" : "offer." + state.code(), opener(), friend);
        // Without the mention, a friend who follows their notification would not see why they got it.
        boolean unanswered = offer.pinged() && state != Offer.State.ACCEPTED && state != Offer.State.DECLINED;
        return unanswered
                ? Text.lines(
                        text,
                        words().text(
                                        "offer.for",
                                        requireNonNull(offer.friend())
                                                .mention(offer.opener().id().platform())))
                : text;
    }

    Text challenge(Instant now, Instant lapsesAt) {
        Invitee friend = offer.friend();
        Text call = friend == null
                ? words().text("challenge.open", opener())
                : words().text(
                                "challenge.named",
                                opener(),
                                offer.pinged()
                                        ? friend.mention(offer.opener().id().platform())
                                        : new Span.Name(friend.name()));
        return Text.paragraphs(
                Text.lines(call, friend == null || offer.pinged() ? Text.EMPTY : words().text("challenge.quiet")),
                heading(),
                duelNote(),
                queue.note(),
                lapses(now, lapsesAt));
    }

    private List<Button> challengeButtons() {
        List<Button> buttons = new ArrayList<>();
        buttons.add(button("button.accept", ACCEPT).styled(Button.Style.SUCCESS));
        if (offer.friend() != null) {
            buttons.add(button("button.decline", DECLINE));
        }
        buttons.add(button("button.cancel", CANCEL));
        return buttons;
    }

    private Text invitation(Instant now, Instant lapsesAt) {
        String code = code();
        // One piece of code is copied with one tap, but in a group a command has to name its bot.
        Text command = target.place().isDirect() || target.privately()
                ? Text.of(new Span.Code("/join " + code))
                : Text.of(new Span.CommandName("join"), new Span.Plain(" "), new Span.Code(code));
        return Text.paragraphs(
                words().text("invite.text", command),
                link == null ? Text.EMPTY : words().text("invite.link", link),
                tableLink == null ? Text.EMPTY : words().text("table.invite.on_card", tableLink),
                heading(),
                lapses(now, lapsesAt));
    }

    private ButtonRow copyRow() {
        String call = words().plain("invite.copied", "/join " + code());
        String way = tableLink != null && call.length() + tableLink.length() < LONGEST_COPY ? tableLink : link;
        String copied = way == null ? call : call + "\n" + way;
        return copies
                ? ButtonRow.of(new Button(words().plain("button.copy"), copied, Button.Style.COPY))
                : ButtonRow.of();
    }

    private String code() {
        return InvitationCodes.spoken(requireNonNull(offer.code()));
    }

    private Card setup() {
        if (!offer.page().equals(OptionEdit.FRONT)) {
            return withEditor(Text.lines(words().text("setup.title", opener()), heading()));
        }
        List<Text> lines = new ArrayList<>();
        List<Button> levels = new ArrayList<>();
        boolean duel = offer.options().duel();
        for (Level level : Level.values()) {
            String name = RuleWords.level(words(), level);
            String stars = "★".repeat(level.stars());
            Text line = words().text("level." + level.code() + ".line");
            lines.add(words().text(
                            "setup.level",
                            name,
                            stars,
                            duel ? words().text("duel.level", level.raceDelay().toSeconds(), line) : line));
            levels.add(data().button(name + " " + level.stars() + "★", PLAY + level.code())
                    .styled(Button.Style.PRIMARY));
        }
        List<ButtonRow> rows = new ArrayList<>(ButtonRow.grid(2, levels));
        rows.add(ButtonRow.of(
                rulesButton(), optionButtons().cycling(duel ? Option.DUEL : Option.STARTS, OptionEdit.FRONT)));
        Text head = Text.lines(words().text("setup.title", opener()), heading());
        return Card.of(Text.paragraphs(head, duelNote(), Text.lines(lines), words().text("setup.pick")), rows);
    }

    private Card withEditor(Text text, ButtonRow... own) {
        List<ButtonRow> rows = new ArrayList<>(List.of(own));
        if (offer.page().equals(OptionEdit.ROWS)) {
            rows.addAll(optionButtons().rowsPage());
            return Card.of(Text.paragraphs(text, optionButtons().rowsLine()), rows);
        }
        if (offer.page().equals(OptionEdit.RULES)) {
            List<Option> editable = Arrays.stream(Option.values())
                    .filter(option -> option != Option.LEVEL && !(locked && option.lockable()))
                    .toList();
            rows.addAll(optionButtons()
                    .page(editable, List.of(OptionEdit.goTo(data(), words().plain("button.done"), OptionEdit.FRONT))));
            return Card.of(Text.paragraphs(text, words().text(locked ? "settings.locked" : "settings.note")), rows);
        }
        rows.add(ButtonRow.of(rulesButton()));
        return Card.of(text, rows);
    }

    private Text heading() {
        return RuleWords.heading(words(), offer.options(), opener());
    }

    private Text duelNote() {
        return offer.options().duel() ? words().text("duel.how") : Text.EMPTY;
    }

    private Text lapses(Instant now, Instant lapsesAt) {
        return words().text("offer.lapses", words().moment(lapsesAt, now));
    }

    private Button rulesButton() {
        return OptionEdit.goTo(data(), words().plain("button.rules"), OptionEdit.RULES);
    }

    private OptionButtons optionButtons() {
        return new OptionButtons(data(), words(), offer.options());
    }

    private Button button(String labelKey, String action) {
        return data().button(words().plain(labelKey), action);
    }

    private ButtonData data() {
        return ButtonData.of(FEATURE, offer.id(), offer.step());
    }

    private Text opener() {
        return Text.of(new Span.Name(offer.opener().name()));
    }

    private Words words() {
        return target.words();
    }
}
