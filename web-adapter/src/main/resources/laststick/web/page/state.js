// All that the page knows, and what follows from it. Nothing here touches the document.

/** @import { Home, Move, Pick, Scene, Seat, Verdict } from './protocol.js' */

/**
 * @typedef {object} State
 * @property {boolean} connected
 * @property {string | null} denied Why the server turned the page away.
 * @property {Home | null} home
 * @property {Scene | null} scene The server's latest word, which `board` may still be catching up with.
 * @property {number} receivedAt When the scene came, by `now()` of clock.js.
 * @property {ShownBoard | null} board
 * @property {Acting | null} acting
 * @property {Sticks | null} lift
 * @property {boolean} waiting Whether a press is waiting for its answer.
 * @property {{seat: Seat, button: string} | null} confirming After the first press of Resign or Claim win.
 * @property {boolean} beaten Whether a race has only just been lost, so that the fingers may still be running it.
 * @property {{steps: ReviewStep[], at: number} | null} review
 * @property {{text: string, error: boolean, seat: Seat | null} | null} notice With no `seat` it is for everybody.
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
/** @typedef {{kind: 'countdown' | 'bot' | 'flame' | 'won', seat: Seat, count?: number}} Acting What is being acted out. */
/** @typedef {Verdict & {board: number, move: number}} ReviewStep */

/** @returns {State} */
export function initialState() {
  return {
    connected: false,
    denied: null,
    home: null,
    scene: null,
    receivedAt: 0,
    board: null,
    acting: null,
    lift: null,
    waiting: false,
    confirming: null,
    beaten: false,
    review: null,
    notice: null,
  };
}

/** @param {Seat} seat @returns {Seat} */
export const rival = (seat) => (seat === 'red' ? 'blue' : 'red');

/** @param {number} row */
export const letter = (row) => String.fromCharCode(65 + row);

/** The seat at the viewer's end of the table. @param {Scene} scene */
export const nearSeat = (scene) => (scene.seats.length === 1 && scene.seats[0]) || 'red';

/** The places of a row that still hold a stick, from the left. @param {ShownBoard} board @param {number} row */
export function standing(board, row) {
  const taken = board.moves.flatMap((move) => (move.row === row ? move.slots : []));
  return [...Array(board.rows[row]).keys()].filter((slot) => !taken.includes(slot));
}

/** @param {ShownBoard} board */
export const isEmpty = (board) => board.rows.every((_, row) => standing(board, row).length === 0);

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
  return real ? { ...board, opened: scene.phase !== 'gathering', decided: real.winner !== null } : board;
}

/** Changes with every change of turn. @param {Scene | null} scene */
export const turnOf = (scene) => `${scene?.match} ${scene?.step}`;

/** The seat for which the viewer may lift sticks now. @param {State} state */
export function liftingSeat({ scene, acting }) {
  if (!acting && scene?.phase === 'racing') return scene.seats[0] ?? null;
  return !acting && scene?.phase === 'playing' && scene.toAct && scene.seats.includes(scene.toAct) ? scene.toAct : null;
}

/** The boards that a seat has been seen to win. @param {Scene} scene @param {ShownBoard | null} board @param {Seat} seat */
export function score(scene, board, seat) {
  const seen = board ? scene.boards.slice(0, board.index + (board.decided ? 1 : 0)) : scene.boards;
  return seen.filter(({ winner }) => winner === seat).length;
}

/** @param {Scene} scene @param {ShownBoard | null} board @param {Seat} seat @returns {'held' | 'spent' | 'none'} */
export function token(scene, board, seat) {
  const real = (board && scene.boards[board.index]) ?? scene.boards.at(-1);
  if (!real?.tokens[seat]) return 'none';
  return board?.moves.some((move) => move.seat === seat && move.count === 0) ? 'spent' : 'held';
}
