// Puts the page together, and connects it to the server.

import { createController } from './controller.js';
import { credentials, dropKey, dropLink } from './credentials.js';
import { find } from './dom.js';
import { draw, drawLabels } from './draw.js';
import { drawClock } from './draw-dock.js';
import { docks } from './draw-match.js';
import { effects } from './effects.js';
import { listen } from './input.js';
import { tabShelf } from './memory.js';
import { connect } from './socket.js';
import { sounds } from './sound.js';
import { initialState } from './state.js';
import { joinTelegram, showBackButton } from './telegram.js';
import { useColours, useInsets } from './theme.js';
import { release, upgrade } from './upgrade.js';
import { say, useWords } from './words.js';

const CLOCK_MILLIS = 200;
const TICKING_SECONDS = 4;

// Such a browser must not spend a personal link, which works only once.
if (document.documentElement.dataset.boot === 'too-old') throw new Error('This browser is too old for the table.');

const state = initialState();
let match = new URLSearchParams(location.search).get('match');
/** @type {number | undefined} */
let fuseSeconds;
/** Telegram can fold a Mini App away without hiding its document. */
let foldedAway = false;

const controller = createController(state, (request) => socket.request(request), effects, redraw, tabShelf);
const socket = connect(new URL('socket', import.meta.url).href.replace(/^http/, 'ws'), {
  hello: () => ({
    type: 'hello',
    ...credentials(),
    match,
    release,
    languages: navigator.languages.slice(0, 5),
  }),
  receive(message) {
    if (message.type === 'words') {
      useWords(message);
      drawLabels(message.language);
    } else if (message.type === 'outdated') {
      upgrade(message.release, state, {
        busy: socket.busy,
        leaving: () => controller.setVisible(false),
        stuck: () => controller.notify(say('table.outdated')),
      });
    } else if (message.type === 'denied') {
      if (!message.retry) dropLink();
      state.denied = message.text;
      redraw();
    } else if (message.type === 'notice') {
      controller.notify(message.text);
    } else if (message.type === 'home' || message.type === 'scene') {
      dropLink();
      keepPlace(message.type === 'home' ? '' : message.match);
      controller.receive(message);
    }
  },
  lost() {
    state.connected = false;
    redraw();
  },
});

listen(state, controller, redraw);
find('.account button').addEventListener('click', () => {
  dropKey();
  void socket.request({ type: 'signOut' });
});
joinTelegram({
  theme: useColours,
  insets: useInsets,
  back: () => void controller.open(''),
  visible(inView) {
    foldedAway = !inView;
    noteVisibility();
  },
});
noteVisibility();
setInterval(drawClocks, CLOCK_MILLIS);
addEventListener('online', socket.check);
document.addEventListener('visibilitychange', noteVisibility);
// A second personal link differs from the first only in its fragment, which alone would not load the page again.
addEventListener('hashchange', () => location.reload());
document.documentElement.dataset.boot = 'started';

function noteVisibility() {
  const inView = !document.hidden && !foldedAway;
  if (inView) socket.check();
  controller.setVisible(inView);
}

function redraw() {
  draw(state);
  drawClocks();
}

function drawClocks() {
  const seconds = docks.map((dock) => drawClock(dock, state)).find(Boolean) ?? undefined;
  if (seconds && seconds !== fuseSeconds && seconds <= TICKING_SECONDS) sounds.tick(12 - seconds);
  fuseSeconds = seconds;
}

/** Writes the match into the address, for a reload. @param {string} shown */
function keepPlace(shown) {
  if (!(state.scene ?? state.home) || shown !== match) showBackButton(shown !== '');
  if (shown === match) return;
  match = shown;
  const address = new URL(location.href);
  address.searchParams.set('match', match);
  history.replaceState(history.state, '', address);
}
