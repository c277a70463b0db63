package laststick.features.honours;

import laststick.platform.PersonId;
import org.jspecify.annotations.Nullable;

/**
 * A role or a tag that an admin has named.
 *
 * @param id the platform's, or until it is confirmed what the admin typed
 * @param admin on whose authority a role is given; none for a tag, or once they are forgotten
 */
record Honour(Home home, String id, String name, @Nullable PersonId admin) {}
