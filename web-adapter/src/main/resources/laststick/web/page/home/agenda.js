// Draws the list of matches and challenges, with their clocks.

import { callOf } from '../shared/banner.js';
import { asClock } from '../shared/clock.js';
import { copy, find, findAll, setAttributes, setChildren, setText } from '../shared/dom.js';
import { say } from '../shared/words.js';

/** @import { Entry } from '../protocol.js' */
/** @import { Session } from '../shared/session.js' */

/** @param {Entry[]} entries @param {Session} session */
export function drawAgenda(entries, session) {
  const keyOf = (/** @type {Entry} */ { id, step, awaits }) => (awaits === 'challenge' ? `${id} ${step}` : id);
  const make = (/** @type {Entry} */ entry) =>
    entry.awaits === 'challenge' ? challenge(entry, session) : match(entry);
  find('.unfinished').hidden = entries.length === 0;
  for (const [element, entry] of setChildren(find('.unfinished > div'), entries, keyOf, make)) {
    setText(find('b', element), `${entry.title} ${entry.score.replaceAll(' ', '\u00a0')}`.trim());
    setText(find('small', element), entry.rules);
    find('em', element).hidden = !callOf(entry);
    setText(find('em span', element), callOf(entry));
    // By the calendar, since a phone's other clock stands still while it sleeps.
    const until = entry.leftMillis === null ? null : Date.now() + entry.leftMillis;
    setAttributes(find('[role=timer]', element), { 'data-until': until });
  }
}

export function drawAgendaClocks() {
  for (const clock of findAll('.unfinished [role=timer]')) {
    setText(clock, clock.dataset.until ? ` ${asClock(Number(clock.dataset.until) - Date.now())}` : '');
  }
}

/** @param {Entry} entry */
function match({ id }) {
  const button = copy('entry');
  button.dataset.match = id;
  return button;
}

/** @param {Entry} entry @param {Session} session */
function challenge({ id, step }, session) {
  const element = copy('challenge');
  element.prepend(...copy('entry').children);
  for (const type of /** @type {const} */ (['decline', 'accept'])) {
    const button = find(`[name=${type}]`, element);
    setText(button, say(`button.${type}`));
    button.dataset.meaning = `${type} ${id} ${step}`;
    button.onclick = () => session.ask({ type, match: id, step });
  }
  return element;
}
