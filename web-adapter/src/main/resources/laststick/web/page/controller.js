// Turns what the player does into requests, and what the server says into state.

import { now } from './clock.js';
import { createMemory } from './memory.js';
import { createPlayback } from './playback.js';
import { boardAt, latestBoard, liftingSeat, rival, standing, sticksOf, turnOf } from './state.js';
import { say } from './words.js';

/** @import { Act, Action, Answer, Home, Offer, Open, Scene, Seat, Start } from './protocol.js' */
/** @import { Shelf } from './memory.js' */
/** @import { Effects } from './playback.js' */
/** @import { State, Sticks } from './state.js' */

/** @typedef {ReturnType<typeof createController>} Controller */

/** The buttons that end a match, and the lines by which they ask for a second press. @type {Record<string, string>} */
const ASKS_TWICE = { resign: 'resign.again', claim: 'table.claim.again' };
const CONFIRM_MILLIS = 5000;
/** After a lost race, the sticks can be lifted again once the fingers have rested for this long. */
const BEATEN_MILLIS = 700;
const NOTICE_MILLIS = 5000;

/**
 * @param {State} state
 * @param {(request: Open | Start | Act) => Promise<Answer>} request
 * @param {Effects & {hint: () => void, refuse: () => void}} effects
 * @param {() => void} drawPage
 * @param {Shelf} shelf
 */
export function createController(state, request, effects, drawPage, shelf) {
  const memory = createMemory(shelf);
  const playback = createPlayback(state, effects, memory, draw, caughtUp);
  let sendingLift = false;
  let lastShown = '';
  let lastLeft = '';
  let visible = true;
  let resting = 0;

  function draw() {
    drawPage();
    memory.note(state);
  }

  /** @param {Home | Scene} message */
  function receive(message) {
    const { scene } = state;
    if (!state.connected) lastShown = lastLeft = '';
    Object.assign(state, { connected: true, denied: null, receivedAt: now() });
    if (message.type === 'home') {
      Object.assign(state, { home: message, scene: null, board: null, lift: null, review: null, notice: null });
      playback.skip();
      return draw();
    }
    if (scene?.match !== message.match || scene.step !== message.step) {
      Object.assign(state, { home: null, notice: null, confirming: null, beaten: false });
    }
    const raceEnded = scene?.match === message.match && scene.phase === 'racing' && message.phase === 'playing';
    const quicker = raceEnded ? message.boards.at(-1)?.starter : undefined;
    const loser = message.seats.find((seat) => quicker && seat === rival(quicker));
    if (loser) holdFingers();
    playback.show(message);
    if (loser) notify(say('refusal.beaten'), { error: true, millis: NOTICE_MILLIS, seat: loser });
    reportLeft();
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
    if (scene && board && !state.review && scene.phase !== 'racing' && !(sendingLift && liftingSeat(state))) {
      state.lift = scene.lift && sticksOf(board, scene.lift, lift);
      if (state.lift && state.lift !== lift) effects.lift(state.lift.slots.length);
    }
    draw();
    reportShown();
  }

  /** @param {boolean} inView Whether anyone can see the page. */
  function setVisible(inView) {
    const { scene, waiting } = state;
    // A scene that came while the phone slept is read only now, so its clocks are behind.
    if (inView && !visible && !waiting && scene && (scene.fuse?.leftMillis || scene.limitMillis)) {
      void request({ type: 'open', match: scene.match });
    }
    visible = inView;
    reportLeft();
    if (!state.acting) reportShown();
  }

  /** Calls off a race against the bot that nobody can see. */
  function reportLeft() {
    const { scene } = state;
    const seat = scene && (scene.phase === 'preparing' || scene.phase === 'racing') && scene.seats[0];
    if (visible) lastLeft = '';
    else if (seat && scene.players[rival(seat)].level && lastLeft !== turnOf(scene)) {
      lastLeft = turnOf(scene);
      void request(act(scene, seat, { action: 'left' }));
    }
  }

  /** Starts the viewer's time, so a hidden page must not: its owner may be waiting for the card. */
  function reportShown() {
    const { scene } = state;
    const turn = turnOf(scene);
    const timed = scene && timedSeat(scene);
    // After an outage the server puts a fuse out, and waits to hear of the same turn again.
    if (!timed) lastShown = '';
    if (timed && visible && lastShown !== turn) {
      lastShown = turn;
      void request(act(scene, timed, { action: 'shown' }));
    }
  }

  /** @param {string | null} text @param {{error?: boolean, millis?: number, seat?: Seat | null}} [how] With no `millis` it stays. */
  function notify(text, { error = false, millis, seat = null } = {}) {
    const notice = (state.notice = text ? { text, error, seat } : null);
    if (millis) setTimeout(() => state.notice === notice && notify(null), millis);
    draw();
  }

  /** @param {string | null} text @param {Seat | null} seat */
  function refuse(text, seat) {
    effects.refuse();
    notify(text, { error: true, millis: NOTICE_MILLIS, seat });
  }

  /** Sends a press, unless another is still waiting for its answer. @param {Open | Start | Act} message */
  async function ask(message) {
    if (state.waiting) return null;
    state.waiting = true;
    draw();
    const answer = await request(message);
    state.waiting = false;
    const seat = message.type === 'act' ? message.seat : null;
    if (!answer.done) refuse(answer.text, seat);
    // At one screen, the take that won a race must not clear the notice for its loser.
    else if (answer.text || !state.beaten) notify(answer.text, { seat });
    return answer;
  }

  /** Lifts these sticks in place of any others. It shows at once, and the server is told afterwards. @param {Sticks} sticks */
  function lift(sticks) {
    const { scene } = state;
    if (state.beaten) return holdFingers();
    if (state.acting) return playback.skip();
    if (!scene || state.waiting || state.review || scene.phase === 'over') return;
    const seat = liftingSeat(state);
    if (!seat) return refuse(whyNot(scene), null);
    if (sticks.slots.length > scene.mostPerTurn) return refuse(say('table.most', scene.mostPerTurn), seat);
    state.lift = sticks.slots.length > 0 ? sticks : null;
    if (state.notice?.error) state.notice = null;
    draw();
    effects.lift(sticks.slots.length);
    // In a race the rival must not see it.
    if (!sendingLift && scene.phase !== 'racing') void sendLift();
  }

  /** Keeps one lift on its way at a time, so that a sweep costs few messages and the last one wins. */
  async function sendLift() {
    sendingLift = true;
    for (let sent, seat; (seat = liftingSeat(state)) && state.scene && sent !== state.lift;) {
      sent = state.lift;
      await request(act(state.scene, seat, { action: 'lift', row: sent?.row ?? 0, count: sent?.slots.length ?? 0 }));
      if (state.waiting) break;
    }
    sendingLift = false;
  }

  /** @param {number} row @param {number} slot */
  const isLifted = (row, slot) => state.lift?.row === row && state.lift.slots.includes(slot);

  /** @param {number} row @param {number} slot @param {boolean} up */
  function setLifted(row, slot, up) {
    const others = state.lift?.row === row ? state.lift.slots.filter((each) => each !== slot) : [];
    if (up !== isLifted(row, slot) || !liftingSeat(state)) lift({ row, slots: up ? [...others, slot] : others });
  }

  /** Lifts a stick and those to its right, or takes them if just those are lifted. @param {number} row @param {number} slot */
  function liftOrTake(row, slot) {
    if (!state.board || !state.scene) return;
    const rest = standing(state.board, row).filter((each) => each >= slot);
    const slots = rest.slice(0, state.scene.mostPerTurn);
    const seat = liftingSeat(state);
    const again = state.lift?.slots.length === slots.length && slots.every((each) => isLifted(row, each));
    if (seat && again) void press(seat, 'take');
    else lift({ row, slots });
  }

  /** @param {Seat} seat @param {string} button An Offer, `take`, `review`, `previous`, `following`, `done` or `extra:CODE`. */
  async function press(seat, button) {
    const { scene, lift, review } = state;
    if (!scene) return;
    const send = (/** @type {Action} */ action) => ask(act(scene, seat, action));
    if (review) {
      reviewAt(scene, button === 'done' ? null : review.at + (button === 'previous' ? -1 : 1));
    } else if (button === 'take') {
      if (lift) await send({ action: 'take', row: lift.row, count: lift.slots.length });
      else if (!state.beaten) notify(say('table.how'), { millis: NOTICE_MILLIS, seat });
    } else if (button === 'review') {
      const verdicts = (await send({ action: 'review' }))?.review ?? [];
      const steps = verdicts.flatMap((moves, board) => moves.map((verdict, move) => ({ ...verdict, board, move })));
      if (steps.length === 0 || state.scene?.match !== scene.match) return;
      state.review = { steps, at: 0 };
      reviewAt(scene, 0);
    } else if (button.startsWith('extra:')) {
      await send({ action: 'extra', extra: button.slice('extra:'.length) });
    } else if (confirms(seat, button)) {
      const answer = await send({ action: /** @type {Offer} */ (button) });
      if (button === 'hint' && answer?.done) effects.hint();
    }
  }

  /** Whether the press counts, or has only asked for another. @param {Seat} seat @param {string} button */
  function confirms(seat, button) {
    const question = ASKS_TWICE[button];
    if (!question || (state.confirming?.seat === seat && state.confirming.button === button)) return true;
    const confirming = (state.confirming = { seat, button });
    setTimeout(() => {
      if (state.confirming === confirming) state.confirming = null;
      draw();
    }, CONFIRM_MILLIS);
    notify(say(question), { millis: CONFIRM_MILLIS, seat });
    return false;
  }

  /** Shows the board before a move, with that move's sticks lifted. @param {Scene} scene @param {number | null} at */
  function reviewAt(scene, at) {
    if (at === null) {
      Object.assign(state, { review: null, board: latestBoard(scene), lift: null });
    } else if (state.review?.steps[at]) {
      const { board, move } = state.review.steps[at];
      const played = scene.boards[board]?.moves[move];
      state.review.at = at;
      state.board = boardAt(scene, board, move);
      state.lift = state.board && played ? sticksOf(state.board, played) : null;
      effects.lift(1);
    }
    draw();
  }

  return {
    receive,
    notify,
    setVisible,
    isLifted,
    setLifted,
    liftOrTake,
    press,
    skip: playback.skip,
    dismiss: () => notify(null),
    putBack: () => state.lift && liftingSeat(state) && lift({ row: 0, slots: [] }),
    /** @param {'accept' | 'decline'} type @param {string} match The challenge's id. @param {number} step */
    answer: (type, match, step) => ask({ type, match, step }),
    open: (/** @type {string} */ match) => ask({ type: 'open', match }),
    /** @param {Start['mode']} mode @param {Start['options']} options */
    start: (mode, options) => ask({ type: 'start', mode, options }),
  };
}

/** @param {Scene} scene @param {Seat} seat @param {Action} action @returns {Act} */
const act = ({ match, step }, seat, action) => ({ type: 'act', match, step, seat, ...action });

/** The viewer's seat whose time starts when it is shown this scene. @param {Scene} scene */
function timedSeat({ phase, seats, toAct, fuse }) {
  if (phase === 'preparing' || phase === 'racing') return seats[0];
  return seats.find((seat) => seat === toAct && fuse?.leftMillis === null);
}

/** Why the viewer cannot lift a stick. @param {Scene} scene */
function whyNot({ seats, phase, toAct, players }) {
  if (seats.length === 0) return say('table.watching');
  if (phase === 'preparing') return say('duel.ready', '').trim();
  if (!toAct) return say('table.not_yet');
  return say(phase === 'choosing' ? 'turn.choose' : 'turn.move', players[toAct].name);
}
