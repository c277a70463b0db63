// Decides where each stick lies.

/** How many times as tall as wide a stick's place is at most, and how much wider than tall it may get. */
const TALLEST = 2.9;
const WIDEST = 0.72;

/**
 * Gives the sticks as much room as there is. Long rows wrap where that makes their sticks larger.
 *
 * @param {number[]} rows @param {number} width @param {number} height @param {number} tallest The cap on a line's height.
 */
export function layOut(rows, width, height, tallest) {
  const longest = Math.max(...rows);
  const { perLine, lineHeight } = (longest > 7 ? [1, 2, 3] : [1])
    .map((lines) => {
      const perLine = Math.ceil(longest / lines);
      const all = rows.reduce((sum, sticks) => sum + Math.ceil(sticks / perLine), 0);
      return { perLine, lineHeight: Math.min(height / all, (width / perLine) * TALLEST, tallest) };
    })
    .reduce((best, next) => (next.lineHeight > best.lineHeight ? next : best));
  const slotWidth = Math.min(width / perLine, Math.max(lineHeight * WIDEST, 44));
  return {
    slotWidth,
    lineHeight,
    width: slotWidth * perLine,
    /** How many sticks each row has on a line. */
    columns: rows.map((sticks) => Math.ceil(sticks / Math.ceil(sticks / perLine))),
  };
}
