// A clock that never runs backwards, and counts the time that a phone sleeps, which `performance.now()` may not.

/** The two clocks are rounded differently, so a smaller gap between them is no sleep. */
const SHORTEST_SLEEP_MILLIS = 250;

let slept = 0;
let lead = Date.now() - performance.now();

/** In milliseconds, from no particular moment. */
export function now() {
  const awake = performance.now();
  const gained = Date.now() - awake - lead;
  lead += gained;
  if (gained >= SHORTEST_SLEEP_MILLIS) slept += gained;
  return awake + slept;
}

/** As `1:05`, or above an hour `23:59:05`. @param {number} millis */
export function asClock(millis) {
  const seconds = Math.max(0, Math.ceil(millis / 1000));
  const twoDigits = (/** @type {number} */ count) => `${count % 60}`.padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return `${minutes > 60 ? `${Math.floor(minutes / 60)}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds)}`;
}
