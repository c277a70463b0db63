// Turns what the player does into requests, and what the server says into state. Nothing here touches the document.

import { now } from '../shared/clock.js';
import { NOTICE_MILLIS } from '../shared/session.js';
import { say } from '../shared/words.js';
import { createMemory } from './memory.js';
import { createPlayback } from './playback.js';
import {
  boardAt,
  isBot,
  isRace,
  latestBoard,
  liftingSeat,
  rival,
  standing,
  sticksOf,
  turnOf,
  turnText,
} from './state.js';

/** @import { Act, Action, Game, Scene, Seat } from '../protocol.js' */
/** @import { Session } from '../shared/session.js' */
/** @import { Shelf } from './memory.js' */
/** @import { Effects } from './playback.js' */
/** @import { State, Sticks } from './state.js' */

/** @typedef {ReturnType<typeof createController>} Controller */

/** The roles that end a match, and the lines by which they ask for a second press. @type {Record<string, string>} */
const ASKS_TWICE = { resign: 'resign.again', claim: 'table.claim.again' };
const CONFIRM_MILLIS = 5000;
/** After a lost race, the sticks can be lifted again once the fingers have rested for this long. */
const BEATEN_MILLIS = 700;

/**
 * @param {State} state @param {Session} session @param {Effects} effects @param {Shelf} shelf
 * @param {(level: string) => void} rememberLevel
 */
export function createController(state, session, effects, shelf, rememberLevel) {
  const memory = createMemory(shelf);
  const playback = createPlayback(state, effects, memory, draw, caughtUp);
  let sendingLift = false;
  let lastShown = '';
  let lastLeft = '';
  let resting = 0;

  function draw() {
    session.draw();
    memory.note(state);
  }

  /** @param {Game} message */
  function receive({ scene, instant }) {
    const before = state.scene;
    Object.assign(state, { instant, receivedAt: now() });
    if (turnOf(before) !== turnOf(scene)) {
      session.notice = null;
      Object.assign(state, { confirming: null, beaten: false });
    }
    if (scene.stage !== 'over') state.lastActions = scene.actions.map((action) => ({ ...action, seats: [] }));
    const raceEnded = before?.id === scene.id && before.stage === 'racing' && scene.stage === 'playing';
    const loser = scene.own.find((seat) => raceEnded && seat !== scene.boards.at(-1)?.starter);
    if (loser !== undefined) holdFingers();
    playback.show(scene);
    if (loser !== undefined) session.notify(say('refusal.beaten'), { error: true, millis: NOTICE_MILLIS, seat: loser });
    reportLeft();
  }

  function leave() {
    Object.assign(state, { scene: null, board: null, lift: null, review: null });
    playback.skip();
  }

  /** Lifts nothing until the taps that were meant for a lost race have stopped. */
  function holdFingers() {
    state.beaten = true;
    clearTimeout(resting);
    resting = setTimeout(() => {
      state.beaten = false;
      draw();
    }, BEATEN_MILLIS);
  }

  function caughtUp() {
    const { scene, board, lift } = state;
    // While the page's own lift is on its way, the scene's is an echo of an older one.
    if (scene && board && !state.review && scene.stage !== 'racing' && !(sendingLift && liftingSeat(state) !== null)) {
      state.lift = scene.turn.lift && sticksOf(board, scene.turn.lift, lift);
      if (state.lift && state.lift !== lift) effects.lift(state.lift.slots.length);
    }
    session.drawSoon();
    memory.note(state);
    reportShown();
  }

  function visibilityChanged() {
    const { scene } = state;
    // A scene that came while the phone slept is read only now, so its clocks are behind.
    if (session.visible && !session.waiting && scene && (scene.turn.fuse?.leftMillis || scene.turn.limitMillis)) {
      void session.request({ type: 'open', match: scene.id });
    }
    reportLeft();
    if (!state.animation) reportShown();
  }

  /** A server that has come back must be told again. */
  const reportedTurn = () => `${session.connections} ${turnOf(state.scene)}`;

  /** Calls off a race against the bot that nobody can see. */
  function reportLeft() {
    const { scene } = state;
    const seat = scene?.own[0];
    if (session.visible) lastLeft = '';
    else if (scene && isRace(scene) && seat !== undefined && isBot(scene, rival(seat)) && lastLeft !== reportedTurn()) {
      lastLeft = reportedTurn();
      void session.request(toRequest(scene, seat, 'left'));
    }
  }

  /** Starts the viewer's time, so a hidden page must not: its owner may be waiting for the card. */
  function reportShown() {
    const { scene } = state;
    const seat = scene?.own.find(
      (own) => isRace(scene) || (own === scene.turn.mover && scene.turn.fuse?.leftMillis === null),
    );
    // After an outage the server puts a fuse out, and waits to hear of the same turn again.
    if (!scene || seat === undefined) lastShown = '';
    else if (session.visible && lastShown !== reportedTurn()) {
      lastShown = reportedTurn();
      void session.request(toRequest(scene, seat, 'shown'));
    }
  }

  /** Lifts these sticks in place of any others. It shows at once, and the server is told afterwards. @param {Sticks} sticks */
  function lift(sticks) {
    const { scene } = state;
    if (state.beaten) return holdFingers();
    if (state.animation) return playback.skip();
    if (!scene || session.waiting || state.review || scene.stage === 'over') return;
    const [seat, most] = [liftingSeat(state), scene.rules.mostPerTurn];
    if (seat === null) return session.refuse(whyNot(scene), null);
    if (sticks.slots.length > most) return session.refuse(say('table.most', most), seat);
    state.lift = sticks.slots.length > 0 ? sticks : null;
    if (session.notice?.error) session.notice = null;
    draw();
    effects.lift(sticks.slots.length);
    // In a race the rival must not see it.
    if (!sendingLift && scene.stage !== 'racing') void sendLift();
  }

  /** Keeps one lift on its way at a time, so that a sweep costs few messages and the last one wins. */
  async function sendLift() {
    sendingLift = true;
    for (let sent, seat; (seat = liftingSeat(state)) !== null && state.scene && sent !== state.lift;) {
      sent = state.lift;
      await session.request(toRequest(state.scene, seat, 'lift', sent ?? { row: 0, slots: [] }));
      if (session.waiting) break;
    }
    sendingLift = false;
  }

  /** @param {number} row @param {number} slot */
  const isLifted = (row, slot) => state.lift?.row === row && state.lift.slots.includes(slot);

  /** @param {number} row @param {number} slot @param {boolean} up */
  function setLifted(row, slot, up) {
    const others = state.lift?.row === row ? state.lift.slots.filter((each) => each !== slot) : [];
    if (up !== isLifted(row, slot) || liftingSeat(state) === null)
      lift({ row, slots: up ? [...others, slot] : others });
  }

  /** Lifts a stick and those to its right, or takes them if just those are lifted. @param {number} row @param {number} slot */
  function liftOrTake(row, slot) {
    if (!state.board || !state.scene) return;
    const rest = standing(state.board, row).filter((each) => each >= slot);
    const slots = rest.slice(0, state.scene.rules.mostPerTurn);
    const seat = liftingSeat(state);
    const again = state.lift?.slots.length === slots.length && slots.every((each) => isLifted(row, each));
    if (seat !== null && again) take(seat);
    else lift({ row, slots });
  }

  /** At one screen, the take that won a race must not clear the notice for its loser. @param {Act} request */
  const ask = (request) => session.ask(request, () => state.beaten);

  /** @param {Seat} seat */
  function take(seat) {
    if (state.scene && state.lift) void ask(toRequest(state.scene, seat, 'take', state.lift));
    else if (!state.beaten) session.notify(say('table.how'), { millis: NOTICE_MILLIS, seat });
  }

  /** Does one of the scene's actions. @param {Seat} seat @param {Action} action */
  async function choose(seat, action) {
    const { scene } = state;
    if (!scene || !confirms(seat, action)) return;
    if (action.code === 'party') return void session.ask({ type: 'party', match: scene.id });
    if (action.role === 'place' || action.role === 'above') return void session.open(action.code);
    if (action.role === 'onward') return void session.ask({ type: 'rung', text: '' });
    const answer = await ask(toRequest(scene, seat, action.code));
    // The scene that it caused has come before the answer.
    if (!answer?.done || !state.scene) return;
    if (action.code === 'hint') effects.hint();
    if (action.code === 'next' || action.code === 'easier') rememberLevel(state.scene.rules.level);
    const steps = answer.review?.flatMap((moves, board) => moves.map((verdict, move) => ({ ...verdict, board, move })));
    if (steps?.length && state.scene.id === scene.id) {
      state.review = { steps, at: 0 };
      stepReview(0);
    }
  }

  /** Whether the press counts, or has only asked for another. @param {Seat} seat @param {Action} action */
  function confirms(seat, { code, role }) {
    const question = code === 'leave' ? 'table.party.leave_again' : ASKS_TWICE[role];
    if (!question || (state.confirming?.seat === seat && state.confirming.code === code)) return true;
    const confirming = (state.confirming = { seat, code });
    setTimeout(() => {
      if (state.confirming === confirming) state.confirming = null;
      draw();
    }, CONFIRM_MILLIS);
    session.notify(say(question), { millis: CONFIRM_MILLIS, seat });
    return false;
  }

  /** Shows the board before another move, with that move's sticks lifted. @param {number} by */
  function stepReview(by) {
    const { scene, review } = state;
    const step = review?.steps[review.at + by];
    if (!scene || !review || !step) return;
    const played = scene.boards[step.board]?.moves[step.move];
    review.at += by;
    state.board = boardAt(scene, step.board, step.move);
    state.lift = state.board && played ? sticksOf(state.board, played) : null;
    effects.lift(1);
    draw();
  }

  function retry() {
    const step = state.review?.steps[state.review.at];
    if (state.scene && step)
      void session.ask({ type: 'retry', match: state.scene.id, row: step.board, count: step.move });
  }

  function closeReview() {
    if (state.scene && state.review)
      Object.assign(state, { review: null, board: latestBoard(state.scene), lift: null });
    draw();
  }

  return {
    receive,
    leave,
    visibilityChanged,
    isLifted,
    setLifted,
    liftOrTake,
    take,
    choose,
    stepReview,
    closeReview,
    retry,
    skip: playback.skip,
    putBack: () => state.lift && liftingSeat(state) !== null && lift({ row: 0, slots: [] }),
  };
}

/** @param {Scene} scene @param {Seat} seat @param {string} action @param {Sticks} [sticks] @returns {Act} */
function toRequest({ id, step }, seat, action, sticks) {
  return { type: 'act', match: id, step, seat, action, ...(sticks && { row: sticks.row, count: sticks.slots.length }) };
}

/** Why the viewer cannot lift a stick. @param {Scene} scene */
function whyNot(scene) {
  if (scene.own.every((seat) => scene.seats[seat]?.place)) return say('table.watching');
  return scene.stage === 'preparing' ? say('duel.ready', '').trim() : (turnText(scene) ?? say('table.not_yet'));
}
