/**
 * Discord as a chat platform: interactions become events, and cards become components.
 *
 * <p>JDA keeps the gateway and the per-route rate limits. Messages go out on JDA's routes rather than through its
 * entities, which do not exist for a direct message after a restart or for a server that the bot is only a guest in.
 */
@NullMarked
package laststick.discord;

import org.jspecify.annotations.NullMarked;
