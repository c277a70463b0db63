// Reloads a page that has outlived its release, at a moment when that costs the player nothing.

import { find } from './dom.js';
import { say } from './words.js';

/** @import { Screen } from '../router.js' */
/** @import { Session } from './session.js' */

const CHECK_MILLIS = 500;
/** A finger or key that was busy this recently may be about to do more. */
const QUIET_MILLIS = 2000;
/** Two servers of different releases behind one address must not keep a page reloading. */
const BETWEEN_RELOADS_MILLIS = 60_000;

/**
 * @param {Session} session @param {{screen: Screen}} router
 * @param {() => boolean} busy Whether a request would be lost. @param {(inView: boolean) => void} setVisible
 */
export function createUpgrade(session, router, busy, setVisible) {
  /** @type {{to: string, at: number} | undefined} The reload that led here, if there was one. */
  const last = history.state?.upgraded;
  /** @type {string | null} The server's release, while the page has yet to do something about it. */
  let due = null;
  let touchedAt = -Infinity;

  function reloadIfDue() {
    if (!due || last?.to === due || (last && Math.abs(Date.now() - last.at) < BETWEEN_RELOADS_MILLIS)) return false;
    setVisible(false);
    history.replaceState({ ...history.state, upgraded: { to: due, at: Date.now() } }, '');
    due = null;
    location.reload();
    return true;
  }

  function check() {
    const typing = find('dialog[open], input:not([type=radio]):focus');
    if (session.connected && last?.to === due) {
      // A reload has already failed to bring that release, as behind a stale cache.
      due = null;
      session.notify(say('table.outdated'));
    } else if (!busy() && !typing && performance.now() - touchedAt >= QUIET_MILLIS && !router.screen.isInUse?.()) {
      reloadIfDue();
    }
  }

  for (const type of ['pointerdown', 'pointerup', 'keydown']) {
    addEventListener(type, () => (touchedAt = performance.now()), true);
  }
  // Without a connection, the reload might find no server.
  setInterval(() => due && session.connected && check(), CHECK_MILLIS);
  return {
    /** The one that this page came from. */
    release: find('meta[name=release]').getAttribute('content') ?? '',
    reloadIfDue,
    /** @param {string} release */
    to(release) {
      due = release;
      check();
    },
  };
}
