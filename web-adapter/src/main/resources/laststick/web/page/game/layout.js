// Decides where each stick lies.

/** The most that a stick's place may be tall for its width, and wide for its height, unless a finger needs more. */
const TALLEST = 2.9;
const WIDEST = 0.62;
const FINGER_PIXELS = 48;
/** How much of its place's height a stick takes up. The rest is room to be lifted. */
const FILL = 0.86;

/** How much larger the targets must get for a row to take another line. */
const WORTH_A_LINE = 1.25;
/** The least that a stick's place may be, each way. */
export const TARGET_PIXELS = 24;
/** A row of up to so many sticks is read at a glance, and wraps only if it must. */
export const SHORT_ROW = 7;

/**
 * Gives the sticks as much room as there is. Long rows wrap where that makes their sticks easier to hit. No place is
 * smaller than a finger's target, even if the rows are then taller than `height`.
 *
 * @param {number[]} rows @param {number} width @param {number} height @param {number} tallest The cap on a line's height.
 */
export function layOut(rows, width, height, tallest) {
  const longest = Math.max(...rows);
  const most = Math.min(longest, Math.max(1, Math.floor(width / TARGET_PIXELS)));
  const fewest = Math.ceil(longest / most);
  const even = (longest > SHORT_ROW ? [0, 1, 2] : [0]).map((more) => Math.ceil(longest / (fewest + more)));
  // Lines that are as full as can be come last: they may just spare a shorter row its second line.
  const { perLine, lines, fair } = [...even, most]
    .map((perLine) => {
      const lines = rows.reduce((sum, sticks) => sum + Math.ceil(sticks / perLine), 0);
      const fair = Math.min(height / lines, tallest);
      return { perLine, lines, fair, ease: Math.min(fair, width / perLine, FINGER_PIXELS) };
    })
    .reduce((best, next) => (next.ease > best.ease * (best.ease < TARGET_PIXELS ? 1 : WORTH_A_LINE) ? next : best));
  const lineHeight = Math.max(fair, TARGET_PIXELS);
  const room = Math.min(lineHeight, (width / perLine) * TALLEST);
  const slotWidth = Math.min(width / perLine, Math.max(lineHeight * WIDEST, FINGER_PIXELS));
  return {
    slotWidth,
    lineHeight,
    scrolls: lines * TARGET_PIXELS > height,
    length: room * FILL,
    width: slotWidth * perLine,
    /** How many sticks each row has on a line. */
    columns: rows.map((sticks) => Math.ceil(sticks / Math.ceil(sticks / perLine))),
  };
}
