// The way into the rush: how it goes, the best score and Go.

import { find, setText } from '../shared/dom.js';
import { loadMarkup } from '../shared/markup.js';

/** @type {import('../router.js').CreateScreen} */
export async function createScreen(session, preload) {
  const root = await loadMarkup(import.meta.url, 'rush.html', '../solo/solo.css');
  // The clock does not wait for these files.
  preload('run');
  let dare = '';
  find('.rush-go', root).onclick = () => session.ask({ type: 'rush', text: dare });

  /** @param {import('../solo/protocol.js').Rush} message */
  function rush({ intro }) {
    dare = intro.dare ?? '';
    setText(find('h1', root), intro.title);
    for (const part of /** @type {const} */ (['how', 'tip', 'best', 'go']))
      setText(find(`.rush-${part}`, root), intro[part]);
    if (intro.running) void session.request({ type: 'open', match: intro.running });
  }

  return { root, on: { rush }, draw() {}, trail: () => [dare ? `rush-${dare}` : 'rush'] };
}
