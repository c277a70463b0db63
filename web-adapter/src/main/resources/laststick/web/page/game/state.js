// All that the game's screen knows, and what follows from it. Nothing here touches the document.

import { say } from '../shared/words.js';

/** @import { Action, Move, Pick, Scene, Seat, Verdict } from '../protocol.js' */

/**
 * @typedef {object} State
 * @property {Scene | null} scene The server's latest word, which `board` may still be catching up with.
 * @property {number} receivedAt When the scene came, by `now()` of clock.js.
 * @property {boolean} instant
 * @property {Action[]} lastActions Those from before the game ended, with nobody to do them.
 * @property {ShownBoard | null} board
 * @property {Animation | null} animation
 * @property {Sticks | null} lift
 * @property {{seat: Seat, code: string} | null} confirming After the first press of Resign or Claim win.
 * @property {boolean} beaten Whether a race has only just been lost, so that the fingers may still be running it.
 * @property {{steps: ReviewStep[], at: number} | null} review
 */

/**
 * The board on the screen.
 *
 * @typedef {object} ShownBoard
 * @property {number} index Among the match's boards.
 * @property {number[]} rows As it opened.
 * @property {(Move & Sticks)[]} moves
 * @property {boolean} opened Whether its countdown is over.
 * @property {boolean} decided Whether its winner has been announced.
 */

/** @typedef {{row: number, slots: number[]}} Sticks Sticks of one row, by the places where they were laid. */
/** @typedef {{kind: 'countdown' | 'bot' | 'flame' | 'won' | 'out', seat: Seat, count?: number}} Animation What is being acted out. */
/** @typedef {Verdict & {board: number, move: number}} ReviewStep */

/** @returns {State} */
export function initialState() {
  return {
    scene: null,
    receivedAt: 0,
    instant: false,
    lastActions: [],
    board: null,
    animation: null,
    lift: null,
    confirming: null,
    beaten: false,
    review: null,
  };
}

/** @param {Seat} seat @returns {Seat} */
export const rival = (seat) => 1 - seat;

/** @param {Scene} scene @param {Seat} seat */
export const nameOf = (scene, seat) => scene.seats[seat]?.name ?? '';

/** @param {Scene} scene @param {Seat} seat */
export const isBot = (scene, seat) => typeof scene.seats[seat]?.level === 'string';

/** @param {Scene} scene */
export const isParty = (scene) => typeof scene.seats[0]?.place === 'number';

/** @param {Scene} scene @param {Seat | null | undefined} seat */
export const isOwn = (scene, seat) => scene.own.some((own) => own === seat);

/** Whether a duel's race is on, or about to be. @param {Scene} scene */
export const isRace = ({ stage }) => stage === 'preparing' || stage === 'racing';

/** @param {number} row */
export const letter = (row) => String.fromCharCode(65 + row);

/** The seat at the viewer's end of the table. @param {Scene} scene */
export const nearSeat = (scene) => scene.own[0] ?? 0;

/** The places of a row that still hold a stick, from the left. @param {ShownBoard} board @param {number} row */
export function standing(board, row) {
  const taken = board.moves.flatMap((move) => (move.row === row ? move.slots : []));
  return [...Array(board.rows[row]).keys()].filter((slot) => !taken.includes(slot));
}

/** @param {ShownBoard} board */
export const isEmpty = (board) => board.rows.every((_, row) => standing(board, row).length === 0);

/** Whoever took the last stick of one of the scene's boards. @param {Scene} scene @param {number} index */
export function lastTaker(scene, index) {
  const { rows = [], moves = [] } = scene.boards[index] ?? {};
  const taken = moves.reduce((sum, { count }) => sum + count, 0);
  return rows.reduce((sum, row) => sum + row, 0) === taken ? moves.at(-1)?.seat : undefined;
}

/** @param {Scene} scene @param {number} index */
export const isDecided = (scene, index) =>
  isParty(scene) ? lastTaker(scene, index) !== undefined : typeof scene.boards[index]?.winner === 'number';

/** A party's seat's place, or 0 until it has been seen to finish. @param {State} state @param {Scene} scene @param {Seat} seat */
export function placeSeen({ board, animation }, scene, seat) {
  const place = scene.seats[seat]?.place ?? 0;
  const seen = board ? board.index + (board.decided ? 1 : 0) : Infinity;
  const toCome = scene.boards.some((_, index) => index >= seen && lastTaker(scene, index) === seat);
  return toCome || (place === 1 && animation) ? 0 : place;
}

/**
 * The server counts sticks and does not tell them apart. So a pick means the lifted ones if they fit it, and else the
 * rightmost.
 *
 * @param {ShownBoard} board @param {Pick} pick @param {Sticks | null} [lift] @returns {Sticks}
 */
export function sticksOf(board, { row, count }, lift) {
  if (lift?.row === row && lift.slots.length === count) return lift;
  return { row, slots: count === 0 ? [] : standing(board, row).slice(-count) };
}

/**
 * One of the scene's boards after its first moves, or the rows to come while it is open who starts.
 *
 * @param {Scene} scene @param {number} index @param {number} moveCount @returns {ShownBoard | null}
 */
export function boardAt(scene, index, moveCount) {
  const real = scene.boards[index];
  const rows = real?.rows ?? (index === scene.boards.length ? scene.nextRows : null);
  if (!rows) return null;
  /** @type {ShownBoard} */
  const board = { index, rows, moves: [], opened: false, decided: false };
  for (const move of real?.moves.slice(0, moveCount) ?? []) board.moves.push({ ...move, ...sticksOf(board, move) });
  return board;
}

/** The scene's last board with nothing left to act out. @param {Scene} scene */
export function latestBoard(scene) {
  const board = boardAt(scene, scene.boards.length - (scene.nextRows ? 0 : 1), Infinity);
  const real = board && scene.boards[board.index];
  return real ? { ...board, opened: scene.stage !== 'gathering', decided: isDecided(scene, board.index) } : board;
}

/** Changes with every change of turn. @param {Scene | null} scene */
export const turnOf = (scene) => `${scene?.id} ${scene?.step}`;

/** Whose turn it is, if anybody's. @param {Scene} scene */
export function turnText(scene) {
  const { mover } = scene.turn;
  return mover === null ? null : say(scene.stage === 'choosing' ? 'turn.choose' : 'turn.move', nameOf(scene, mover));
}

/** The seat for which the viewer may lift sticks now. @param {State} state */
export function liftingSeat({ scene, animation }) {
  if (!animation && scene?.stage === 'racing') return scene.own[0] ?? null;
  return !animation && scene?.stage === 'playing' && isOwn(scene, scene.turn.mover) ? scene.turn.mover : null;
}

/** The boards that a seat has been seen to win. @param {Scene} scene @param {ShownBoard | null} board @param {Seat} seat */
export function score(scene, board, seat) {
  const seen = board ? scene.boards.slice(0, board.index + (board.decided ? 1 : 0)) : scene.boards;
  return seen.filter(({ winner }) => winner === seat).length;
}

/** @param {Scene} scene @param {ShownBoard | null} board @param {Seat} seat @returns {'held' | 'spent' | 'none'} */
export function token(scene, board, seat) {
  const real = (board && scene.boards[board.index]) ?? scene.boards.at(-1);
  if (!real?.tokens.includes(seat)) return 'none';
  return board?.moves.some((move) => move.seat === seat && move.count === 0) ? 'spent' : 'held';
}

/** The way up to a tournament's bracket. @param {Scene | null} scene */
export const above = (scene) => scene?.actions.find(({ role }) => role === 'above');
