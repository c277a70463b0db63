// What a bracket is, and what can be said of it. Nothing here touches the document.

import { say } from '../shared/words.js';

/**
 * Comes when it is opened, and again if a name changes or the tournament ends. A player is an index into `names`.
 *
 * @typedef {object} Bracket
 * @property {'bracket'} type
 * @property {string} place
 * @property {string} title
 * @property {boolean} over
 * @property {string[]} rounds Their names. Rounds count back from the final, which is round 0.
 * @property {(string | null)[]} names Null for someone who has been forgotten.
 * @property {Pair[]} pairs In the order of their numbers.
 * @property {number | null} own The viewer, if they are in the draw.
 */

/** @typedef {{type: 'pairs', pairs: Pair[]}} Pairs Those that have changed in the bracket that is showing. */

/**
 * @typedef {object} Pair
 * @property {number} number 1 is the final, and the winners of `2n` and `2n + 1` meet in `n`.
 * @property {'waiting' | 'bye' | 'live' | 'played' | 'forfeit' | 'stopped' | 'unplayed'} state An admin has ended a
 *   `stopped` match, and the whole tournament before an `unplayed` one was over.
 * @property {(number | null)[]} players Red and Blue, each null until known.
 * @property {number[]} score In that order, or empty.
 * @property {number | null} winner
 * @property {string | null} match What a tap opens.
 */

const TAGS = {
  waiting: 'table.bracket.waiting',
  bye: 'table.bracket.bye',
  live: 'table.bracket.live',
  forfeit: 'table.bracket.forfeit',
  stopped: 'table.bracket.stopped',
  unplayed: 'table.bracket.unplayed',
};

/** @param {number} number A pair's. */
export const roundOf = (number) => 31 - Math.clz32(number);

/** @param {Bracket} bracket @param {number} round */
export const pairsOf = ({ pairs }, round) => pairs.slice(2 ** round - 1, 2 ** (round + 1) - 1);

/** @param {Bracket} bracket */
export const championOf = ({ pairs }) => pairs[0]?.winner ?? null;

/** @param {Bracket} bracket @param {number | null} player */
export const nameOf = ({ names }, player) =>
  player === null ? say('table.bracket.unknown') : (names[player] ?? say('player.forgotten'));

/** The furthest that the viewer has got. @param {Bracket} bracket */
export const ownPair = ({ pairs, own }) => pairs.find(({ players }) => own !== null && players.includes(own));

/** The viewer's own pair while they are in, else the first one that is not decided, and in the end the final. @param {Bracket} bracket */
export function pairToShow(bracket) {
  const own = ownPair(bracket);
  if (own?.winner === null) return own.number;
  const open = bracket.pairs.filter(({ winner }) => winner === null);
  const earliest = open.filter(({ number }) => roundOf(number) === roundOf(open.at(-1)?.number ?? 1));
  return earliest[0]?.number ?? 1;
}

/** A word on how it stands, where the score does not say it. @param {Pair} pair */
export const tagOf = ({ state, players }) =>
  state === 'played' || players.every((player) => player === null) ? '' : say(TAGS[state]);

/** A pair as a screen reader says it. @param {Bracket} bracket @param {Pair} pair */
export function describe(bracket, pair) {
  const sides = pair.players.slice(0, pair.state === 'bye' ? 1 : 2).map((player, seat) => {
    const you = player !== null && player === bracket.own ? ` (${say('table.bracket.you')})` : '';
    return `${nameOf(bracket, player)}${you} ${pair.score[seat] ?? ''}`.trim();
  });
  const decided = pair.winner !== null && pair.state !== 'bye';
  const winner = decided ? say('table.bracket.winner', nameOf(bracket, pair.winner)) : '';
  return [sides.join(', '), tagOf(pair), winner].filter(Boolean).join('. ');
}

/** What matters most to this viewer now. @param {Bracket} bracket */
export function headline(bracket) {
  const [champion, own] = [championOf(bracket), ownPair(bracket)];
  if (champion !== null) return say('table.bracket.won', nameOf(bracket, champion));
  if (bracket.over) return say('table.bracket.ended');
  if (!own) return say('table.bracket.watch');
  if (own.winner !== null) return say('table.bracket.out');
  const seat = 1 - own.players.indexOf(bracket.own);
  const rival = own.players[seat] ?? null;
  if (rival !== null)
    return say(own.state === 'live' ? 'table.bracket.playing' : 'table.bracket.next', nameOf(bracket, rival));
  const before = bracket.pairs[2 * own.number + seat - 1]?.players ?? [null];
  if (before.includes(null)) return say('table.bracket.later');
  return say('table.bracket.next', say('table.bracket.either', ...before.map((player) => nameOf(bracket, player))));
}
