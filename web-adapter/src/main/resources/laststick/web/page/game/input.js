// Turns touches and keys on the rows into calls of the controller.

import { around, find } from '../shared/dom.js';
import { CLICK_MILLIS } from '../shared/settle.js';
import { slotElement } from './board.js';
import { liftingSeat, standing, turnOf } from './state.js';

/** @import { Session } from '../shared/session.js' */
/** @import { Controller } from './controller.js' */
/** @import { State } from './state.js' */

const SWEEP_STEP_PIXELS = 6;

/** @param {State} state @param {Session} session @param {Controller} controller */
export function listen(state, session, controller, board = find('.board')) {
  listenToPointers(state, controller, board);
  addEventListener('keydown', (event) => {
    const elsewhere = !state.scene || find('dialog[open]') || event.altKey || event.ctrlKey || event.metaKey;
    if (!elsewhere) onKey(event, state, session, controller);
  });
}

/** A tap is a sweep over one stick. The first stick decides whether the sweep lifts or puts back, and in which row.
 * It ends with the turn in which it began.
 * @param {State} state @param {Controller} controller @param {HTMLElement} board */
function listenToPointers(state, controller, board) {
  /** @type {{pointer: number, turn: string, x: number, y: number, row?: number, up?: boolean, seen: Set<HTMLElement>} | null} */
  let sweep = null;
  let raisedAt = -Infinity;

  /** @param {Element | null} element */
  function touch(element) {
    const stick = /** @type {HTMLElement | null} */ (element?.closest('.stick'));
    if (sweep?.turn !== turnOf(state.scene)) sweep = null;
    if (!sweep || !stick || sweep.seen.has(stick)) return;
    const { row, slot } = placeOf(stick);
    sweep.seen.add(stick);
    sweep.row ??= row;
    sweep.up ??= !controller.isLifted(row, slot);
    if (row === sweep.row) controller.setLifted(row, slot, sweep.up);
    if (liftingSeat(state) === null || state.beaten) sweep = null;
  }

  board.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    if (state.animation) return controller.skip();
    const { pointerId: pointer, clientX: x, clientY: y } = event;
    sweep = { pointer, turn: turnOf(state.scene), x, y, seen: new Set() };
    touch(around(event, '.stick'));
  });
  addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
    if (sweep?.pointer !== pointerId) return;
    // A quick finger crosses several sticks between two events.
    const { x, y } = sweep;
    const steps = Math.ceil(Math.hypot(clientX - x, clientY - y) / SWEEP_STEP_PIXELS);
    Object.assign(sweep, { x: clientX, y: clientY });
    Array.from({ length: steps }, (_, step) => (step + 1) / steps)
      .map((part) => document.elementFromPoint(x + (clientX - x) * part, y + (clientY - y) * part))
      .forEach(touch);
  });
  for (const type of /** @type {const} */ (['pointerup', 'pointercancel'])) {
    addEventListener(type, ({ pointerId, timeStamp }) => {
      // The browser has taken the touch for scrolling the rows, so it was not meant for the sticks.
      if (type === 'pointercancel' && sweep?.pointer === pointerId && sweep.up) controller.putBack();
      if (sweep?.pointer === pointerId) sweep = null;
      raisedAt = timeStamp;
    });
  }
  // Space and some screen readers click with no pointer.
  let spacedIn = '';
  board.addEventListener('keydown', ({ key, repeat }) => {
    raisedAt = -Infinity;
    if (key === ' ' && !repeat) spacedIn = turnOf(state.scene);
  });
  board.addEventListener('click', (event) => {
    const stick = around(event, '.stick');
    const late = spacedIn !== '' && spacedIn !== turnOf(state.scene);
    spacedIn = '';
    if (!stick || late || event.timeStamp - raisedAt < CLICK_MILLIS) return;
    const { row, slot } = placeOf(stick);
    controller.setLifted(row, slot, !controller.isLifted(row, slot));
  });
}

/** @param {KeyboardEvent} event @param {State} state @param {Session} session @param {Controller} controller */
function onKey(event, { board, review, animation }, session, controller) {
  const stick = around(event, '.stick');
  const across = { ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0;
  const down = { ArrowUp: -1, ArrowDown: 1 }[event.key] ?? 0;
  if (review && across) {
    controller.stepReview(across);
  } else if (review && event.key === 'Escape') {
    controller.closeReview();
  } else if (event.key === 'Escape') {
    if (animation) controller.skip();
    if (session.notice) session.notify(null);
    controller.putBack();
  } else if (event.key === 'Enter' && stick) {
    if (!event.repeat) controller.liftOrTake(placeOf(stick).row, placeOf(stick).slot);
  } else if (board && (across || down)) {
    if (!stick) return find('.stick:not([hidden])')?.focus();
    const { row, slot } = placeOf(stick);
    const rows = [...board.rows.keys()].filter((each) => standing(board, each).length > 0);
    const toRow = rows[rows.indexOf(row) + down] ?? row;
    const slots = standing(board, toRow);
    const distance = (/** @type {number} */ each) =>
      Math.abs(slotElement(toRow, each).getBoundingClientRect().x - stick.getBoundingClientRect().x);
    const toSlot =
      toRow === row ? slots[slots.indexOf(slot) + across] : slots.sort((a, b) => distance(a) - distance(b))[0];
    find('.stick', slotElement(toRow, toSlot ?? slot)).focus();
  } else {
    return;
  }
  event.preventDefault();
}

/** @param {HTMLElement} stick */
function placeOf({ parentElement }) {
  return { row: Number(parentElement?.dataset.row), slot: Number(parentElement?.dataset.slot) };
}
