/** The program: its subcommands, configuration, logging and health, and the wiring of core, store and adapters. */
@NullMarked
package laststick.app;

import org.jspecify.annotations.NullMarked;
