// Draws the end of a run: the score, the best, and each miss with a small picture of the take that wins.

import { letter } from '../game/state.js';
import { create, find, setAttributes, setClasses, setText } from '../shared/dom.js';

/** @import { Miss, Progress } from '../solo/protocol.js' */

/** @param {HTMLElement} sheet @param {Progress} progress */
export function drawResult(sheet, { score, result }) {
  setClasses(sheet, { 'run-record': result?.isRecord });
  setText(find('.run-ending', sheet), result?.ending ?? '');
  setText(find('h2', sheet), result ? score : '');
  setText(find('.solo-best', sheet), result?.best ?? '');
  setText(find('.run-versus', sheet), result?.versus ?? '');
  find('.run-dare', sheet).hidden = !result?.mayDare;
  find('.run-share', sheet).hidden = !result?.share;
  find('.choices', sheet).hidden = !result?.mayDare && !result?.share;
  setText(find('.run-tip', sheet), result?.tip ?? '');
  find('.run-misses', sheet).replaceChildren(
    ...(result?.misses ?? []).map((miss) => create('div', 'run-miss', picture(miss), create('p', '', miss.text))),
  );
}

/** @param {Miss} miss */
function picture({ rows, better }) {
  const lines = rows.map((sticks, row) => {
    const kept = sticks - (row === better.row ? better.count : 0);
    const places = Array.from({ length: sticks }, (_, slot) =>
      create('span', slot < kept ? '' : 'run-better', create('i', 'match')),
    );
    return create('div', '', create('b', '', letter(row)), ...places);
  });
  const element = create('div', 'run-picture', ...lines);
  setAttributes(element, { 'aria-hidden': true });
  return element;
}
