// Draws a game: its heading, the board, the players' panels, and the words on what is happening.

import { find, setAttributes, setClasses, setFittedText, setLines, setText } from '../shared/dom.js';
import { preferences } from '../shared/preferences.js';
import { say } from '../shared/words.js';
import { drawBoard } from './board.js';
import { drawHeading } from './heading.js';
import { drawPlayers } from './player-panel.js';
import { above, isBot, isParty, lastTaker, letter, nameOf, nearSeat, rival, score, turnText } from './state.js';

/** @import { Move, Scene } from '../protocol.js' */
/** @import { Session } from '../shared/session.js' */
/** @import { Controller } from './controller.js' */
/** @import { State } from './state.js' */

let headed = '';

/** @param {State} state @param {Session} session @param {Controller} controller */
export function drawGame(state, session, controller) {
  const { scene, animation, review } = state;
  if (!scene) return;
  const { notes } = scene.caption;
  const [near, far] = [nearSeat(scene), rival(nearSeat(scene))];
  const shared = scene.own.length === 2;
  // The two sit opposite each other.
  const facing = shared && preferences.facing;
  const addressed = review ? null : (animation?.seat ?? scene.turn.mover ?? scene.winner);
  setClasses(find('.game-screen'), { party: isParty(scene), shared, facing, 'far-reads': facing && addressed === far });
  setClasses(find('.notice'), { turned: facing && session.notice?.seat === far });
  const bracket = above(scene);
  find('.game-screen [data-match=""]').hidden = bracket !== undefined;
  find('.to-bracket').hidden = bracket === undefined;
  setAttributes(find('.to-bracket'), { 'data-match': bracket?.code ?? null });
  find('.facing-switch').hidden = !shared;
  find('.menu .rules').hidden = false;
  // The heading and the notes would give away the end of what is still being acted out.
  const justRaced = scene.rules.duel && state.board?.moves.length === 1;
  if (!animation || animation.kind === 'countdown' || justRaced || headed !== scene.id) {
    drawHeading(heading(state, scene));
    setLines(find('.status .notes'), scene.stage === 'over' ? [] : notes);
    headed = scene.id;
  }
  drawPlayers(state, scene, controller);

  const ended = scene.stage === 'over' && !animation && !review;
  const [status, past, now] = [find('.status'), lastMoveLine(state, scene), statusLine(state, scene)];
  setAttributes(status, { 'data-verdict': review?.steps[review.at]?.verdict ?? null });
  setClasses(status, { noted: find('.notes', status).hasChildNodes(), blank: ended && !past });
  setText(find('.last-move', status), past);
  setFittedText(find('.status-line', status), now, isParty(scene) ? 24 : 32);
  setClasses(find('.status-line', status), { unseen: ended });
  drawBoard(state, scene, session.waiting);

  const callout = find('.callout');
  callout.hidden = !['countdown', 'won', 'out'].includes(animation?.kind ?? '');
  setAttributes(callout, { 'data-seat': animation?.seat ?? null });
  setAttributes(find('b', callout), { 'data-count': animation?.count ?? null });
  setText(find('p', callout), callout.hidden ? '' : now);

  const result = find('.result');
  result.hidden = !ended;
  setAttributes(result, { 'data-seat': scene.winner });
  setClasses(result, { lost: scene.winner === null || (scene.own.length === 1 && scene.winner !== near) });
  setText(find('h2', result), ended ? outcome(scene) : '');
  setLines(find('.notes', result), ended ? [...lastStick(scene), ...notes] : []);
}

/** The scene's heading names its latest board, which Review may have left. @param {State} state @param {Scene} scene */
function heading({ review }, scene) {
  const step = review?.steps[review.at];
  const parts = step
    ? [say('review.title', step.board + 1), legend(scene)]
    : [scene.caption.title, scene.caption.heading];
  return parts.filter(Boolean).join(' · ');
}

/** @param {Scene} scene */
const legend = (scene) =>
  say(isParty(scene) ? 'table.party.legend' : scene.rules.lastWins ? 'legend.wins' : 'legend.loses');

/** Why a match that was played out ended as it did. The scene's notes explain any other end. @param {Scene} scene */
function lastStick(scene) {
  const { winner, boards, rules } = scene;
  const emptied = lastTaker(scene, boards.length - 1) !== undefined;
  if (winner === null || !emptied || score(scene, null, winner) < rules.boardsToWin) return [];
  return [say('table.took_last', nameOf(scene, rules.lastWins ? winner : rival(winner)))];
}

/** What has just happened. @param {State} state @param {Scene} scene */
function lastMoveLine({ board, review }, scene) {
  const step = review?.steps[review.at];
  if (step) return say('table.review', step.board + 1, step.move + 1, scene.boards[step.board]?.moves.length ?? 0);
  const [before, last] = [board?.moves.at(-2), board?.moves.at(-1)];
  // The bot's reply must not hide that the fuse moved for its rival.
  if (last && before?.byFuse && isBot(scene, last.seat)) return `${moveText(scene, before)} ${moveText(scene, last)}`;
  if (last) return moveText(scene, last);
  const out = board && isParty(scene) ? lastTaker(scene, board.index - 1) : undefined;
  if (out !== undefined) return say('party.last', nameOf(scene, out));
  const winner = board && scene.boards[board.index - 1]?.winner;
  if (board && typeof winner === 'number') return say('board.won', nameOf(scene, winner), board.index);
  return scene.stage === 'gathering' || scene.stage === 'over' ? '' : legend(scene);
}

/** @param {Scene} scene @param {Move} move */
function moveText(scene, { seat, row, count, byFuse }) {
  const key = count === 0 ? 'move.pass' : byFuse ? 'move.fuse' : 'move.take';
  return say(key, nameOf(scene, seat), count, letter(row));
}

/** What is happening now, or whose turn it is. @param {State} state @param {Scene} scene */
function statusLine({ animation, review, board }, scene) {
  const { stage } = scene;
  if (review) return review.steps[review.at]?.text ?? '';
  if (stage === 'preparing' && (!animation || animation.kind === 'countdown')) return say('duel.ready', '').trim();
  if (stage === 'racing') return `⚡ ${say('table.race')}`;
  if (animation) {
    const name = nameOf(scene, animation.seat);
    if (animation.kind === 'countdown') return say('board.countdown', '', name).trim();
    if (animation.kind === 'out') return say('table.party.out', name);
    if (animation.kind === 'won') return say('board.won', name, (board?.index ?? 0) + 1);
    return animation.kind === 'bot' ? say('turn.bot', name) : say('table.last');
  }
  if (stage === 'over') return outcome(scene);
  const near = nearSeat(scene);
  const awaited = scene.seats[near]?.agreed ? rival(near) : near;
  return (
    turnText(scene) ??
    (scene.own.includes(awaited) ? say('table.awaits_ready') : say('ready.no', nameOf(scene, awaited)))
  );
}

/** The result has a cup of its own. Without a winner, the notes say why. @param {Scene} scene */
const outcome = ({ winner, caption }) =>
  winner === null ? say('table.no_result') : caption.outcome.replace('🏆 ', '');
