/** The one vocabulary of commands, settings and the configuration file, and reading it as people type it. */
@NullMarked
package laststick.options;

import org.jspecify.annotations.NullMarked;
