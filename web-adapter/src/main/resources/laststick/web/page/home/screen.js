// Home: what waits for the player, and every way to play.

import { dropKey } from '../shared/credentials.js';
import { around, create, find, findAll, setAttributes, setText } from '../shared/dom.js';
import { loadMarkup } from '../shared/markup.js';
import { drawOwnersNotice } from '../shared/owners-notice.js';
import { say } from '../shared/words.js';
import { drawAgenda, drawAgendaClocks } from './agenda.js';
import { createOptions } from './options.js';

/** @type {import('../router.js').CreateScreen} */
export async function createScreen(session, preload) {
  const root = await loadMarkup(import.meta.url, 'home.html', 'home.css', 'options.css', 'tiles.css');
  const form = /** @type {HTMLFormElement} */ (find('form', root));
  const options = createOptions(form);
  // Nearly every button here leads there.
  preload('game');

  // Enter in a field would press the form's first button. On a phone it only puts the keyboard away.
  form.onkeydown = (event) => {
    const field = around(event, 'input');
    if (!field || event.key !== 'Enter') return;
    event.preventDefault();
    if (matchMedia('(pointer: coarse)').matches) field.blur();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    const mode = event.submitter?.dataset.mode;
    if (mode === 'friend') void session.ask({ type: 'invite', options: options.remember() });
    else void session.ask({ type: 'start', text: mode === 'two' ? 'two' : 'bot', options: options.remember() });
  };
  find('[data-tap=puzzle]').onclick = () => session.ask({ type: 'puzzle' });
  find('[data-tap=party]').onclick = () => session.ask({ type: 'party' });
  find('.account button').onclick = () => {
    dropKey();
    void session.request({ type: 'signOut' });
  };

  /** @param {import('../protocol.js').Home} message */
  function home({ coins, name, canSignOut, matches, badges, notice, options: offered }) {
    drawOwnersNotice(root, notice);
    setText(find('.coins'), `🪙 ${say('table.coins', coins)}`);
    find('.account').hidden = name === null;
    setText(find('.account p'), say('table.signed_in', name ?? ''));
    find('.account button').hidden = !canSignOut;
    root.classList.toggle('busy', matches.length > 0);
    drawAgenda(matches, session);
    findAll('.tile', root).forEach((tile) => drawBadge(tile, badges[tile.dataset.meaning ?? '']));
    options.draw(offered);
  }

  return { root, on: { home }, draw() {}, trail: () => [], tick: drawAgendaClocks };
}

/** A screen reader gets it in words, after the tile's name. @param {HTMLElement} tile @param {import('../protocol.js').Badge} [badge] */
function drawBadge(tile, badge) {
  const mark = find('.badge', tile) ?? tile.appendChild(create('i', 'badge'));
  mark.hidden = !badge;
  setText(mark, badge?.mark ?? '');
  setAttributes(mark, { 'aria-hidden': true });
  setAttributes(tile, { title: badge?.text ?? null });
}
