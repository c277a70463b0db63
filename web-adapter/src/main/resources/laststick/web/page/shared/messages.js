// Draws a notice and the word that the connection is lost, where they cover no button: in the place of a screen's
// `[data-messages]`, or else under the screen.

import { find, setAttributes, setText, setVariables } from './dom.js';
import { say } from './words.js';

/** @import { Screen } from '../router.js' */
/** @import { Session } from './session.js' */

/** @param {Session} session */
export function listenToMessages(session) {
  addEventListener('resize', makeRoom);
  find('.notice').addEventListener('click', () => session.notify(null));
}

/** @param {Session} session @param {Screen} screen */
export function drawMessages({ notice, connected }, { root, trail }) {
  const [messages, panel, covered] = [find('.messages'), find('.notice'), find('[data-messages]', root)];
  if (covered && covered.previousElementSibling !== messages) covered.before(messages);
  if (!covered && messages.parentElement !== document.body) find('.effects').after(messages);
  const offline = !connected && Boolean(trail);
  setText(find('.offline'), offline ? say('table.reconnecting') : '');
  panel.hidden = !notice || !trail;
  setAttributes(find('p', panel), { role: notice?.error ? 'alert' : null });
  setText(find('p', panel), notice?.text ?? '');
  messages.classList.toggle('showing', offline || !panel.hidden);
  makeRoom();
}

function makeRoom() {
  setVariables(document.body, { messages: `${find('body > .messages')?.offsetHeight ?? 0}px` });
}
