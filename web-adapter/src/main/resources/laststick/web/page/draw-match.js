// Draws the screen of a match: its heading, the board, both docks, and the words on what is happening.

import { copy, find, findAll, setAttributes, setFittedText, setLines, setText } from './dom.js';
import { drawBoard } from './draw-board.js';
import { drawDock } from './draw-dock.js';
import { drawHeading } from './draw-heading.js';
import { letter, nearSeat, rival, score } from './state.js';
import { say } from './words.js';

/** @import { Move, Scene, Seat } from './protocol.js' */
/** @import { State } from './state.js' */

const screen = find('.match-screen');
export const docks = findAll('.dock');
docks.forEach((dock) => dock.append(copy('player'), copy('buttons')));
let headed = '';

/** @param {Seat} seat */
export const dockOf = (seat) => find(`.dock[data-seat="${seat}"]`);

/** @param {State} state @param {Scene} scene @param {boolean} facing Whether two players sit opposite each other. */
export function drawMatch(state, scene, facing) {
  const { acting, review } = state;
  const near = nearSeat(scene);
  const shared = scene.seats.length === 2;
  const addressed = review ? null : (acting?.seat ?? scene.toAct ?? scene.winner);
  screen.classList.toggle('shared', shared);
  screen.classList.toggle('facing', shared && facing);
  screen.classList.toggle('far-reads', shared && facing && addressed === rival(near));
  // The heading and the notes would give away the end of what is still being acted out.
  const justRaced = scene.duel && state.board?.moves.length === 1;
  if (!acting || acting.kind === 'countdown' || justRaced || headed !== scene.match) {
    drawHeading(heading(state, scene));
    setLines(find('.status .notes'), scene.phase === 'over' ? [] : scene.notes);
    headed = scene.match;
  }
  docks.forEach((dock) => drawDock(dock, state, scene, dock.classList.contains('near') ? near : rival(near)));

  const ended = scene.phase === 'over' && !acting && !review;
  const status = find('.status');
  setAttributes(status, { 'data-verdict': review?.steps[review.at]?.verdict ?? null });
  status.classList.toggle('ended', ended);
  status.classList.toggle('noted', find('.notes', status).hasChildNodes());
  setText(find('.past', status), past(state, scene));
  status.classList.toggle('blank', ended && !past(state, scene));
  setFittedText(find('.now', status), now(state, scene), 32);
  drawBoard(state, scene);

  const callout = find('.callout');
  const called = acting?.kind === 'countdown' || acting?.kind === 'won';
  callout.hidden = !called;
  setAttributes(callout, { 'data-count': acting?.count ?? null, 'data-seat': acting?.seat ?? null });
  setText(find('p', callout), called ? now(state, scene) : '');

  const result = find('.result');
  result.hidden = !ended;
  setAttributes(result, { 'data-seat': scene.winner });
  result.classList.toggle('lost', !scene.winner || (scene.seats.length === 1 && scene.winner !== near));
  setText(find('h2', result), ended ? outcome(scene) : '');
  setLines(find('.notes', result), ended ? [...lastStick(scene), ...scene.notes] : []);
}

/** The scene's rules name its latest board, which Review may have left. @param {State} state @param {Scene} scene */
function heading({ review }, scene) {
  const step = review?.steps[review.at];
  const parts = step
    ? [say('review.title', step.board + 1), say(scene.lastWins ? 'legend.wins' : 'legend.loses')]
    : [scene.title, scene.rules];
  return parts.filter(Boolean).join(' · ');
}

/** Why a match that was played out ended as it did. The scene's notes explain any other end. @param {Scene} scene */
function lastStick(scene) {
  const { winner, boards, boardsToWin, lastWins, players } = scene;
  const board = boards.at(-1);
  if (!winner || !board || score(scene, null, winner) < boardsToWin) return [];
  const left = board.rows.reduce((sum, row) => sum + row) - board.moves.reduce((sum, { count }) => sum + count, 0);
  return left === 0 ? [say('table.took_last', players[lastWins ? winner : rival(winner)].name)] : [];
}

/** What has just happened. @param {State} state @param {Scene} scene */
function past(state, scene) {
  const { board, review } = state;
  const step = review?.steps[review.at];
  if (step) return say('table.review', step.board + 1, step.move + 1, scene.boards[step.board]?.moves.length ?? 0);
  const [before, last] = [board?.moves.at(-2), board?.moves.at(-1)];
  // The bot's reply must not hide that the fuse moved for its rival.
  if (last && before?.byFuse && scene.players[last.seat].level) return `${told(scene, before)} ${told(scene, last)}`;
  if (last) return told(scene, last);
  const winner = board && scene.boards[board.index - 1]?.winner;
  if (winner) return say('board.won', scene.players[winner].name, board.index);
  if (scene.phase === 'gathering' || scene.phase === 'over') return '';
  return say(scene.lastWins ? 'legend.wins' : 'legend.loses');
}

/** @param {Scene} scene @param {Move} move */
function told(scene, { seat, row, count, byFuse }) {
  const key = count === 0 ? 'move.pass' : byFuse ? 'move.fuse' : 'move.take';
  return say(key, scene.players[seat].name, count, letter(row));
}

/** What is happening now, or whose turn it is. @param {State} state @param {Scene} scene */
function now(state, scene) {
  const { acting, review, board } = state;
  const { players, toAct, phase } = scene;
  if (review) return review.steps[review.at]?.text ?? '';
  if (phase === 'preparing' && (!acting || acting.kind === 'countdown')) return say('duel.ready', '').trim();
  if (phase === 'racing') return `⚡ ${say('table.race')}`;
  if (acting) {
    const { name } = players[acting.seat];
    if (acting.kind === 'countdown') return say('board.countdown', '', name).trim();
    if (acting.kind === 'won') return say('board.won', name, (board?.index ?? 0) + 1);
    return acting.kind === 'bot' ? say('turn.bot', name) : say('table.last');
  }
  if (phase === 'over') return outcome(scene);
  if (toAct) return say(phase === 'choosing' ? 'turn.choose' : 'turn.move', players[toAct].name);
  const near = nearSeat(scene);
  return say('ready.no', players[players[near].agreed ? rival(near) : near].name);
}

/** @param {Scene} scene */
function outcome(scene) {
  const { winner, players, boardsToWin } = scene;
  if (!winner) return say('table.no_result');
  const [won, lost] = [score(scene, null, winner), score(scene, null, rival(winner))];
  // A score means nothing after a single board, or when the match was given up.
  const key = boardsToWin > 1 && won === boardsToWin ? 'result.score' : 'result.wins';
  return say(key, players[winner].name, won, lost);
}
