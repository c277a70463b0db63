// Puts the page together, and connects it to the server.

import { createRouter, deliver, placeOf } from './router.js';
import { followBack, placeInAddress, writeAddress } from './shared/back.js';
import { createBanner } from './shared/banner.js';
import { credentials, invitedPlace, takeCredentials } from './shared/credentials.js';
import { around } from './shared/dom.js';
import { keepFocus } from './shared/focus.js';
import { listenToMenu } from './shared/menu.js';
import { drawMessages, listenToMessages } from './shared/messages.js';
import { loadPreferences } from './shared/preferences.js';
import { createSession } from './shared/session.js';
import { guardPresses } from './shared/settle.js';
import { connect } from './shared/socket.js';
import { signalRefusal, unlockSound } from './shared/sound.js';
import { inTelegram, joinTelegram } from './shared/telegram.js';
import { followSystemTheme, useColours, useInsets } from './shared/theme.js';
import { createUpgrade } from './shared/upgrade.js';
import { drawLabels, useWords } from './shared/words.js';

/** @import { Handlers } from './protocol.js' */

const TICK_MILLIS = 200;

/** @type {{isTooOld: () => boolean, started: () => void, awaitFiles: <T>(files: Promise<T>) => Promise<T | null>}} */
const boot = Reflect.get(window, 'boot');
// Such a browser must not spend a personal link, which works only once.
if (boot.isTooOld()) throw new Error('This browser is too old for the table.');

takeCredentials();
loadPreferences();
followSystemTheme();
unlockSound();
guardPresses();
keepFocus();

/** What a hello asks for. */
let place = placeInAddress();
/** Telegram can fold a Mini App away without hiding its document. */
let foldedAway = false;
let drawDue = 0;

const session = createSession((request) => socket.request(request), draw, drawSoon, signalRefusal);
const router = createRouter(session, boot.awaitFiles);
const banner = createBanner(session, router);
const back = followBack(session, router, banner.hasAgenda);
const upgrade = createUpgrade(session, router, () => socket.busy(), setVisible);

/** The messages that count on every screen. @type {Handlers} */
const everywhere = {
  words(words) {
    useWords(words);
    document.documentElement.lang = words.language;
    drawLabels();
  },
  outdated: ({ release }) => upgrade.to(release),
  notice: ({ text }) => session.notify(text),
  suggestion: ({ match }) => banner.suggest(match),
  agenda: ({ matches }) => banner.list(matches),
  home: ({ matches }) => banner.list(matches),
  visitor: ({ matches }) => banner.list(matches),
};

const socket = connect(new URL('socket', import.meta.url).href.replace(/^http/, 'ws'), {
  hello: () => ({
    type: 'hello',
    ...credentials(),
    match: invitedPlace() ?? place,
    release: upgrade.release,
    languages: navigator.languages.slice(0, 5),
  }),
  admits: (message) => placeOf(message) !== undefined,
  async receive(message) {
    place = placeOf(message) ?? place;
    if (router.isFirstVisit(message)) {
      // If its files fail, or would be another release's, a reload opens the screen.
      writeAddress(place ?? '');
      if (upgrade.reloadIfDue()) return;
    }
    deliver(everywhere, message);
    await router.receive(message);
    drawSoon();
  },
  lost() {
    session.connected = false;
    draw();
  },
});

listenToMenu(draw);
listenToMessages(session);
addEventListener('click', (event) => {
  const wanted = around(event, '[data-match]')?.dataset.match;
  if (wanted !== undefined) void session.open(wanted);
});
// Telegram's desktop apps raise a window that was never hidden.
if (inTelegram()) addEventListener('focus', banner.raised);
joinTelegram({
  theme: useColours,
  insets: useInsets,
  back: back.goUp,
  visible(inView) {
    foldedAway = !inView;
    noteVisibility();
  },
});
noteVisibility();
setInterval(() => router.screen.tick?.(), TICK_MILLIS);
addEventListener('online', socket.check);
document.addEventListener('visibilitychange', noteVisibility);
// A second personal link differs from the first only in its fragment, which alone would not load the page again.
addEventListener('hashchange', () => location.reload());
boot.started();

function noteVisibility() {
  const inView = !document.hidden && !foldedAway;
  if (inView) socket.check();
  if (inView && inTelegram()) banner.raised();
  setVisible(inView);
}

/** @param {boolean} inView */
function setVisible(inView) {
  if (session.visible === inView) return;
  session.visible = inView;
  router.screen.visibilityChanged?.();
}

/** A move brings several messages at once, and one drawing will do for them. A hidden page gets no frames. */
function drawSoon() {
  if (document.hidden) draw();
  else drawDue ||= requestAnimationFrame(draw);
}

function draw() {
  cancelAnimationFrame(drawDue);
  drawDue = 0;
  const { screen } = router;
  session.hasHome = banner.hasAgenda();
  document.body.classList.toggle('waiting', session.waiting);
  drawMessages(session, screen);
  screen.draw();
  banner.draw();
  back.update();
  screen.tick?.();
}
