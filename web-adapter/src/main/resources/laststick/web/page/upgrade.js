// Reloads a page that has outlived its release, at a moment when that costs the player nothing.

/** @import { State } from './state.js' */

const LOOK_MILLIS = 500;
/** A finger or key that was busy this recently may be about to do more. */
const QUIET_MILLIS = 2000;
/** Two servers of different releases behind one address must not keep a page reloading. */
const BETWEEN_RELOADS_MILLIS = 60_000;

/** The release that this page came from. */
export const release = document.querySelector('meta[name=release]')?.getAttribute('content') ?? '';

/** @type {{to: string, at: number} | undefined} The reload that led here, if there was one. */
const last = history.state?.upgraded;
let touchedAt = -Infinity;
let looking = 0;

for (const type of ['pointerdown', 'pointerup', 'keydown']) {
  addEventListener(type, () => (touchedAt = performance.now()), true);
}

/**
 * @param {string} to The server's release.
 * @param {State} state
 * @param {object} page
 * @param {() => boolean} page.busy Whether a request would be lost.
 * @param {() => void} page.leaving
 * @param {() => void} page.stuck Called if a reload has already failed to bring that release, as behind a stale cache.
 */
export function upgrade(to, state, { busy, leaving, stuck }) {
  function look() {
    if (last?.to === to) {
      if (!state.connected) return;
      clearInterval(looking);
      stuck();
    } else if (!busy() && isHarmless(state) && !(last && Math.abs(Date.now() - last.at) < BETWEEN_RELOADS_MILLIS)) {
      clearInterval(looking);
      leaving();
      history.replaceState({ ...history.state, upgraded: { to, at: Date.now() } }, '');
      location.reload();
    }
  }
  clearInterval(looking);
  // Without a connection, the reload might find no server.
  looking = setInterval(() => state.connected && look(), LOOK_MILLIS);
  look();
}

/** @param {State} state */
function isHarmless({ connected, scene, lift, acting, review }) {
  const inUse = lift || acting || review || document.querySelector('dialog[open], input:not([type=radio]):focus');
  if (inUse || performance.now() - touchedAt < QUIET_MILLIS) return false;
  // A server that has just come back lights no fuse until the page has shown the turn again.
  if (!connected || !scene || scene.seats.length === 0) return true;
  const burning = scene.fuse && scene.seats.some((seat) => seat === scene.toAct);
  return !burning && scene.phase !== 'preparing' && scene.phase !== 'racing';
}
