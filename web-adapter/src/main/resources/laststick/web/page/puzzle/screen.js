// The daily puzzle once it is solved: the result, the streak, and when the next comes. A try is on the game's screen.

import { asClock, now } from '../shared/clock.js';
import { find, setText } from '../shared/dom.js';
import { loadMarkup } from '../shared/markup.js';
import { NOTICE_MILLIS } from '../shared/session.js';
import { say } from '../shared/words.js';

/**
 * @typedef {object} Puzzle
 * @property {'puzzle'} type
 * @property {string} date As in `2027-01-31`.
 * @property {string | null} solved In how many tries. Null if the day has changed since.
 * @property {number} streak
 * @property {number} bestStreak
 * @property {number} nextMillis
 * @property {string} share The result to pass on.
 */

const HOUR_MILLIS = 3_600_000;

/** @type {import('../router.js').CreateScreen} */
export async function createScreen(session) {
  const root = await loadMarkup(import.meta.url, 'puzzle.html', '../shared/ledger.css', 'puzzle.css');
  const [words, play, share] = [find('.words', root), find('[name=play]', root), find('[name=share]', root)];
  let nextAt = Infinity;

  /** The clipboard's own interface is missing without HTTPS, and refused inside Telegram's frame. */
  function copy() {
    getSelection()?.selectAllChildren(words);
    if (!document.execCommand('copy')) return session.refuse(say('table.puzzle.not_copied'), null);
    getSelection()?.removeAllRanges();
    session.notify(say('table.puzzle.copied'), { millis: NOTICE_MILLIS });
  }

  play.onclick = () => session.ask({ type: 'puzzle', text: 'replay' });
  find('[name=copy]', root).onclick = copy;
  share.hidden = !('share' in navigator);
  find('[name=copy]', root).classList.toggle('main', share.hidden);
  share.onclick = () =>
    navigator.share?.({ text: words.textContent ?? '' }).catch(({ name }) => name === 'AbortError' || copy());

  /** @param {Puzzle} message */
  function puzzle({ date, solved, streak, bestStreak, nextMillis, share: text }) {
    nextAt = now() + nextMillis;
    const day = new Date(date).toLocaleDateString(document.documentElement.lang, {
      dateStyle: 'long',
      timeZone: 'UTC',
    });
    setText(find('.lit h2', root), solved?.replace('✅ ', '') ?? say('table.puzzle.new'));
    setText(find('.day', root), day);
    setText(find('.streak b', root), `${streak}`);
    setText(find('.best b', root), `${bestStreak}`);
    setText(play, say(solved ? 'button.replay' : 'table.puzzle.solve'));
    play.classList.toggle('main', !solved);
    find('.boast', root).hidden = !solved;
    setText(words, text);
  }

  function tick() {
    const left = Math.floor(Math.max(0, nextAt - now()) / 1000) * 1000;
    if (nextAt === Infinity) return;
    setText(find('.next b', root), `${Math.floor(left / HOUR_MILLIS)}:${asClock(left % HOUR_MILLIS).padStart(5, '0')}`);
    if (now() > nextAt && !session.waiting) {
      nextAt = Infinity;
      void session.open('puzzle');
    }
  }

  return { root, on: { puzzle }, draw() {}, trail: () => ['puzzle'], tick };
}
