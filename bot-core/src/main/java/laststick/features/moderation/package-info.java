/** What a group's admins can do about a member: bar them from play, or hide their name. */
@NullMarked
package laststick.features.moderation;

import org.jspecify.annotations.NullMarked;
