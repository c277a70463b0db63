// The list of lessons.

import { create, find, setAttributes, setLines, setText } from '../shared/dom.js';
import { loadMarkup } from '../shared/markup.js';

/** @type {import('../router.js').CreateScreen} */
export async function createScreen(_, preload) {
  const root = await loadMarkup(import.meta.url, 'learn.html', '../solo/solo.css');
  preload('lesson');

  /** @param {import('../solo/protocol.js').Learn} message */
  function learn({ contents: { text, lessons } }) {
    const [title = '', ...about] = text.split('\n\n');
    setText(find('h2', root), title);
    setLines(find('.learn-about', root), about);
    find('.learn-list', root).replaceChildren(
      ...lessons.map(({ code, title }, index) => {
        const button = create('button', 'button', create('b', ''), title);
        setAttributes(find('b', button), { 'aria-hidden': true, 'data-number': index + 1 });
        setAttributes(button, { 'data-match': `learn-${code}` });
        return button;
      }),
    );
  }

  return { root, on: { learn }, draw() {}, trail: () => ['learn'] };
}
