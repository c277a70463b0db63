// A visitor's home screen: their unfinished games, and the way to be erased.

import { callOf } from '../shared/banner.js';
import { dropKey } from '../shared/credentials.js';
import { create, find, setChildren, setText } from '../shared/dom.js';
import { loadMarkup } from '../shared/markup.js';
import { drawOwnersNotice } from '../shared/owners-notice.js';
import { say } from '../shared/words.js';

/** @type {import('../router.js').CreateScreen} */
export async function createScreen(session) {
  const root = await loadMarkup(import.meta.url, 'visitor.html', 'friend.css');

  /** @param {boolean} asking */
  function askWhetherSure(asking) {
    find('.keeping', root).hidden = asking;
    find('.erasing', root).hidden = !asking;
    find(asking ? '[name=keep]' : '[name=erase]', root).focus();
  }

  find('.erasing', root).hidden = true;
  find('[name=erase]', root).onclick = () => askWhetherSure(true);
  find('[name=keep]', root).onclick = () => askWhetherSure(false);
  find('[name=confirm]', root).onclick = () => {
    dropKey();
    void session.request({ type: 'signOut' });
  };

  /** @param {import('./protocol.js').Visitor} message */
  function visitor({ name, matches, notice }) {
    drawOwnersNotice(root, notice);
    setText(find('h2', root), say('table.visitor.as', name));
    find('.none', root).hidden = matches.length > 0;
    for (const [button, entry] of setChildren(find('.visitor-games', root), matches, ({ id }) => id, gameButton)) {
      setText(find('b', button), `${entry.title} ${entry.score}`.trim());
      setText(find('small', button), entry.rules);
      setText(find('em', button), callOf(entry));
    }
  }

  return { root, on: { visitor }, draw() {}, trail: () => [], leave: () => askWhetherSure(false) };
}

/** @param {{id: string}} entry */
function gameButton({ id }) {
  const button = create('button', 'button', create('b', ''), create('small', ''), create('em', ''));
  Object.assign(button.dataset, { match: id, meaning: 'open' });
  return button;
}
