// Puts the page together, and connects it to the server.

import { followBack } from './back.js';
import { createBanner } from './banner.js';
import { createController } from './controller.js';
import { credentials, dropKey, dropLink } from './credentials.js';
import { around, find } from './dom.js';
import { draw, drawLabels } from './draw.js';
import { drawAgendaClocks } from './draw-agenda.js';
import { drawClock } from './draw-dock.js';
import { docks } from './draw-match.js';
import { effects } from './effects.js';
import { listen } from './input.js';
import { tabShelf } from './memory.js';
import { connect } from './socket.js';
import { prefer, preferences } from './preferences.js';
import { sounds } from './sound.js';
import { initialState, nearSeat } from './state.js';
import { inTelegram, joinTelegram } from './telegram.js';
import { useColours, useInsets } from './theme.js';
import { release, upgrade } from './upgrade.js';
import { drawWaysOut } from './ways-out.js';
import { say, useWords } from './words.js';

const CLOCK_MILLIS = 200;
const TICKING_SECONDS = 4;

// Such a browser must not spend a personal link, which works only once.
if (Reflect.get(window, 'isTooOld')()) throw new Error('This browser is too old for the table.');

const state = initialState();
let match = new URLSearchParams(location.search).get('match');
/** @type {number | undefined} */
let fuseSeconds;
/** Telegram can fold a Mini App away without hiding its document. */
let foldedAway = false;
/** An onlooker who is not signed in has none. */
let hasHome = false;

const controller = createController(state, send, effects, redraw, tabShelf);
const banner = createBanner(state, controller);
const keepPlace = followBack({ place, open });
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
      drawWaysOut(message);
      redraw();
    } else if (message.type === 'notice') {
      controller.notify(message.text);
    } else if (message.type === 'suggestion') {
      banner.suggest(message.match);
      redraw();
    } else if (message.type === 'agenda') {
      noteAgenda(message.matches);
      redraw();
    } else if (message.type === 'home' && state.home && state.connected) {
      // Only the list is news, so a notice stays.
      noteAgenda(message.matches);
      state.home = message;
      redraw();
    } else if (message.type === 'home' || message.type === 'scene') {
      dropLink();
      if (message.type === 'home') noteAgenda(message.matches);
      match = message.type === 'home' ? '' : message.match;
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
find('.unfinished').addEventListener('click', (event) => {
  const { answer, challenge = '', step } = around(event, '[data-answer]')?.dataset ?? {};
  if (answer === 'accept' || answer === 'decline') void controller.answer(answer, challenge, Number(step));
});
// Telegram's desktop apps raise a window that was never hidden.
if (inTelegram) addEventListener('focus', banner.raised);
joinTelegram({
  theme: useColours,
  insets: useInsets,
  back: () => void open(state.review && match ? match : ''),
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
  if (inView && inTelegram) banner.raised();
  controller.setVisible(inView);
}

function redraw() {
  draw(state);
  banner.draw();
  keepPlace();
  drawClocks();
}

function drawClocks() {
  const seconds = docks.map((dock) => drawClock(dock, state)).find(Boolean) ?? undefined;
  if (seconds && seconds !== fuseSeconds && seconds <= TICKING_SECONDS) sounds.tick(12 - seconds);
  fuseSeconds = seconds;
  if (state.home) drawAgendaClocks();
}

/** @param {Parameters<typeof socket.request>[0]} request @returns {Promise<import('./protocol.js').Answer>} */
async function send(request) {
  const answer = await socket.request(request);
  const changesLevel = request.type === 'act' && (request.action === 'next' || request.action === 'easier');
  // The new match's scene has come before the answer.
  if (changesLevel && answer.done && state.scene)
    prefer({ options: { ...preferences.options, level: state.scene.level } });
  return answer;
}

/** @param {import('./protocol.js').Entry[]} entries */
function noteAgenda(entries) {
  hasHome = true;
  banner.list(entries);
}

function place() {
  const { scene, home, review, denied } = state;
  if (denied !== null || !(scene ?? home)) return null;
  return { match: scene?.match ?? '', depth: Number(Boolean(scene) && hasHome) + Number(review !== null) };
}

/** Shows a match outside Review, or Home. @param {string} wanted */
async function open(wanted) {
  const { scene, review } = state;
  if (wanted !== (scene?.match ?? '')) await controller.open(wanted);
  else if (scene && review) await controller.press(nearSeat(scene), 'done');
}
