// Shows the screen that the server's latest message asks for, and loads it the first time.

import { createEntry } from './entry/screen.js';
import { dropInvitation, dropLink } from './shared/credentials.js';

/** @import { ByType, FromServer, Handlers } from './protocol.js' */
/** @import { Offer } from './shared/banner.js' */
/** @import { Session } from './shared/session.js' */

/** Each screen, by the type of the message that opens it. @type {{[Type in keyof ByType]?: Route<ByType[Type]>}} */
const SCREENS = {
  home: { load: () => import('./home/screen.js'), place: () => '' },
  puzzle: { load: () => import('./puzzle/screen.js'), place: () => 'puzzle' },
  share: { load: () => import('./share/screen.js'), place: ({ place }) => place },
  record: { load: () => import('./record/screen.js'), place: () => 'record' },
  leaderboard: { load: () => import('./leaderboard/screen.js'), place: ({ place }) => place },
  bracket: { load: () => import('./bracket/screen.js'), place: ({ place }) => place },
  game: { load: () => import('./game/screen.js'), place: ({ scene }) => scene.id },
  invite: { load: () => import('./friend/invite.js'), place: ({ place }) => place },
  join: { load: () => import('./friend/join.js'), place: ({ place }) => place },
  invited: { load: () => import('./friend/invited.js'), place: () => 'visit' },
  visitor: { load: () => import('./friend/visitor.js'), place: () => '' },
  signup: { load: () => import('./party/screen.js'), place: ({ id }) => id },
  rush: { load: () => import('./rush/screen.js'), place: ({ intro }) => (intro.dare ? `rush-${intro.dare}` : 'rush') },
  dare: { load: () => import('./friend/dare.js'), place: ({ place }) => place },
  run: { load: () => import('./run/screen.js'), place: ({ scene }) => scene.id },
  learn: { load: () => import('./learn/screen.js'), place: () => 'learn' },
  lesson: {
    load: () => import('./lesson/screen.js'),
    place: ({ exercise: { code, answer } }) => `learn-${code}${answer ? `-${answer.code}` : ''}`,
  },
};

/**
 * @template Message
 * @typedef {object} Route
 * @property {() => Promise<{createScreen: CreateScreen}>} load
 * @property {(message: Message) => string} place What the address keeps, and what `open` or a hello names to come back here.
 */

/** @typedef {(session: Session, preload: (type: FromServer['type']) => void) => Promise<Screen>} CreateScreen */

/**
 * @typedef {object} Screen
 * @property {HTMLElement} root
 * @property {Handlers} on The messages that it takes while it is showing.
 * @property {() => void} draw Runs after every change, so it patches what is there.
 * @property {() => string[]} [trail] The places from below Home down to this one, which Back retraces. A view inside the
 *   screen, such as Review, repeats its place. Only the entry screen has no trail.
 * @property {() => void} [closeView] Back was pressed in such a view.
 * @property {() => void} [leave] Another screen takes its place.
 * @property {() => void} [tick] Runs five times a second, for clocks.
 * @property {() => void} [visibilityChanged]
 * @property {() => boolean} [isInUse] Whether a reload would cost the player something.
 * @property {() => Offer | null} [offer] What it wants in the banner.
 */

/** Undefined unless the message opens a screen. @param {FromServer} message */
export const placeOf = (message) => SCREENS[message.type]?.place(/** @type {never} */ (message));

/** @param {Handlers} handlers @param {FromServer} message */
export const deliver = (handlers, message) => handlers[message.type]?.(/** @type {never} */ (message));

/** @param {Session} session @param {(screen: Promise<Screen>) => Promise<Screen | null>} awaitFiles Null if they did not come. */
export function createRouter(session, awaitFiles) {
  const entry = createEntry();
  /** @type {Map<string, Promise<Screen>>} */
  const screens = new Map();
  /** The types whose screens have been on show, so that all their files are here. */
  const shown = new Set();
  const isFirstVisit = (/** @type {FromServer} */ { type }) => type in SCREENS && !shown.has(type);
  const router = { screen: entry, receive, isFirstVisit };

  /** @param {FromServer['type']} type */
  function load(type) {
    const screen =
      screens.get(type) ?? SCREENS[type]?.load().then(({ createScreen }) => createScreen(session, preload));
    if (screen) screens.set(type, screen);
    return screen;
  }

  /** A failure is dealt with when the screen is opened. @param {FromServer['type']} type */
  const preload = (type) => void load(type)?.catch(console.info);

  /** @param {Screen} screen */
  function show(screen) {
    if (screen === router.screen) return;
    session.cameFrom = router.screen.trail?.() ?? [];
    router.screen.leave?.();
    router.screen.root.hidden = true;
    screen.root.hidden = false;
    router.screen = screen;
    session.notice = null;
  }

  /** @param {FromServer} message */
  async function receive(message) {
    const wanted = load(message.type);
    if (wanted) {
      dropLink();
      if (message.type !== 'invited') dropInvitation();
      const screen = await awaitFiles(wanted);
      if (screen) shown.add(message.type);
      show(screen ?? entry);
      session.admit();
    } else if (message.type === 'denied') {
      show(entry);
    }
    deliver(router.screen.on, message);
  }

  return router;
}
