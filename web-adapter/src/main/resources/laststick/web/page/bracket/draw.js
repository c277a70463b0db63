// Draws a bracket's rounds as columns. Each pair has a slot of a fixed size, so that no news can move another.

import {
  copy,
  create,
  find,
  findAll,
  setAttributes,
  setChildren,
  setClasses,
  setFittedText,
  setText,
} from '../shared/dom.js';
import { setEnabled } from '../shared/settle.js';
import { say } from '../shared/words.js';
import { championOf, describe, headline, nameOf, ownPair, pairsOf, tagOf } from './tree.js';

/** @import { Bracket, Pair } from './tree.js' */

/** The column after the final. */
export const CHAMPION = -1;

/** @param {HTMLElement} root @param {Bracket} bracket @param {number[]} shown The rounds in view, from the left. */
export function drawBracket(root, bracket, shown) {
  const own = ownPair(bracket);
  setFittedText(find('h1', root), bracket.title, 28);
  setText(find('.bracket-news small', root), say('table.bracket.players', bracket.names.length));
  setFittedText(find('[role=status]', root), headline(bracket), 36);
  const [play, match] = [find('[name=play]', root), own?.state === 'live' ? own.match : null];
  play.hidden = !match;
  setAttributes(play, { 'data-match': match });
  find('[name=find]', root).hidden = !own || match !== null;

  const rounds = [...bracket.rounds.keys()].reverse();
  for (const [tab, round] of setChildren(find('nav', root), rounds, String, () => create('button', ''))) {
    setText(tab, bracket.rounds[round] ?? '');
    setClasses(tab, { live: pairsOf(bracket, round).some(({ state }) => state === 'live') });
    setAttributes(tab, { 'aria-current': round === shown[0], 'data-at-once': '' });
  }

  const make = (/** @type {number} */ round) => copy(round === CHAMPION ? 'bracket-champion' : 'bracket-round');
  for (const [column, round] of setChildren(find('.bracket-tree', root), shown, String, make)) {
    setText(find('h2', column), bracket.rounds[round] ?? say('table.bracket.champion'));
    if (round === CHAMPION) drawChampion(column, bracket);
    else drawRound(column, bracket, round);
  }
}

/** @param {HTMLElement} column @param {Bracket} bracket */
function drawChampion(column, bracket) {
  const champion = championOf(bracket);
  setClasses(find('.bracket-cup', column), { won: champion !== null });
  setText(find('b', column), champion === null && bracket.over ? '–' : nameOf(bracket, champion));
}

/** @param {HTMLElement} column @param {Bracket} bracket @param {number} round */
function drawRound(column, bracket, round) {
  const keyOf = (/** @type {Pair} */ { number }) => `${number}`;
  const slots = setChildren(find('ol', column), pairsOf(bracket, round), keyOf, () => copy('bracket-pair'));
  for (const [slot, pair] of slots) {
    const button = find('button', slot);
    const own = bracket.own !== null && pair.players.includes(bracket.own);
    const feeders = [2 * pair.number, 2 * pair.number + 1].map((number) => bracket.pairs[number - 1]);
    setClasses(slot, {
      own,
      'own-in': own && feeders.some(Boolean),
      'own-on': own && pair.winner === bracket.own,
      final: round === 0,
    });
    // A new score does not change what a tap means, so it does not make the button wait.
    setAttributes(button, {
      'data-meaning': pair.number,
      'data-state': pair.state,
      'data-match': pair.match,
      'aria-label': describe(bracket, pair),
    });
    setEnabled(button, pair.match !== null);
    setText(find('em', button), tagOf(pair));
    findAll('span', button).forEach((side, seat) => drawSide(side, bracket, pair, seat));
  }
}

/** @param {HTMLElement} side @param {Bracket} bracket @param {Pair} pair @param {number} seat */
function drawSide(side, bracket, { players, winner, score, state }, seat) {
  const player = players[seat] ?? null;
  const won = player !== null && player === winner;
  side.hidden = state === 'bye' && player === null;
  setClasses(side, {
    won,
    faint: player === null || (winner !== null && !won),
    you: player !== null && player === bracket.own,
  });
  setText(find('b', side), players.every((each) => each === null) ? '…' : nameOf(bracket, player));
  setText(find('i', side), `${score[seat] ?? (won ? '✓' : '')}`);
}
