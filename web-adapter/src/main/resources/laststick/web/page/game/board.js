// Draws the rows. Each stick is a labelled button that stays in its place, and only the picture inside it moves.

import { create, find, findAll, scatter, setAttributes, setClasses, setText, setVariables } from '../shared/dom.js';
import { layOut, SHORT_ROW, TARGET_PIXELS } from './layout.js';
import { letter, standing, sticksOf } from './state.js';
import { say } from '../shared/words.js';

/** @import { Scene } from '../protocol.js' */
/** @import { ShownBoard, State, Sticks } from './state.js' */

/** @type {number[]} */
let laidRows = [];
let laidBoard = '';

/** Several screens have a place for rows, and only the one on show has any in it. */
const shownRows = () => find('.screen:not([hidden]) .rows');
export const boardArea = () => /** @type {HTMLElement} */ (shownRows()?.parentElement);

/** @param {number} row @param {number} slot */
export const slotElement = (row, slot) => find(`.slot[data-row="${row}"][data-slot="${slot}"]`);

/** @param {State} state @param {Scene} scene @param {boolean} waiting */
export function drawBoard({ board, lift, animation, review, beaten }, scene, waiting) {
  const name = `${scene.id} ${board?.index} ${board?.rows}`;
  if (laidBoard !== name) {
    lay(board?.rows ?? []);
    fitBoard();
  }
  laidBoard = name;
  if (!board) return;
  const advice = review ? review.steps[review.at]?.better : animation ? null : scene.turn.hint;
  const ringed = advice && sticksOf(board, advice);
  const last = review ? undefined : board.moves.at(-1);
  const mover = review
    ? scene.boards[board.index]?.moves[board.moves.length]?.seat
    : (animation?.seat ?? scene.turn.mover);
  findAll('.row').forEach((element, row) => {
    const left = standing(board, row);
    const among = (/** @type {Sticks | null | undefined} */ sticks, /** @type {number} */ slot) =>
      sticks?.row === row && sticks.slots.includes(slot);
    setAttributes(element, { 'aria-label': say('table.row', letter(row), left.length) });
    setClasses(element, { empty: left.length === 0, picked: lift?.row === row });
    setText(find('.count', element), `${left.length}`);
    findAll('.slot', element).forEach((place, slot) => {
      const stick = find('.stick', place);
      stick.hidden = !left.includes(slot);
      place.classList.toggle('ringed', among(ringed, slot));
      setAttributes(place, { 'data-seat': last && among(last, slot) ? last.seat : null });
      setAttributes(stick, {
        'aria-label': stick.hidden ? null : say('table.stick', letter(row), left.indexOf(slot) + 1),
        'aria-pressed': among(lift, slot),
        // On the rows as a whole, the mover's colour would have every stick styled again at each turn.
        'data-seat': among(lift, slot) ? (mover ?? 0) : null,
        'aria-disabled': Boolean(animation || review || waiting || beaten) || scene.stage === 'over',
      });
    });
  });
}

/** @param {ShownBoard['rows']} rows */
function lay(rows) {
  laidRows = rows;
  findAll('.rows').forEach((list) => list.replaceChildren());
  shownRows().append(
    ...rows.map((sticks, row) => {
      const label = create('p', '', create('b', 'letter', letter(row)), create('span', 'count'));
      const element = create('div', 'row', label, create('div', 'slots'));
      setAttributes(label, { 'aria-hidden': true });
      setAttributes(element, { role: 'group' });
      for (let slot = 0; slot < sticks; slot++) {
        const place = create('div', 'slot', create('button', 'stick', create('i', 'match')));
        setAttributes(place, { 'data-row': row, 'data-slot': slot });
        setVariables(place, {
          tilt: `${(scatter(row * 31 + slot) - 0.5) * 4}deg`,
          delay: `${row * 50 + (slot * 160) / sticks}ms`,
        });
        find('.slots', element).append(place);
      }
      return element;
    }),
  );
}

export function fitBoard() {
  const [area, rowList] = [boardArea(), shownRows()];
  if (laidRows.length === 0 || !area?.clientWidth) return;
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  // The rows' letters and the gaps between rows give way before the sticks do.
  const longest = Math.max(...laidRows);
  const spare = longest > SHORT_ROW ? Infinity : area.clientWidth - longest * TARGET_PIXELS - 1;
  const label = spare < 0.7 * rem ? 1.7 * rem : Math.min(1.7 * rem, spare);
  const gap = area.clientHeight / laidRows.length > 1.3 * TARGET_PIXELS ? 0.2 * rem : 1;
  const height = area.clientHeight - gap * (laidRows.length - 1);
  const room = area.clientWidth - label - 1;
  const { slotWidth, lineHeight, length, width, columns, scrolls } = layOut(laidRows, room, height, 8 * rem);
  rowList.classList.toggle('scrolls', scrolls);
  setVariables(rowList, {
    label: `${label}px`,
    gap: `${gap}px`,
    slot: `${slotWidth}px`,
    line: `${lineHeight}px`,
    length: `${length}px`,
    width: `${width}px`,
  });
  findAll('.slots', rowList).forEach((slots, row) => setVariables(slots, { columns: columns[row] ?? 1 }));
}
