// Slides the sticks into the groups that the server names, with a column for each size. They stay the same buttons.

import { slotElement } from '../game/board.js';
import { standing } from '../game/state.js';
import { create, find, findAll, setChildCount, setClasses, setText, setVariables } from '../shared/dom.js';

/** @import { ShownBoard } from '../game/state.js' */
/** @import { Groups } from '../solo/protocol.js' */

/** In widths of one stick's place: the margin at each side of a column's sticks, and the least width of a column. */
const MARGIN = 0.42;
const NARROWEST = 2.6;
const WIDEST_PLACE_REM = 1.75;

/** @param {HTMLElement} root @param {ShownBoard} board @param {Groups | null} groups @param {boolean} grouped */
export function drawGroups(root, board, groups, grouped) {
  setClasses(root, { 'lesson-grouped': grouped });
  const rows = findAll('.row', root);
  const [first, last] = [rows[0], rows.at(-1)];
  if (!groups || !first || !last) return;
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const labels = parseFloat(getComputedStyle(first).getPropertyValue('--label'));
  const room = first.offsetWidth - labels;
  const spans = groups.columns.map(({ size }) => Math.max(size + 2 * MARGIN, NARROWEST));
  const total = spans.reduce((sum, span) => sum + span);
  const pitch = Math.min(room / total, WIDEST_PLACE_REM * rem);
  const unit = Math.min(room / total, pitch * 1.25);
  let edge = labels + (room - unit * total) / 2;
  const columns = groups.columns.map((column, index) => {
    const width = (spans[index] ?? 0) * unit;
    edge += width;
    return { ...column, width, middle: edge - width / 2 };
  });

  const stripes = find('.lesson-columns', root);
  setVariables(root, { pitch: `${pitch}px` });
  setVariables(stripes, {
    from: `${first.offsetTop}px`,
    tall: `${last.offsetTop + last.offsetHeight - first.offsetTop}px`,
  });
  const make = () => create('div', '', create('b', ''), create('p', ''));
  setChildCount(stripes, columns.length, make).forEach((stripe, index) => {
    const column = columns[index];
    if (!column) return;
    setVariables(stripe, { middle: `${column.middle}px`, wide: `${column.width}px` });
    setClasses(stripe, { 'lesson-good': column.good });
    setText(find('b', stripe), `${column.size}`);
    setText(find('p', stripe), `×${column.count} ${column.parity}`);
    setVariables(stripe, { letters: column.parity.length + 3 });
  });

  rows.forEach((element, row) => {
    const sticks = standing(board, row);
    findAll('.slot', element).forEach((place) => place.removeAttribute('data-tied'));
    for (const { size, middle } of columns.filter(({ size }) => groups.rows[row]?.includes(size))) {
      sticks.splice(0, size).forEach((slot, index) => {
        const place = slotElement(row, slot);
        const x = middle + (index - (size - 1) / 2) * pitch;
        place.dataset.tied = `${index === 0 ? 'first ' : ''}${index === size - 1 ? 'last' : ''}`;
        setVariables(place, {
          across: `${x - place.offsetLeft - place.offsetWidth / 2}px`,
          down: `${element.offsetTop + (element.offsetHeight - place.offsetHeight) / 2 - place.offsetTop}px`,
        });
      });
    }
  });
}
