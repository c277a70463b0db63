// The daily puzzle once it is solved: the result, the streak, and when the next comes. A try is on the game's screen.

import { asClock, now } from '../shared/clock.js';
import { find, setText } from '../shared/dom.js';
import { loadMarkup } from '../shared/markup.js';
import { listenToSharing } from '../shared/share.js';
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
 * @property {boolean | null} reminded Null for someone with no chat to be reminded in.
 */

/** @type {import('../router.js').CreateScreen} */
export async function createScreen(session) {
  const root = await loadMarkup(
    import.meta.url,
    'puzzle.html',
    '../shared/ledger.css',
    '../shared/boast.css',
    'puzzle.css',
  );
  const [words, play] = [find('.words', root), find('[name=play]', root)];
  const remind = find('[name=remind]', root);
  let nextAt = Infinity;

  play.onclick = () => session.ask({ type: 'puzzle', text: 'replay' });
  listenToSharing(session, root, words);

  /** @param {Puzzle} message */
  function puzzle({ date, solved, streak, bestStreak, nextMillis, share: text, reminded }) {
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
    remind.hidden = reminded === null;
    setText(remind, say(reminded ? 'table.puzzle.unremind' : 'button.remind'));
    remind.onclick = () => session.ask({ type: 'remind', text: reminded ? 'stop' : 'start' });
    find('.boast', root).hidden = !solved;
    setText(words, text);
  }

  function tick() {
    if (nextAt === Infinity) return;
    setText(find('.next b', root), asClock(nextAt - now()));
    if (now() > nextAt && !session.waiting) {
      nextAt = Infinity;
      void session.open('puzzle');
    }
  }

  return { root, on: { puzzle }, draw() {}, trail: () => ['puzzle'], tick };
}
