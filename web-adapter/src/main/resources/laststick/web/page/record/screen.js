// Record: a player's figures, and the ways to their groups' leaderboards and their last matches.

import { copy, find, setAttributes, setChildren, setLines, setText, setVariables } from '../shared/dom.js';
import { loadMarkup } from '../shared/markup.js';
import { preferences } from '../shared/preferences.js';
import { say } from '../shared/words.js';

/**
 * Each `place` is one to open, and each `at` is in milliseconds since 1970.
 *
 * @typedef {object} Summary
 * @property {'record'} type
 * @property {number} coins
 * @property {number} streak Of wins.
 * @property {number} bestStreak
 * @property {{rival: string, won: number, lost: number}[]} results Against each level, and against friends.
 * @property {string[]} lines On the puzzle, the rush, parties and tournaments.
 * @property {{place: string, outcome: string, at: number, hasReview: boolean}[]} history
 * @property {{place: string, title: string, at: number}[]} groups With when the player last played there.
 */

/** @type {import('../router.js').CreateScreen} */
export async function createScreen(session) {
  const root = await loadMarkup(import.meta.url, 'record.html', '../shared/ledger.css', 'record.css');
  find('.unplayed button', root).onclick = () =>
    session.ask({ type: 'start', text: 'bot', options: preferences.options });

  /** @param {Summary} message */
  function record({ coins, streak, bestStreak, results, lines, history, groups }) {
    find('.unplayed', root).hidden = results.length + history.length > 0;
    setText(find('.purse b', root), `${coins}`);
    setText(find('.purse small', root), say('table.record.coins'));
    setText(find('.streak b', root), `${streak}`);
    setText(find('.best b', root), `${bestStreak}`);
    setLines(find('.feats', root), lines);
    drawTallies(find('.tallies', root), results);
    drawLeads(
      find('.groups', root),
      groups.map(({ place, title, at }) => ({ place, title, note: say('table.record.played', when(at)) })),
    );
    drawLeads(
      find('.history', root),
      history.map(({ place, outcome, at, hasReview }) => {
        const [title = '', ...why] = outcome.split(' · ');
        return { place, title, note: [when(at), ...why, ...(hasReview ? [say('button.review')] : [])].join(' · ') };
      }),
    );
  }

  return { root, on: { record }, draw() {}, trail: () => ['record'] };
}

/** @param {number} millis */
const when = (millis) =>
  new Date(millis).toLocaleString(document.documentElement.lang, {
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });

/** @param {HTMLElement} panel @param {Summary['results']} results */
function drawTallies(panel, results) {
  panel.hidden = results.length === 0;
  const make = () => copy('tally');
  for (const [line, { rival, won, lost }] of setChildren(find('ul', panel), results, (each) => each.rival, make)) {
    setText(find('b', line), rival);
    setText(find('.score', line), `${won} – ${lost}`);
    setAttributes(find('.split', line), { 'aria-label': say('table.record.tally', won, lost) });
    setVariables(line, { won: won / (won + lost) });
    find('i', line).hidden = won === 0;
  }
}

/** @param {HTMLElement} panel @param {{place: string, title: string, note: string}[]} leads */
function drawLeads(panel, leads) {
  panel.hidden = leads.length === 0;
  const make = () => copy('lead');
  for (const [button, { place, title, note }] of setChildren(find('div', panel), leads, (each) => each.place, make)) {
    button.dataset.match = place;
    setText(find('b', button), title);
    setText(find('small', button), note);
  }
}
