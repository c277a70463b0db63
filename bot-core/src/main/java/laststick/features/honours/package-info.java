/** What tournaments do on a platform besides cards: the champion's role or tag, and scheduled events. */
@NullMarked
package laststick.features.honours;

import org.jspecify.annotations.NullMarked;
