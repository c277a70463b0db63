/**
 * Discord on loopback: its REST API, its gateway, and people to act on it. Start with
 * {@link laststick.testkit.discord.FakeDiscord}.
 *
 * <p>All state belongs to one {@code World}, whose monitor guards it.
 */
@NullMarked
package laststick.testkit.discord;

import org.jspecify.annotations.NullMarked;
