// Makes Back go one screen up: from Review to its match, and from a match to Home.

import { keep } from './credentials.js';
import { showBackButton } from './telegram.js';

/** A frame shares its history with the app around it, which has a Back button of its own. */
const ownsHistory = parent === window;

/** How many of this page's history entries lie under the current one. @returns {number} */
const depthNow = () => history.state?.depth ?? 0;

/**
 * Keeps one history entry for each screen above the one that is showing, and the match in the address, for a reload.
 *
 * @param {object} page
 * @param {() => {match: string, depth: number} | null} page.place Null while no screen is showing.
 * @param {(match: string) => Promise<unknown>} page.open Shows a match outside Review, or Home.
 */
export function followBack({ place, open }) {
  /** Whether the history is catching up with the screen, or the screen with the history. */
  let moving = /** @type {'history' | 'screen' | null} */ (null);
  /** @type {boolean | undefined} */
  let buttonShown;

  function update() {
    const { match, depth } = place() ?? { match: null, depth: 0 };
    if (buttonShown !== depth > 0) showBackButton((buttonShown = depth > 0));
    if (match === null || moving) return;
    if (ownsHistory && depthNow() > depth) {
      moving = 'history';
      return history.go(depth - depthNow());
    }
    while (ownsHistory && depthNow() < depth) {
      writeAddress(depthNow() === 0 ? '' : match);
      history.pushState({ ...history.state, depth: depthNow() + 1 }, '');
    }
    writeAddress(match);
  }

  addEventListener('popstate', async () => {
    // A new link is about to load the page again.
    if (location.hash) return;
    // This entry may hold a link that has been spent since, or a key that has been dropped.
    keep({});
    const match = new URLSearchParams(location.search).get('match') ?? '';
    if (moving !== 'history') {
      // A refused page has no screen to go to, so it starts afresh at this address.
      if (!place()) return location.reload();
      moving = 'screen';
      await open(match);
    }
    moving = null;
    update();
  });
  return update;
}

/** @param {string} match Empty for Home. */
export function writeAddress(match) {
  const address = new URL(location.href);
  if (address.searchParams.get('match') === match) return;
  address.searchParams.set('match', match);
  history.replaceState(history.state, '', address);
}
