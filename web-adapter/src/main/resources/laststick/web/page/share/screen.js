// Something that the player has achieved, as a text to copy or share.

import { find, setText } from '../shared/dom.js';
import { loadMarkup } from '../shared/markup.js';
import { listenToSharing } from '../shared/share.js';

/** @typedef {{type: 'share', place: string, text: string}} Share The place `share-KIND-NUMBER-ID`. */

/** @type {import('../router.js').CreateScreen} */
export async function createScreen(session) {
  const root = await loadMarkup(import.meta.url, 'share.html', '../shared/ledger.css', '../shared/boast.css');
  const words = find('.words', root);
  let here = '';

  listenToSharing(session, root, words);
  find('[name=back]', root).onclick = () => session.open(session.cameFrom.at(-1) ?? '');

  /** @param {Share} message */
  function share({ place, text }) {
    here = place;
    setText(words, text);
  }

  return { root, on: { share }, draw() {}, trail: () => [...session.cameFrom, here] };
}
