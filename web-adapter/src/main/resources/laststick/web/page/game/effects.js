// Gives each event of the game its motion, sound and vibration. None of it changes the state.

import { create, find, findAll, scatter, setVariables } from '../shared/dom.js';
import { boardArea, slotElement } from './board.js';
import { panelOf } from './player-panel.js';
import { burn } from './flame.js';
import { sounds, vibrate } from '../shared/sound.js';
import { say } from '../shared/words.js';

/** @import { Seat } from '../protocol.js' */
/** @import { Sticks } from './state.js' */

/** @typedef {{x: number, y: number, length: number, turn: number}} Pose A stick's middle, and its degrees from upright. */
/** @typedef {{from: Pose, to: Pose, landed: HTMLElement}} Flight */

const FLIGHT_MILLIS = 460;
const BETWEEN_STICKS_MILLIS = 75;
const isStill = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

export const effects = {
  /** @param {number} count */
  count(count) {
    sounds.tune(count > 0 ? -5 : 7);
    if (count > 0) animate(find('.callout b'), { transform: ['scale(1.5)', 'none'], opacity: [0.3, 1] }, 260);
  },
  /** @param {number} lifted */
  lift(lifted) {
    sounds.tick(lifted);
    vibrate('selection');
  },
  /** @param {Seat} seat @param {Sticks} sticks @param {boolean} last */
  take(seat, { row, slots }, last) {
    const heap = findAll('.heap .match', panelOf(seat)).slice(-slots.length);
    // All are measured before any sets off, so that the page is laid out once.
    const flights = heap
      .slice(0, last ? -1 : undefined)
      .map((landed, index) => ({ from: onTable(row, slots[index] ?? 0), to: inDish(landed), landed }));
    if (!isStill() && !document.hidden) void fly(seat, flights);
    else flights.forEach((_, index) => setTimeout(land, index * BETWEEN_STICKS_MILLIS, seat));
  },
  /** @param {Seat} seat */
  pass(seat) {
    const sticker = create('div', 'sticker', create('b', '', '💨'), create('span', '', say('button.pass')));
    sticker.dataset.seat = `${seat}`;
    find('.board').append(sticker);
    setTimeout(() => sticker.remove(), 1200);
    sounds.whoosh();
    vibrate('medium');
  },
  /** @param {Seat} seat @param {Sticks} sticks @param {AbortSignal} skip */
  async burn(seat, { row, slots }, skip) {
    const landed = find('.heap .burnt', panelOf(seat));
    const strike = () => (sounds.strike(), vibrate('heavy'));
    await burn({ from: onTable(row, slots.at(-1) ?? 0), to: inDish(landed), still: isStill(), strike, skip });
    land(seat);
  },
  /** @param {boolean} good @param {boolean} match */
  result(good, match) {
    if (good) sounds.tune(...(match ? [0, 4, 7, 12, 7, 12, 16] : [0, 4, 7]));
    else sounds.tune(...(match ? [-1, -3, -5, -8] : [-3, -8]));
    vibrate(good ? 'success' : 'warning');
    if (good && match && !isStill()) confetti();
  },
  hint: () => sounds.tune(12, 19),
};

/** @param {HTMLElement} element @param {PropertyIndexedKeyframes} frames @param {number} duration */
function animate(element, frames, duration) {
  if (!isStill()) element.animate(frames, { duration, easing: 'ease-out' });
}

/** @param {Seat} seat */
function land(seat) {
  sounds.clack();
  vibrate('light');
  animate(find('.dish', panelOf(seat)), { transform: ['scale(1.07)', 'none'] }, 160);
}

/** Where a lifted stick is. @param {number} row @param {number} slot @returns {Pose} */
function onTable(row, slot) {
  const place = slotElement(row, slot);
  const { x, y, width, height } = place.getBoundingClientRect();
  const length = parseFloat(getComputedStyle(place).getPropertyValue('--length'));
  return { x: x + width / 2, y: y + height / 2 - length * 0.1, length: length * 1.1, turn: 5 };
}

/** @param {HTMLElement} stick @returns {Pose} */
function inDish(stick) {
  const { x, y, width, height } = stick.getBoundingClientRect();
  const turn = Number(stick.style.getPropertyValue('--turn')) + (stick.closest('.facing .far') ? 180 : 0);
  return { x: x + width / 2, y: y + height / 2, length: stick.offsetHeight, turn: ((turn + 180) % 360) - 180 };
}

/** Flies stand-ins to the dish, where the real sticks take their place. @param {Seat} seat @param {Flight[]} flights */
async function fly(seat, flights) {
  const sticks = flights.map(standIn);
  // They hover until the new turn is painted, which on a slow phone takes several frames.
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  await Promise.all(
    sticks.map(async ({ element, path }, index) => {
      element.classList.add('flying');
      await element.animate(path, {
        delay: index * BETWEEN_STICKS_MILLIS,
        duration: FLIGHT_MILLIS,
        easing: 'cubic-bezier(0.5, 0, 0.6, 0.9)',
        fill: 'both',
      }).finished;
      land(seat);
    }),
  );
  // Changing them over costs a paint, so it waits for the last.
  sticks.forEach(({ element }) => element.remove());
  flights.forEach(({ landed }) => (landed.style.visibility = ''));
}

/** @param {Flight} flight */
function standIn({ from, to, landed }) {
  // A holder moves, since whatever is animated is styled again in every frame, with its shadow.
  const element = create('div', 'stand-in', create('i', 'match'));
  const top = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, length: from.length * 1.1, turn: to.turn * 0.4 };
  const path = [from, top, to].map(({ x, y, length, turn }) => ({
    transform: `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${length / from.length})`,
  }));
  setVariables(element, { length: `${from.length}px` });
  Object.assign(element.style, path[0]);
  find('.effects').append(element);
  landed.style.visibility = 'hidden';
  return { element, path };
}

function confetti() {
  const { x, y, width, height } = boardArea().getBoundingClientRect();
  for (let index = 0; index < 44; index++) {
    const piece = create('i', 'confetti');
    const [angle, reach] = [index * 2.4, (0.25 + scatter(index) * 0.45) * Math.max(width, height)];
    setVariables(piece, {
      x: `${x + width / 2}px`,
      y: `${y + height * 0.4}px`,
      across: `${Math.cos(angle) * reach}px`,
      down: `${Math.sin(angle) * reach * 0.8}px`,
      spin: `${(scatter(index + 50) - 0.5) * 1400}deg`,
    });
    piece.onanimationend = () => piece.remove();
    find('.effects').append(piece);
  }
}
