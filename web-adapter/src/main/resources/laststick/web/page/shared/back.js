// Makes Back go one screen up: from a view such as Review to its screen, and from there towards Home.

import { keep } from './credentials.js';
import { showBackButton } from './telegram.js';

/** @import { Screen } from '../router.js' */
/** @import { Session } from './session.js' */

/** How many of this page's history entries lie under the current one. @returns {number} */
const depthNow = () => history.state?.depth ?? 0;

/**
 * Keeps one history entry for each place on the screen's trail, and the last in the address, for a reload.
 *
 * @param {Session} session @param {{screen: Screen}} router @param {() => boolean} hasHome An onlooker may have none.
 */
export function followBack(session, router, hasHome) {
  /** A frame shares its history with the app around it, which has a Back button of its own. */
  const ownsHistory = parent === window;
  /** Whether the history is catching up with the screen, or the screen with the history. */
  let moving = /** @type {'history' | 'screen' | null} */ (null);
  /** @type {boolean | undefined} */
  let buttonShown;

  const trail = () => (router.screen.trail ? [...(hasHome() ? [''] : []), ...router.screen.trail()] : []);

  /** @param {string} place */
  const open = (place) => (place === trail().at(-1) ? router.screen.closeView?.() : session.open(place));

  function update() {
    const places = trail();
    const depth = places.length - 1;
    if (buttonShown !== depth > 0) showBackButton((buttonShown = depth > 0));
    if (depth < 0 || moving) return;
    if (ownsHistory && depthNow() > depth) {
      moving = 'history';
      return history.go(depth - depthNow());
    }
    while (ownsHistory && depthNow() < depth) {
      writeAddress(places[depthNow()] ?? '');
      history.pushState({ ...history.state, depth: depthNow() + 1 }, '');
    }
    writeAddress(places[depth] ?? '');
  }

  addEventListener('popstate', async () => {
    // A new link is about to load the page again.
    if (location.hash) return;
    // This entry may hold a link that has been spent since, or a key that has been dropped.
    keep({});
    if (moving !== 'history') {
      // A refused page has no screen to go to, so it starts afresh at this address.
      if (!router.screen.trail) return location.reload();
      moving = 'screen';
      await open(placeInAddress() ?? '');
    }
    moving = null;
    update();
  });
  return { update, goUp: () => void open(trail().at(-2) ?? '') };
}

export const placeInAddress = () => new URLSearchParams(location.search).get('match');

/** @param {string} place Empty for Home. */
export function writeAddress(place) {
  if (placeInAddress() === place) return;
  const address = new URL(location.href);
  address.searchParams.set('match', place);
  history.replaceState(history.state, '', address);
}
