package laststick.testkit;

import org.jspecify.annotations.Nullable;

/**
 * A button, or an entry of a menu.
 *
 * @param data what a press sends, or a link's URL
 * @param menu the id of the menu that it is an entry of
 */
public record FakeButton(
        String label, String data, @Nullable String menu) {}
