// The ladder: its chapters, the stars on each rung, and Next.

import { create, find, setAttributes, setText } from '../shared/dom.js';
import { loadMarkup } from '../shared/markup.js';
import { say } from '../shared/words.js';

/** @import { Chapter, Learn, Rung } from '../solo/protocol.js' */

const MOST_STARS = 3;

/** @type {import('../router.js').CreateScreen} */
export async function createScreen(session, preload) {
  const root = await loadMarkup(import.meta.url, 'learn.html', '../solo/solo.css', 'learn.css');
  preload('lesson');
  const climb = (/** @type {string} */ text) => session.ask({ type: 'rung', text });
  find('.learn-next', root).onclick = () => climb('');

  /** @param {Learn} message */
  function learn({ ladder: { total, about, upNext, chapters } }) {
    setText(find('h2', root), total);
    setText(find('.learn-about', root), about);
    setText(find('.learn-up', root), upNext);
    find('.learn-chapters', root).replaceChildren(...chapters.map(drawChapter));
    const next = root.querySelector('[aria-current]');
    find('.learn-next', root).hidden = !next;
    next?.scrollIntoView({ block: 'center' });
  }

  /** @param {Chapter} chapter */
  function drawChapter({ title, share, rungs }) {
    const head = create('div', 'learn-head', create('h3', 'shaded', title));
    if (share)
      setAttributes(head.appendChild(create('button', 'button main', say('button.share'))), { 'data-match': share });
    return create('section', 'learn-list', head, ...rungs.map(drawRung));
  }

  /** @param {Rung} rung */
  function drawRung({ code, number, title, stars, spoken, goal, next }) {
    const badge = create('b', '');
    setAttributes(badge, { 'aria-hidden': true, 'data-number': number });
    const marks = create('span', 'learn-stars', '★'.repeat(stars).padEnd(MOST_STARS, '☆'));
    setAttributes(marks, { role: 'img', 'aria-label': spoken });
    const button = create('button', 'button', badge, create('span', '', title, create('small', '', goal)), marks);
    setAttributes(button, { 'aria-current': next ? 'step' : null, 'data-stars': stars });
    button.onclick = () => climb(code);
    return button;
  }

  return { root, on: { learn }, draw() {}, trail: () => ['learn'] };
}
