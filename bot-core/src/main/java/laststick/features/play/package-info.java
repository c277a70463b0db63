/**
 * Runs matches: presses, the bot's turn, the fuse, saving and the match card. It never asks why a match is being played;
 * other features set its terms, hear of its end, and add to its card.
 */
@NullMarked
package laststick.features.play;

import org.jspecify.annotations.NullMarked;
