/** The front door: assembles the features, and takes each event to one of them, once. */
@NullMarked
package laststick;

import org.jspecify.annotations.NullMarked;
