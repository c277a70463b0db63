// A dare as its host sees it: the ways to pass it on, and the scores so far.

import { find, setText } from '../shared/dom.js';
import { createInviteLink } from '../shared/invite-link.js';
import { loadMarkup } from '../shared/markup.js';
import { say } from '../shared/words.js';

/** @type {import('../router.js').CreateScreen} */
export async function createScreen(session) {
  let [place, call] = ['', ''];
  const [root, link] = await Promise.all([
    loadMarkup(import.meta.url, 'dare.html', 'friend.css'),
    createInviteLink(session, () => call),
  ]);
  find('.open', root).append(link.root);
  find('[name=back]', root).onclick = () => session.open(session.cameFrom.at(-1) ?? '');

  /** @param {import('../solo/protocol.js').Dare} message */
  function dare(message) {
    ({ place, call } = message);
    find('.open', root).hidden = !message.link;
    setText(find('.dare-scores', root), message.scores);
    setText(find('.terms', root), say(message.link ? 'table.dare.terms' : 'table.dare.closed'));
    if (message.link) link.draw(message.link);
  }

  return { root, on: { dare }, draw() {}, trail: () => [...session.cameFrom, place] };
}
