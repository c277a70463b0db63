// One player's hand over the game's board. Nobody else sees the lifted sticks, so the server hears only of the take.

import { drawBoard, fitBoard } from '../game/board.js';
import { effects } from '../game/effects.js';
import { listen } from '../game/input.js';
import { initialState, liftingSeat, standing } from '../game/state.js';
import { now } from '../shared/clock.js';
import { find, setText } from '../shared/dom.js';
import { NOTICE_MILLIS } from '../shared/session.js';
import { setEnabled } from '../shared/settle.js';
import { say } from '../shared/words.js';

/** @import { Controller } from '../game/controller.js' */
/** @import { Sticks } from '../game/state.js' */
/** @import { Session } from '../shared/session.js' */

/** An empty Take this soon after a take is the same finger bouncing, and needs no advice. */
const BOUNCE_MILLIS = 1000;

/** @param {HTMLElement} root With a `.solo-board` and a `.take`. @param {Session} session @param {(sticks: Sticks) => unknown} onTake */
export function createHand(root, session, onTake) {
  const state = initialState();
  const [area, button] = [find('.solo-board', root), find('.take', root)];
  let takenAt = -Infinity;

  /** @param {Sticks} sticks */
  function lift(sticks) {
    if (session.waiting || liftingSeat(state) === null) return;
    state.lift = sticks.slots.length > 0 ? sticks : null;
    session.notify(null);
    effects.lift(sticks.slots.length);
  }

  function take() {
    if (session.waiting || liftingSeat(state) === null) return;
    if (state.lift) {
      takenAt = now();
      onTake(state.lift);
    } else if (now() - takenAt > BOUNCE_MILLIS) {
      session.notify(say('table.how'), { millis: NOTICE_MILLIS });
    }
  }

  /** @type {Partial<Controller> & Pick<Controller, 'isLifted'>} */
  const fingers = {
    isLifted: (row, slot) => state.lift?.row === row && state.lift.slots.includes(slot),
    setLifted(row, slot, up) {
      const others = state.lift?.row === row ? state.lift.slots.filter((each) => each !== slot) : [];
      if (up !== fingers.isLifted(row, slot)) lift({ row, slots: up ? [...others, slot] : others });
    },
    liftOrTake(row, slot) {
      const slots = state.board ? standing(state.board, row).filter((each) => each >= slot) : [];
      if (state.lift?.slots.length === slots.length && slots.every((each) => fingers.isLifted(row, each))) take();
      else lift({ row, slots });
    },
    putBack: () => state.lift && lift({ row: 0, slots: [] }),
  };
  listen(state, session, /** @type {Controller} */ (fingers), area);
  new ResizeObserver(fitBoard).observe(area);
  button.onclick = take;

  return {
    state,
    draw() {
      const { scene, lift } = state;
      if (scene) drawBoard(state, scene, session.waiting);
      setText(button, lift ? say('table.take', lift.slots.length) : say('button.take'));
      button.classList.toggle('loaded', Boolean(lift));
      button.toggleAttribute('data-at-once', Boolean(lift));
      setEnabled(button, liftingSeat(state) !== null);
    },
    leave: () => void Object.assign(state, { scene: null, board: null, lift: null }),
  };
}
