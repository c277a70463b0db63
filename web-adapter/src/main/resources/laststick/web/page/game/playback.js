// Brings the board on the screen up to the server's scene, animation out each move that is new to it.

import { asSeen } from './memory.js';
import {
  boardAt,
  isBot,
  isDecided,
  isEmpty,
  isOwn,
  isParty,
  lastTaker,
  latestBoard,
  nearSeat,
  sticksOf,
  turnOf,
} from './state.js';

/** @import { Memory } from './memory.js' */
/** @import { Board, Move, Scene, Seat } from '../protocol.js' */
/** @import { Animation, ShownBoard, State, Sticks } from './state.js' */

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
 * @property {() => void} hint
 */

/**
 * Where the screen stands against the scene. Each state but `caughtUp` has a step that leads out of it.
 *
 * @typedef {{name: 'caughtUp'} | {name: 'raceAhead', scene: Scene}
 *   | {name: 'unopened' | 'undone' | 'decided', scene: Scene, board: ShownBoard, real: Board}
 *   | {name: 'botToMove' | 'moveToShow', board: ShownBoard, move: Move}
 *   | {name: 'boardToLay', board: ShownBoard}} PlaybackState
 */

const MILLIS = { count: 600, think: 950, thinkInParty: 500, lift: 90, show: 550, won: 1600 };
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
    // A party's bots may play several boards in one step.
    const missedBoards =
      !state.board ||
      (!state.review &&
        scene.boards.length - state.board.index > 2 &&
        (!isParty(scene) || movedByPerson(scene, state.board.index + 1)));
    // A race that was begun again while the page was away has other rows under the same index.
    const dealt = state.board && boardAt(scene, state.board.index, 0);
    const dealtAgain = dealt && dealt.rows.join() !== state.board?.rows.join();
    if (before?.id !== scene.id || missedBoards || dealtAgain) {
      const begins = scene.stage === 'playing' && scene.boards.length === 1 && !movedByPerson(scene, 0);
      const seen = before?.id === scene.id ? undefined : memory.recall(scene);
      const board = begins && !seen?.board?.opened ? boardAt(scene, 0, 0) : latestBoard(scene);
      Object.assign(state, { board, lift: null, review: null }, seen && asSeen(scene, board, seen));
      if (seen?.step === scene.step) preparedFor = turnOf(scene);
      skip.abort();
    } else if (before.step !== scene.step) {
      // A person has played on, so what is being acted out is old news. The flame is still worth seeing.
      if (state.animation?.kind !== 'flame' || scene.stage === 'racing') skip.abort();
      if (before.stage === 'racing') state.lift = ownLift(scene, state.lift);
      endUnannounced = scene.stage === 'over';
    }
    if (running) draw();
    else void run();
  }

  async function run() {
    running = true;
    try {
      // Only what takes time is awaited, so that a plain move is settled before the next message is read.
      for (let at = currentState(); at.name !== 'caughtUp'; at = currentState()) {
        const pending = playStep(at);
        if (pending) await pending;
      }
    } finally {
      running = false;
      state.animation = null;
    }
    const { scene } = state;
    if (endUnannounced && scene && scene.winner !== null) effects.result(isGoodNews(scene, scene.winner), true);
    endUnannounced = false;
    caughtUp();
  }

  /** @returns {PlaybackState} */
  function currentState() {
    const { scene, board } = state;
    const real = board && scene?.boards[board.index];
    // A race that was called off leaves rows that belong to no board.
    if (scene && board && !real && scene.rules.duel && scene.stage !== 'racing') state.board = latestBoard(scene);
    if (scene?.stage === 'preparing' && (!real || board.decided) && preparedFor !== turnOf(scene)) {
      return { name: 'raceAhead', scene };
    }
    if (!scene || !real || scene.stage === 'gathering' || state.review) return { name: 'caughtUp' };
    if (!board.opened) return { name: 'unopened', scene, board, real };
    if (firstUndone(board, real) >= 0) return { name: 'undone', scene, board, real };
    const move = real.moves[board.moves.length];
    // In a duel the bot has had its time to think.
    const raced = scene.rules.duel && board.moves.length === 0;
    if (move) return { name: isBot(scene, move.seat) && !raced ? 'botToMove' : 'moveToShow', board, move };
    if (!board.decided && isDecided(scene, board.index)) return { name: 'decided', scene, board, real };
    const following = boardAt(scene, board.index + 1, 0);
    return following ? { name: 'boardToLay', board: following } : { name: 'caughtUp' };
  }

  /** @param {PlaybackState} at @returns {Promise<void> | void} */
  function playStep(at) {
    switch (at.name) {
      case 'raceAhead':
        return getReady(at.scene);
      case 'unopened':
        return countDown(at.scene, at.board, at.real.starter);
      case 'undone':
        at.board.moves.length = firstUndone(at.board, at.real);
        return void (state.lift = null);
      case 'botToMove':
        return botPlays(at.board, at.move);
      case 'moveToShow':
        return play(at.board, at.move);
      case 'decided':
        return announce(at.scene, at.board, at.real);
      case 'boardToLay':
        state.board = at.board;
    }
  }

  /** The match's last board is left to the result. @param {Scene} scene @param {ShownBoard} board @param {Board} real */
  function announce(scene, board, { winner }) {
    board.decided = true;
    if (!boardAt(scene, board.index + 1, 0) && scene.stage !== 'preparing') return;
    const out = isParty(scene) ? lastTaker(scene, board.index) : undefined;
    if (out !== undefined) {
      effects.result(!isOwn(scene, out), false);
      return linger(board, { kind: 'out', seat: out }, MILLIS.won);
    }
    if (winner === null) return;
    effects.result(isGoodNews(scene, winner), false);
    return linger(board, { kind: 'won', seat: winner }, MILLIS.won);
  }

  /** A duel counts down before its rows are dealt. @param {Scene} scene */
  async function getReady(scene) {
    preparedFor = turnOf(scene);
    for (let count = 3; count > 0 && !state.instant && state.scene?.stage === 'preparing'; count--) {
      effects.count(count);
      await pause({ kind: 'countdown', seat: nearSeat(scene), count }, MILLIS.count);
    }
  }

  /** @param {Scene} scene @param {ShownBoard} board @param {Seat} seat */
  async function countDown(scene, board, seat) {
    board.opened = true;
    if (scene.stage !== 'playing' || scene.rules.duel || movedByPerson(scene, board.index)) return;
    skip = new AbortController();
    for (let count = 3; count > 0 && !skip.signal.aborted && !hurried(board); count--) {
      effects.count(count);
      await linger(board, { kind: 'countdown', seat, count }, MILLIS.count);
    }
    effects.count(0);
  }

  /** @param {ShownBoard} board @param {Move} move */
  async function botPlays(board, move) {
    const { row, slots } = sticksOf(board, move);
    /** @type {Animation} */
    const animation = { kind: 'bot', seat: move.seat };
    await linger(board, animation, state.scene && isParty(state.scene) ? MILLIS.thinkInParty : MILLIS.think);
    for (let count = 1; count <= slots.length && !hurried(board); count++) {
      state.lift = { row, slots: slots.slice(-count) };
      effects.lift(count);
      await linger(board, animation, count < slots.length ? MILLIS.lift : MILLIS.show);
    }
    if (state.board === board) await play(board, move);
  }

  /** @param {ShownBoard} board @param {Move} move */
  function play(board, move) {
    const sticks = sticksOf(board, move, state.lift);
    board.moves.push({ ...move, ...sticks });
    const burns = isEmpty(board) && !timeIsRunning();
    state.lift = null;
    state.animation = burns ? { kind: 'flame', seat: move.seat } : botIsNext(board);
    draw();
    if (move.count === 0) effects.pass(move.seat);
    else effects.take(move.seat, sticks, burns);
    skip = new AbortController();
    return burns ? effects.burn(move.seat, sticks, skip.signal) : undefined;
  }

  /** @param {ShownBoard} board @returns {Animation | null} */
  function botIsNext(board) {
    const seat = state.scene?.boards[board.index]?.moves[board.moves.length]?.seat;
    return state.scene && seat !== undefined && isBot(state.scene, seat) ? { kind: 'bot', seat } : null;
  }

  /** @param {ShownBoard} board @param {Animation} animation @param {number} millis @returns {Promise<void>} */
  async function linger(board, animation, millis) {
    if (!hurried(board)) await pause(animation, millis);
  }

  /** @param {Animation} animation @param {number} millis */
  async function pause(animation, millis) {
    state.animation = animation;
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
    if (!state.scene || !real || state.board !== board || state.instant) return true;
    return timeIsRunning() || real.moves.length - board.moves.length > longestBacklog(state.scene, board.index);
  }

  /** The card may have lit the viewer's fuse or begun a race, and then no animation may use up their time. */
  function timeIsRunning() {
    const { scene } = state;
    if (scene?.stage === 'racing') return true;
    return typeof scene?.turn.fuse?.leftMillis === 'number' && isOwn(scene, scene.turn.mover);
  }

  return { show, skip: () => skip.abort() };
}

/** A party acts out a whole turn round the table, but only the end of a board that bots had to themselves. @param {Scene} scene @param {number} index */
function longestBacklog(scene, index) {
  if (!isParty(scene)) return LONGEST_BACKLOG;
  return isDecided(scene, index) && !movedByPerson(scene, index) ? 1 : scene.seats.length;
}

/** What was lifted in a race stays only if it won. @param {Scene} scene @param {Sticks | null} lift */
const ownLift = (scene, lift) =>
  scene.stage === 'playing' && isOwn(scene, scene.boards.at(-1)?.starter) ? lift : null;

/** @param {ShownBoard} board @param {Board} real */
const firstUndone = (board, real) => board.moves.findIndex((move, index) => !same(move, real.moves[index]));

/** @param {Move} move @param {Move | undefined} other */
const same = (move, other) => move.seat === other?.seat && move.row === other.row && move.count === other.count;

/** @param {Scene} scene @param {number} index */
const movedByPerson = (scene, index) => scene.boards[index]?.moves.some(({ seat }) => !isBot(scene, seat));

/** @param {Scene} scene @param {Seat} winner */
const isGoodNews = (scene, winner) => scene.own.length === 0 || scene.own.includes(winner);
