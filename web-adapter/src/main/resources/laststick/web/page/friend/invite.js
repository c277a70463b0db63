// An invitation, while it waits for its friend.

import { asClock, now } from '../shared/clock.js';
import { find, findAll, setText } from '../shared/dom.js';
import { createInviteLink } from '../shared/invite-link.js';
import { loadMarkup } from '../shared/markup.js';
import { say } from '../shared/words.js';

/** @type {import('../router.js').CreateScreen} */
export async function createScreen(session, preload) {
  const [root, link] = await Promise.all([
    loadMarkup(import.meta.url, 'invite.html', 'friend.css'),
    createInviteLink(session),
  ]);
  preload('game');
  let place = '';
  let until = 0;
  find('.open', root).append(link.root);
  find('[name=cancel]', root).onclick = () => session.ask({ type: 'cancelInvite', match: place });

  /** @param {import('./protocol.js').Invite} message */
  function invite(message) {
    place = message.place;
    until = now() + message.leftMillis;
    findAll('.open', root).forEach((panel) => (panel.hidden = !message.link));
    find('.closed', root).hidden = Boolean(message.link);
    setText(find('.terms', root), message.rules);
    if (message.link) link.draw(message.link);
  }

  const tick = () => setText(find('[role=timer]', root), say('table.invite.left', asClock(until - now())));
  return { root, on: { invite }, draw() {}, trail: () => [place], tick };
}
