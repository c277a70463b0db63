// Draws the home screen's list of matches and challenges, with their clocks.

import { create, find, findAll, setAttributes, setText } from './dom.js';
import { say } from './words.js';

/** @import { Entry } from './protocol.js' */

const CALLS = {
  ready: 'table.awaits_ready',
  challenge: 'table.challenges',
  rematch: 'table.awaits_rematch',
  turn: 'table.your_turn',
};

/** What an entry asks of the viewer, if anything. @param {Entry} entry */
export const callOf = ({ awaits }) => (awaits === 'nothing' ? '' : say(CALLS[awaits]));

/** Keeps the elements of entries that stay, and so the focus and a finger's press. @param {Entry[]} entries */
export function drawAgenda(entries) {
  const list = find('.unfinished > div');
  const present = new Map(findAll('[data-entry]', list).map((element) => [element.dataset.entry, element]));
  const keyOf = (/** @type {Entry} */ { id, step, awaits }) => (awaits === 'challenge' ? `${id} ${step}` : id);
  present.forEach((element, key) => entries.some((entry) => keyOf(entry) === key) || element.remove());
  find('.unfinished').hidden = entries.length === 0;
  entries.forEach((entry, index) => {
    const element = present.get(keyOf(entry)) ?? elementFor(entry);
    if (list.children[index] !== element) list.insertBefore(element, list.children[index] ?? null);
    setAttributes(element, { 'data-entry': keyOf(entry) });
    setText(find('b', element), `${entry.title} ${entry.score.replaceAll(' ', '\u00a0')}`.trim());
    setText(find('small', element), entry.rules);
    find('em', element).hidden = entry.awaits === 'nothing';
    setText(find('em span', element), callOf(entry));
    // By the calendar, since a phone's other clock stands still while it sleeps.
    setAttributes(find('[role=timer]', element), {
      'data-until': entry.leftMillis === null ? null : Date.now() + entry.leftMillis,
    });
  });
  drawAgendaClocks();
}

export function drawAgendaClocks() {
  for (const clock of findAll('.unfinished [role=timer]')) {
    const seconds = Math.max(0, Math.ceil((Number(clock.dataset.until) - Date.now()) / 1000));
    const time = ` ${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
    setText(clock, clock.dataset.until ? time : '');
  }
}

/** @param {Entry} entry */
function elementFor({ id, step, awaits }) {
  const clock = create('span', '');
  setAttributes(clock, { role: 'timer' });
  const parts = [create('b', ''), create('small', ''), create('em', '', create('span', ''), clock)];
  if (awaits !== 'challenge') {
    const button = create('button', '', ...parts);
    setAttributes(button, { type: 'button', 'data-match': id, 'data-meaning': 'open' });
    return button;
  }
  const answers = ['decline', 'accept'].map((answer) => {
    const button = create('button', answer === 'accept' ? 'button main' : 'button', say(`button.${answer}`));
    setAttributes(button, {
      type: 'button',
      'data-answer': answer,
      'data-challenge': id,
      'data-step': step,
      'data-meaning': `${answer} ${id} ${step}`,
    });
    return button;
  });
  return create('div', 'challenge', ...parts, create('p', '', ...answers));
}
