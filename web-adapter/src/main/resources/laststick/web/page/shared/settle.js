// Keeps a press from doing what was not meant. A button that has just appeared, moved or changed its meaning ignores
// every press that begins before it has stood still for half a second. This watches the document, so it holds on every screen.
//
// A button's meaning is its `data-meaning`, or else its words. One with `data-at-once` is never held back.

import { around, find, findAll, isShowing, setAttributes, watchLayout } from './dom.js';

/**
 * A meaning in a place. It outlives its element, so a list that is drawn again unchanged stays settled.
 *
 * @typedef {{meaning: string, box: Box, settledAt: number}} Spot
 */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

const SETTLE_MILLIS = 500;
/** A click this soon after a pointer or a key was raised belongs to that press. */
export const CLICK_MILLIS = 400;
const SLACK_PIXELS = 8;

/** @type {Map<HTMLElement, Spot>} */
let spots = new Map();

export function guardPresses() {
  watchLayout(['hidden', 'open', 'class', 'data-meaning', 'data-at-once'], survey);
  addEventListener('resize', survey);

  let press = { began: 0, ended: -Infinity };
  const begin = () => (press = { began: performance.now(), ended: Infinity });
  const end = () => (press.ended = Math.min(press.ended, performance.now()));
  addEventListener('pointerdown', begin, true);
  ['pointerup', 'pointercancel', 'keyup'].forEach((type) => addEventListener(type, end, true));
  addEventListener(
    'keydown',
    (event) => {
      if (!event.repeat) begin();
      else if (event.key === 'Enter') swallow(event);
    },
    true,
  );
  addEventListener(
    'click',
    (event) => {
      const button = around(event, 'button');
      const spot = button && spots.get(button);
      // A screen reader may click with no press.
      const began = performance.now() - press.ended < CLICK_MILLIS ? press.began : performance.now();
      press.ended = -Infinity;
      if (spot && began < spot.settledAt) swallow(event);
    },
    true,
  );
}

/** Takes the place of `aria-disabled`, which also marks a button that is settling. @param {HTMLElement} button @param {boolean} enabled */
export function setEnabled(button, enabled) {
  button.toggleAttribute('data-off', !enabled);
  mark(button);
}

function survey() {
  const before = spots;
  spots = new Map();
  for (const button of findAll('button:not(.stick)', find('dialog[open]') ?? document).filter(isShowing)) {
    const { meaning: given, match, atOnce } = button.dataset;
    const meaning = `${match} ${given ?? button.getAttribute('aria-label') ?? button.textContent}`;
    const box = boxOf(button);
    const known = [...before.values()].find((spot) => spot.meaning === meaning && covers(spot.box, box));
    const spot = Object.assign(known ?? { meaning, settledAt: Infinity }, { box });
    if (atOnce !== undefined) spot.settledAt = -Infinity;
    else if (!known) setTimeout(settle, SETTLE_MILLIS, spot);
    spots.set(button, spot);
  }
  [...before.keys(), ...spots.keys()].forEach(mark);
}

/** @param {Spot} spot */
function settle(spot) {
  spot.settledAt = Math.min(spot.settledAt, performance.now());
  [...spots.keys()].forEach(mark);
}

/** With `data-settling` the style sheets leave a button's looks alone, so that it does not flicker. @param {HTMLElement} button */
function mark(button) {
  const off = button.hasAttribute('data-off');
  const settling = !off && spots.get(button)?.settledAt === Infinity;
  button.toggleAttribute('data-settling', settling);
  setAttributes(button, { 'aria-disabled': off || settling });
}

/** Where the layout has put it, whatever scrolling and animations do. @param {HTMLElement} element @returns {Box} */
function boxOf(element) {
  let [left, top] = [0, 0];
  for (let each = /** @type {Element | null} */ (element); each instanceof HTMLElement; each = each.offsetParent) {
    left += each.offsetLeft;
    top += each.offsetTop;
  }
  return { left, top, right: left + element.offsetWidth, bottom: top + element.offsetHeight };
}

/** @param {Box} old @param {Box} box */
const covers = (old, box) =>
  Math.max(old.left - box.left, old.top - box.top, box.right - old.right, box.bottom - old.bottom) <= SLACK_PIXELS;

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
