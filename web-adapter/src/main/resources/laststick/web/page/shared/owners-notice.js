// The owner's notice, on a member's Home and a visitor's.

import { find, setText } from './dom.js';

/** @param {HTMLElement} root @param {string | null} words */
export function drawOwnersNotice(root, words) {
  const panel = find('.owners-notice', root);
  panel.hidden = !words;
  setText(panel, words ? `📣 ${words}` : '');
}
