// Takes a friend's code, or looks for a stranger.

import { asClock, now } from '../shared/clock.js';
import { find, setText } from '../shared/dom.js';
import { loadMarkup } from '../shared/markup.js';
import { say } from '../shared/words.js';

/** @type {import('../router.js').CreateScreen} */
export async function createScreen(session, preload) {
  const root = await loadMarkup(import.meta.url, 'join.html', 'friend.css');
  preload('game');
  const code = /** @type {HTMLInputElement} */ (find('input', root));
  let place = '';
  let until = 0;

  find('form', root).onsubmit = async (event) => {
    event.preventDefault();
    const answer = await session.ask({ type: 'join', text: code.value });
    if (answer?.done) code.value = '';
  };
  find('[name=find]', root).onclick = () => session.ask({ type: 'find' });
  find('[name=cancel]', root).onclick = () => session.ask({ type: 'cancelFind' });
  find('[name=bot]', root).onclick = () =>
    session.ask({ type: 'start', text: 'bot', options: { duel: 'on', take: 'row' } });

  /** @param {import('./protocol.js').Join} message */
  function join(message) {
    place = message.place;
    until = now() + (message.leftMillis ?? 0);
    find('.searching', root).hidden = message.leftMillis === null;
    find('.idle', root).hidden = message.leftMillis !== null || !message.strangers;
    find('.ended', root).hidden = !message.searchEnded;
  }

  const tick = () => setText(find('[role=timer]', root), say('table.join.left', asClock(until - now())));
  return { root, on: { join }, draw() {}, trail: () => [place], tick, isInUse: () => code.value !== '' };
}
