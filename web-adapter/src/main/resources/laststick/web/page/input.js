// Turns touches, clicks and keys into calls of the controller.

import { around, find, findAll } from './dom.js';
import { slotElement } from './draw-board.js';
import { chosenOptions } from './draw-home.js';
import { keepFocus } from './focus.js';
import { prefer, preferences } from './preferences.js';
import { CLICK_MILLIS, guardPresses } from './settle.js';
import { liftingSeat, nearSeat, standing, turnOf } from './state.js';

/** @import { Controller } from './controller.js' */
/** @import { Seat } from './protocol.js' */
/** @import { State } from './state.js' */

const SWEEP_STEP_PIXELS = 6;

const menu = /** @type {HTMLDialogElement} */ (find('.menu'));

/** @param {State} state @param {Controller} controller @param {() => void} draw */
export function listen(state, controller, draw) {
  guardPresses();
  keepFocus();
  listenToPointers(state, controller);
  addEventListener('keydown', (event) => {
    if (state.scene && !menu.open && !event.altKey && !event.ctrlKey && !event.metaKey) onKey(event, state, controller);
  });
  addEventListener('click', (event) => {
    const button = around(event, '[data-button]:not([aria-disabled=true])');
    const seat = /** @type {Seat | undefined} */ (around(event, '.dock')?.dataset.seat);
    const match = around(event, '[data-match]')?.dataset.match;
    if (button && seat) void controller.press(seat, button.dataset.button ?? '');
    else if (match !== undefined) void controller.open(match);
    else if (around(event, '.opens-menu')) menu.showModal();
    else if (event.target === menu || around(event, '.closes-menu')) menu.close();
    else if (around(event, '.notice')) controller.dismiss();
  });
  // Enter in a field would press the form's first button. On a phone it only puts the keyboard away.
  find('.home-screen form').addEventListener('keydown', (event) => {
    const field = around(event, 'input');
    if (!field || event.key !== 'Enter') return;
    event.preventDefault();
    if (matchMedia('(pointer: coarse)').matches) field.blur();
  });
  find('.home-screen form').addEventListener('submit', (event) => {
    event.preventDefault();
    prefer({ options: chosenOptions() });
    void controller.start(event.submitter?.dataset.mode === 'two' ? 'two' : 'bot', preferences.options);
  });
  for (const input of /** @type {HTMLInputElement[]} */ (findAll('[role=switch]'))) {
    const name = /** @type {'sound' | 'haptics' | 'facing'} */ (input.name);
    input.checked = preferences[name];
    input.addEventListener('change', () => {
      prefer({ [name]: input.checked });
      draw();
    });
  }
}

/** A tap is a sweep over one stick. The first stick decides whether the sweep lifts or puts back, and in which row.
 * It ends with the turn in which it began.
 * @param {State} state @param {Controller} controller */
function listenToPointers(state, controller) {
  const board = find('.board');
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
    if (!liftingSeat(state) || state.beaten) sweep = null;
  }

  board.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    if (state.acting) return controller.skip();
    sweep = {
      pointer: event.pointerId,
      turn: turnOf(state.scene),
      x: event.clientX,
      y: event.clientY,
      seen: new Set(),
    };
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

/** @param {KeyboardEvent} event @param {State} state @param {Controller} controller */
function onKey(event, { scene, board, review, acting, notice }, controller) {
  const stick = around(event, '.stick');
  const across = { ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0;
  const down = { ArrowUp: -1, ArrowDown: 1 }[event.key] ?? 0;
  if (scene && review && (across || event.key === 'Escape')) {
    void controller.press(nearSeat(scene), across < 0 ? 'previous' : across > 0 ? 'following' : 'done');
  } else if (event.key === 'Escape') {
    if (acting) controller.skip();
    if (notice) controller.dismiss();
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
