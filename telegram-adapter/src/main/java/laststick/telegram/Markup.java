package laststick.telegram;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Names;
import laststick.platform.Place;
import laststick.platform.Span;
import laststick.platform.Text;
import org.jspecify.annotations.Nullable;
import org.telegram.telegrambots.meta.api.objects.LinkPreviewOptions;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.InlineKeyboardMarkup;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.buttons.CopyTextButton;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.buttons.InlineKeyboardButton;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.buttons.InlineKeyboardRow;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.buttons.SwitchInlineQueryChosenChat;
import org.telegram.telegrambots.meta.api.objects.webapp.WebAppInfo;

/** Writes cards in Telegram's HTML, and their buttons as inline keyboards. */
final class Markup {
    static final LinkPreviewOptions NO_PREVIEW =
            LinkPreviewOptions.builder().isDisabled(true).build();

    private static final int LONGEST_TOAST = 200;
    private static final String SUPERGROUP_PREFIX = "-100";
    /** Escaping does not stop Telegram from finding mentions, commands, tags, addresses and phone numbers. Code does. */
    private static final Pattern LINKABLE = Pattern.compile("[@/#$]|[.:。．｡]\\S|(?:\\p{Nd}\\P{L}{0,2}){5}");

    private static final Pattern HALF_A_PAIR = Pattern.compile("\\p{Cs}");

    private final BotIdentity bot;

    Markup(BotIdentity bot) {
        this.bot = bot;
    }

    String html(Text text, boolean direct) {
        StringBuilder html = new StringBuilder(512);
        for (Span span : text.spans()) {
            String words = escaped(words(span, direct));
            String marked = marked(span, words);
            html.append(isolated(span, marked));
        }
        return html.toString();
    }

    /** A toast has no formatting, and a hard limit. */
    String toast(Text text, boolean direct) {
        StringBuilder toast = new StringBuilder();
        for (Span span : text.spans()) {
            String words = words(span, direct);
            toast.append(isolated(span, words));
        }
        return wellFormed(
                toast.length() <= LONGEST_TOAST ? toast.toString() : Text.shorten(text.plain(), LONGEST_TOAST));
    }

    static Text withoutMentions(Text text) {
        return new Text(text.spans().stream()
                .map(span -> span instanceof Span.Mention ? new Span.Name(span.plain()) : span)
                .toList());
    }

    /** An edit without a keyboard removes the one that was there. Sharing is left out while inline mode is off. */
    @Nullable
    InlineKeyboardMarkup keyboard(Card card) {
        List<InlineKeyboardRow> rows = new ArrayList<>();
        for (ButtonRow row : card.rows()) {
            InlineKeyboardRow keys = new InlineKeyboardRow(row.buttons().size());
            for (Button button : row.buttons()) {
                if (button.style() != Button.Style.SHARE || bot.hasInlineMode()) {
                    keys.add(key(button));
                }
            }
            if (!keys.isEmpty()) {
                rows.add(keys);
            }
        }
        return rows.isEmpty() ? null : new InlineKeyboardMarkup(rows);
    }

    private static InlineKeyboardButton key(Button button) {
        InlineKeyboardButton key = new InlineKeyboardButton(wellFormed(button.label()));
        switch (button.style()) {
            case LINK -> key.setUrl(button.target());
            case MINI_APP -> key.setWebApp(new WebAppInfo(button.target()));
            case COPY -> key.setCopyText(new CopyTextButton(button.target()));
            case SHARE ->
                key.setSwitchInlineQueryChosenChat(SwitchInlineQueryChosenChat.builder()
                        // The library's name for the query.
                        .requestId(button.target())
                        .allowUserChats(true)
                        .allowGroupChats(true)
                        .build());
            default -> key.setCallbackData(button.target());
        }
        key.setStyle(
                switch (button.style()) {
                    case PRIMARY -> "primary";
                    case SUCCESS -> "success";
                    case DANGER -> "danger";
                    case PLAIN, LINK, COPY, SHARE, PICK_PERSON, PICK_ROLE, FORM, MINI_APP -> null;
                });
        return key;
    }

    /** In a group a bare command goes to whichever bot wrote last. */
    private String words(Span span, boolean direct) {
        return span instanceof Span.CommandName && !direct ? span.plain() + "@" + bot.username() : span.plain();
    }

    private static String marked(Span span, String words) {
        if (span instanceof Span.Bold) {
            return "<b>" + words + "</b>";
        }
        if (span instanceof Span.Mention mention && mention.person().platform().equals(PeopleAndPlaces.PLATFORM)) {
            return link("tg://user?id=" + mention.person().id(), words);
        }
        if (span instanceof Span.Code
                || (isName(span) && LINKABLE.matcher(span.plain()).find())) {
            return "<code>" + words + "</code>";
        }
        if (span instanceof Span.Moment moment) {
            return "<tg-time unix=\"" + moment.at().getEpochSecond() + "\" format=\"r\">" + words + "</tg-time>";
        }
        if (span instanceof Span.DateTime time) {
            return "<tg-time unix=\"" + time.at().getEpochSecond() + "\" format=\"wDt\">" + words + "</tg-time>";
        }
        return span instanceof Span.Room room ? topic(room.place(), words) : words;
    }

    private static String topic(Place place, String words) {
        if (place.wholeRoom().isEmpty() || !place.chat().startsWith(SUPERGROUP_PREFIX)) {
            return words;
        }
        return link(
                "https://t.me/c/" + place.chat().substring(SUPERGROUP_PREFIX.length()) + "/" + place.wholeRoom(),
                words);
    }

    private static String link(String url, String words) {
        return "<a href=\"" + escaped(url).replace("\"", "&quot;") + "\">" + words + "</a>";
    }

    private static boolean isName(Span span) {
        return span instanceof Span.Name || span instanceof Span.Mention;
    }

    private static String isolated(Span span, String written) {
        return isName(span) ? Names.isolated(span.plain(), written) : written;
    }

    private static String escaped(String words) {
        return wellFormed(words).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    /** Telegram refuses a whole message for half a surrogate pair. */
    private static String wellFormed(String words) {
        return HALF_A_PAIR.matcher(words).replaceAll("\uFFFD");
    }
}
