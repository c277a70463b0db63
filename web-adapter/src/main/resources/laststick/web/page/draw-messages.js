// Draws a notice and the word that the connection is lost, where they cover no button.

import { find, setAttributes, setText, setVariables } from './dom.js';
import { nearSeat, rival } from './state.js';
import { say } from './words.js';

/** @import { State } from './state.js' */

const messages = find('.messages');

addEventListener('resize', makeRoom);

/** @param {State} state @param {boolean} facing Whether two players sit opposite each other. */
export function drawMessages({ scene, home, denied, notice, connected }, facing) {
  const inMatch = scene !== null && denied === null;
  if (inMatch && messages.parentElement === document.body) find('.status').before(messages);
  if (!inMatch && messages.parentElement !== document.body) find('.effects').after(messages);
  const offline = !connected && !denied && Boolean(scene || home);
  setText(find('.offline'), offline ? say('table.reconnecting') : '');

  const panel = find('.notice');
  panel.hidden = !notice || denied !== null;
  panel.classList.toggle('turned', facing && scene?.seats.length === 2 && notice?.seat === rival(nearSeat(scene)));
  setAttributes(find('p', panel), { role: notice?.error ? 'alert' : null });
  setText(find('p', panel), notice?.text ?? '');
  messages.classList.toggle('showing', offline || !panel.hidden);
  makeRoom();
}

function makeRoom() {
  setVariables(document.body, {
    messages: `${messages.parentElement === document.body ? messages.offsetHeight : 0}px`,
  });
}
