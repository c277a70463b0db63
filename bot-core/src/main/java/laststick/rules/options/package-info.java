/** The one vocabulary of commands, settings and the configuration file. */
@NullMarked
package laststick.rules.options;

import org.jspecify.annotations.NullMarked;
