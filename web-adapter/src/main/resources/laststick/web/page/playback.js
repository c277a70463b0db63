// Brings the board on the screen up to the server's scene, acting out each move that is new to it.

import { asSeen } from './memory.js';
import { boardAt, isEmpty, latestBoard, nearSeat, sticksOf, turnOf } from './state.js';

/** @import { Memory } from './memory.js' */
/** @import { Move, Scene, Seat } from './protocol.js' */
/** @import { Acting, ShownBoard, State, Sticks } from './state.js' */

/**
 * What can be seen, heard and felt besides the state itself.
 *
 * @typedef {object} Effects
 * @property {(count: number) => void} count The countdown's 3, 2 and 1, and 0 as the board opens.
 * @property {(lifted: number) => void} lift
 * @property {(seat: Seat, sticks: Sticks, last: boolean) => void} take If `last`, one of them stays behind to burn.
 * @property {(seat: Seat) => void} pass
 * @property {(seat: Seat, sticks: Sticks, skip: AbortSignal) => Promise<void>} burn
 * @property {(good: boolean, match: boolean) => void} result Of a board, or of the match.
 */

const MILLIS = { count: 600, think: 950, lift: 90, show: 550, won: 1600 };
/** With more moves than this to catch up on, nothing pauses. */
const LONGEST_BACKLOG = 3;

/** @param {State} state @param {Effects} effects @param {Memory} memory @param {() => void} draw @param {() => void} caughtUp */
export function createPlayback(state, effects, memory, draw, caughtUp) {
  let running = false;
  let endUnannounced = false;
  let preparedFor = '';
  let skip = new AbortController();

  /** @param {Scene} scene */
  function show(scene) {
    const before = state.scene;
    state.scene = scene;
    const missedBoards = !state.board || (!state.review && scene.boards.length - state.board.index > 2);
    // A race that was begun again while the page was away has other rows under the same index.
    const dealt = state.board && boardAt(scene, state.board.index, 0);
    const dealtAgain = dealt && dealt.rows.join() !== state.board?.rows.join();
    if (before?.match !== scene.match || missedBoards || dealtAgain) {
      const begins = scene.phase === 'playing' && scene.boards.length === 1 && !movedByPerson(scene, 0);
      const seen = before?.match === scene.match ? undefined : memory.recall(scene);
      const board = begins && !seen?.board?.opened ? boardAt(scene, 0, 0) : latestBoard(scene);
      Object.assign(state, { board, lift: null, review: null }, seen && asSeen(scene, board, seen));
      if (seen?.step === scene.step) preparedFor = turnOf(scene);
      skip.abort();
    } else if (before.step !== scene.step) {
      // A person has played on, so what is being acted out is old news. The flame is still worth seeing.
      if (state.acting?.kind !== 'flame' || scene.phase === 'racing') skip.abort();
      if (before.phase === 'racing') state.lift = ownLift(scene, state.lift);
      endUnannounced = scene.phase === 'over';
    }
    if (running) draw();
    else void run();
  }

  async function run() {
    running = true;
    try {
      // Only what takes time is awaited, so that a plain move is settled before the next message is read.
      for (let step = next(); step; step = next()) if (step !== true) await step;
    } finally {
      running = false;
      state.acting = null;
    }
    const { scene } = state;
    if (endUnannounced && scene?.phase === 'over' && scene.winner) effects.result(pleases(scene, scene.winner), true);
    endUnannounced = false;
    caughtUp();
  }

  /** Takes the next step towards the scene. @returns {Promise<void> | boolean} False if there is none. */
  function next() {
    const { scene, board } = state;
    const real = board && scene?.boards[board.index];
    // A race that was called off leaves rows that belong to no board.
    if (scene && board && !real && scene.duel && scene.phase !== 'racing') state.board = latestBoard(scene);
    if (scene?.phase === 'preparing' && (!real || board.decided) && preparedFor !== turnOf(scene)) {
      return getReady(scene);
    }
    if (!scene || !real || scene.phase === 'gathering' || state.review) return false;
    if (!board.opened) return countDown(scene, board, real.starter);
    const undone = board.moves.findIndex((move, index) => !same(move, real.moves[index]));
    if (undone >= 0) {
      board.moves.length = undone;
      state.lift = null;
      return true;
    }
    const move = real.moves[board.moves.length];
    // In a duel the bot has had its time to think.
    const raced = scene.duel && board.moves.length === 0;
    if (move) return scene.players[move.seat].level && !raced ? botPlays(board, move) : play(board, move);
    const following = boardAt(scene, board.index + 1, 0);
    if (real.winner && !board.decided) {
      board.decided = true;
      if (!following && scene.phase !== 'preparing') return true;
      effects.result(pleases(scene, real.winner), false);
      return act(board, { kind: 'won', seat: real.winner }, MILLIS.won);
    }
    if (following) state.board = following;
    return following !== null;
  }

  /** A duel counts down before its rows are dealt. @param {Scene} scene */
  async function getReady(scene) {
    preparedFor = turnOf(scene);
    for (let count = 3; count > 0 && !scene.instant && state.scene?.phase === 'preparing'; count--) {
      effects.count(count);
      await pause({ kind: 'countdown', seat: nearSeat(scene), count }, MILLIS.count);
    }
  }

  /** @param {Scene} scene @param {ShownBoard} board @param {Seat} seat */
  async function countDown(scene, board, seat) {
    board.opened = true;
    if (scene.phase !== 'playing' || scene.duel || movedByPerson(scene, board.index)) return;
    skip = new AbortController();
    for (let count = 3; count > 0 && !skip.signal.aborted && !hurried(board); count--) {
      effects.count(count);
      await act(board, { kind: 'countdown', seat, count }, MILLIS.count);
    }
    effects.count(0);
  }

  /** @param {ShownBoard} board @param {Move} move */
  async function botPlays(board, move) {
    const { row, slots } = sticksOf(board, move);
    /** @type {Acting} */
    const acting = { kind: 'bot', seat: move.seat };
    await act(board, acting, MILLIS.think);
    for (let count = 1; count <= slots.length && !hurried(board); count++) {
      state.lift = { row, slots: slots.slice(-count) };
      effects.lift(count);
      await act(board, acting, count < slots.length ? MILLIS.lift : MILLIS.show);
    }
    if (state.board === board) await play(board, move);
  }

  /** @param {ShownBoard} board @param {Move} move */
  function play(board, move) {
    const sticks = sticksOf(board, move, state.lift);
    board.moves.push({ ...move, ...sticks });
    const burns = isEmpty(board) && !timeIsRunning();
    state.lift = null;
    state.acting = burns ? { kind: 'flame', seat: move.seat } : botIsNext(board);
    draw();
    if (move.count === 0) effects.pass(move.seat);
    else effects.take(move.seat, sticks, burns);
    skip = new AbortController();
    return burns ? effects.burn(move.seat, sticks, skip.signal) : true;
  }

  /** @param {ShownBoard} board @returns {Acting | null} */
  function botIsNext(board) {
    const seat = state.scene?.boards[board.index]?.moves[board.moves.length]?.seat;
    return seat && state.scene?.players[seat].level ? { kind: 'bot', seat } : null;
  }

  /** @param {ShownBoard} board @param {Acting} acting @param {number} millis @returns {Promise<void>} */
  async function act(board, acting, millis) {
    if (!hurried(board)) await pause(acting, millis);
  }

  /** @param {Acting} acting @param {number} millis */
  async function pause(acting, millis) {
    state.acting = acting;
    draw();
    const { signal } = (skip = new AbortController());
    await new Promise((resolve) => {
      signal.onabort = resolve;
      setTimeout(resolve, millis);
    });
  }

  /** @param {ShownBoard} board */
  function hurried(board) {
    const real = state.scene?.boards[board.index];
    if (!real || state.board !== board || state.scene?.instant) return true;
    return timeIsRunning() || real.moves.length - board.moves.length > LONGEST_BACKLOG;
  }

  /** The card may have lit the viewer's fuse or begun a race, and then no flourish may use up their time. */
  function timeIsRunning() {
    const { scene } = state;
    if (scene?.phase === 'racing') return true;
    return typeof scene?.fuse?.leftMillis === 'number' && scene.seats.some((seat) => seat === scene.toAct);
  }

  return { show, skip: () => skip.abort() };
}

/** What was lifted in a race stays only if it won. @param {Scene} scene @param {Sticks | null} lift */
const ownLift = (scene, lift) =>
  scene.phase === 'playing' && scene.seats.some((seat) => seat === scene.boards.at(-1)?.starter) ? lift : null;

/** @param {Move} move @param {Move | undefined} other */
const same = (move, other) => move.seat === other?.seat && move.row === other.row && move.count === other.count;

/** @param {Scene} scene @param {number} index */
const movedByPerson = (scene, index) => scene.boards[index]?.moves.some(({ seat }) => !scene.players[seat].level);

/** @param {Scene} scene @param {Seat} winner */
const pleases = (scene, winner) => scene.seats.length === 0 || scene.seats.includes(winner);
