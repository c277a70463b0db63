// Decides where each stick lies.

/** The most that a stick's place may be tall for its width, and wide for its height, unless a finger needs more. */
const TALLEST = 2.9;
const WIDEST = 0.62;
const FINGER_PIXELS = 48;
/** How much of its place's height a stick takes up. The rest is room to be lifted. */
const FILL = 0.86;

/**
 * Gives the sticks as much room as there is. Long rows wrap where that makes their sticks larger.
 *
 * @param {number[]} rows @param {number} width @param {number} height @param {number} tallest The cap on a line's height.
 */
export function layOut(rows, width, height, tallest) {
  const longest = Math.max(...rows);
  const { perLine, lineHeight, room } = (longest > 7 ? [1, 2, 3] : [1])
    .map((lines) => {
      const perLine = Math.ceil(longest / lines);
      const all = rows.reduce((sum, sticks) => sum + Math.ceil(sticks / perLine), 0);
      const lineHeight = Math.min(height / all, tallest);
      return { perLine, lineHeight, room: Math.min(lineHeight, (width / perLine) * TALLEST) };
    })
    .reduce((best, next) => (next.room > best.room ? next : best));
  const slotWidth = Math.min(width / perLine, Math.max(lineHeight * WIDEST, FINGER_PIXELS));
  return {
    slotWidth,
    lineHeight,
    length: room * FILL,
    width: slotWidth * perLine,
    /** How many sticks each row has on a line. */
    columns: rows.map((sticks) => Math.ceil(sticks / Math.ceil(sticks / perLine))),
  };
}
