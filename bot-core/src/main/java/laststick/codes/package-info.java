/** Fixed codes for the constants that are stored or posted, so that renaming one in the source breaks no old data. */
@NullMarked
package laststick.codes;

import org.jspecify.annotations.NullMarked;
