// One page of a group's leaderboard, with the player's own place.

import { create, find, setAttributes, setChildCount, setText } from '../shared/dom.js';
import { loadMarkup } from '../shared/markup.js';
import { say } from '../shared/words.js';

/**
 * @typedef {object} Leaderboard
 * @property {'leaderboard'} type
 * @property {string} place
 * @property {string} group Who else has played there, since its title is not known.
 * @property {{place: string, label: string}[]} tabs All its pages.
 * @property {Line[]} lines
 * @property {string | null} ownPlace Also where it is too low to be among the lines.
 */

/** @typedef {{rank: number | null, name: string, text: string, own: boolean}} Line Without a rank it is only a `text`. */

/** @type {import('../router.js').CreateScreen} */
export async function createScreen() {
  const root = await loadMarkup(import.meta.url, 'leaderboard.html', '../shared/ledger.css', 'leaderboard.css');
  let shown = '';

  /** @param {Leaderboard} message */
  function leaderboard({ place, group, tabs, lines, ownPlace }) {
    shown = place;
    const buttons = setChildCount(find('nav', root), tabs.length, () => create('button', ''));
    tabs.forEach((tab, index) => {
      const button = /** @type {HTMLElement} */ (buttons[index]);
      setText(button, tab.label);
      setAttributes(button, { 'data-match': tab.place, 'aria-current': tab.place === place });
    });
    setText(find('h2', root), group);
    setText(find('.own-place', root), ownPlace ? say('table.record.place', ownPlace) : say('table.record.unplaced'));
    find('ul', root).replaceChildren(...lines.map(item));
  }

  return { root, on: { leaderboard }, draw() {}, trail: () => ['record', shown] };
}

/** @param {Line} line */
function item({ rank, name, text, own }) {
  if (rank === null) return create('li', '', text);
  const line = create('li', '', create('i', '', `${rank}`), create('b', '', name), create('span', '', text));
  setAttributes(line, { 'data-rank': rank, 'aria-current': own || null });
  return line;
}
