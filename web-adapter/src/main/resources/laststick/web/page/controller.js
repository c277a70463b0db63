// Turns what the player does into requests, and what the server says into state.

import { createPlayback } from './playback.js';
import { boardAt, latestBoard, liftingSeat, standing, sticksOf } from './state.js';
import { say } from './words.js';

/** @import { Act, Action, Answer, Home, Offer, Open, Scene, Seat, Start } from './protocol.js' */
/** @import { Effects } from './playback.js' */
/** @import { State, Sticks } from './state.js' */

/** @typedef {ReturnType<typeof createController>} Controller */

/** A second press of Resign counts only in this span after the first, so that a double tap cannot resign. */
const RESIGN_MILLIS = { from: 500, to: 5000 };
const NOTICE_MILLIS = 5000;

/**
 * @param {State} state
 * @param {(request: Open | Start | Act) => Promise<Answer>} request
 * @param {Effects & {hint: () => void, refuse: () => void}} effects
 * @param {() => void} draw
 */
export function createController(state, request, effects, draw) {
  const playback = createPlayback(state, effects, draw, caughtUp);
  let sendingLift = false;
  let lastShown = '';
  let visible = true;

  /** @param {Home | Scene} message */
  function receive(message) {
    const { scene } = state;
    if (!state.connected) lastShown = '';
    Object.assign(state, { connected: true, denied: null, receivedAt: performance.now() });
    if (message.type === 'home') {
      Object.assign(state, { home: message, scene: null, board: null, lift: null, review: null, notice: null });
      playback.skip();
      return draw();
    }
    if (scene?.match !== message.match || scene.step !== message.step) {
      Object.assign(state, { home: null, notice: null, resigning: null });
    }
    playback.show(message);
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
    visible = inView;
    if (!state.acting) reportShown();
  }

  /** Starts the viewer's time, so a hidden page must not: its owner may be waiting for the card. */
  function reportShown() {
    const { scene } = state;
    const turn = `${scene?.match} ${scene?.step}`;
    const timed = scene && timedSeat(scene);
    // After an outage the server puts a fuse out, and waits to hear of the same turn again.
    if (!timed) lastShown = '';
    if (timed && visible && lastShown !== turn) {
      lastShown = turn;
      void request(act(scene, timed, { action: 'shown' }));
    }
  }

  /** @param {string | null} text @param {{error?: boolean, millis?: number}} [how] With no `millis` it stays. */
  function notify(text, { error = false, millis } = {}) {
    const notice = (state.notice = text ? { text, error } : null);
    if (millis) setTimeout(() => state.notice === notice && notify(null), millis);
    draw();
  }

  /** @param {string | null} text */
  function refuse(text) {
    effects.refuse();
    notify(text, { error: true, millis: NOTICE_MILLIS });
  }

  /** Sends a press, unless another is still waiting for its answer. @param {Open | Start | Act} message */
  async function ask(message) {
    if (state.waiting) return null;
    state.waiting = true;
    draw();
    const answer = await request(message);
    state.waiting = false;
    if (answer.done) notify(answer.text);
    else refuse(answer.text);
    return answer;
  }

  /** Lifts these sticks in place of any others. It shows at once, and the server is told afterwards. @param {Sticks} sticks */
  function lift(sticks) {
    const { scene } = state;
    if (state.acting) return playback.skip();
    if (!scene || state.waiting || state.review || scene.phase === 'over') return;
    const seat = liftingSeat(state);
    if (!seat) return refuse(whyNot(scene));
    if (sticks.slots.length > scene.mostPerTurn) return refuse(say('table.most', scene.mostPerTurn));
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
      else notify(say('table.how'), { millis: NOTICE_MILLIS });
    } else if (button === 'review') {
      const verdicts = (await send({ action: 'review' }))?.review ?? [];
      const steps = verdicts.flatMap((moves, board) => moves.map((verdict, move) => ({ ...verdict, board, move })));
      if (steps.length === 0 || state.scene?.match !== scene.match) return;
      state.review = { steps, at: 0 };
      reviewAt(scene, 0);
    } else if (button.startsWith('extra:')) {
      await send({ action: 'extra', extra: button.slice('extra:'.length) });
    } else if (button !== 'resign' || confirmsResigning(seat)) {
      const answer = await send({ action: /** @type {Offer} */ (button) });
      if (button === 'hint' && answer?.done) effects.hint();
    }
  }

  /** @param {Seat} seat */
  function confirmsResigning(seat) {
    if (state.resigning?.seat === seat) return performance.now() - state.resigning.since >= RESIGN_MILLIS.from;
    const resigning = (state.resigning = { seat, since: performance.now() });
    setTimeout(() => {
      if (state.resigning === resigning) state.resigning = null;
      draw();
    }, RESIGN_MILLIS.to);
    notify(say('resign.again'), { millis: RESIGN_MILLIS.to });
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
