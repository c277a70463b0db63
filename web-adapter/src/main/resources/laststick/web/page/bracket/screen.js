// A tournament's bracket, live: as many rounds as fit side by side, and the way to the others.

import { around, find, findAll, setAttributes, setVariables } from '../shared/dom.js';
import { loadMarkup } from '../shared/markup.js';
import { CHAMPION, drawBracket } from './draw.js';
import { ownPair, pairToShow, roundOf } from './tree.js';

/** @import { Bracket } from './tree.js' */

/**
 * Where the viewer is in a bracket.
 *
 * @typedef {object} View
 * @property {string} place
 * @property {number} first The round on the left.
 * @property {number} middle What is in the middle of the screen, from 0 at the top of the tree to 1 at its foot.
 * @property {number} pair The one that Tab stops at.
 */

const STORED_AS = 'last-stick bracket';
const COLUMN_REMS = 10.5;
const SWIPE_PIXELS = 60;

/** @type {import('../router.js').CreateScreen} */
export async function createScreen(session) {
  const root = await loadMarkup(import.meta.url, 'bracket.html', 'bracket.css');
  const [tabs, scroller, tree] = [find('nav', root), find('.bracket-scroller', root), find('.bracket-tree', root)];
  /** @type {Bracket | null} Null while another screen is showing. */
  let bracket = null;
  let view = recall();

  const buttonOf = (/** @type {number} */ pair) => find(`[data-meaning="${pair}"]`, tree);
  const middleOf = (/** @type {number} */ pair) => (pair + 0.5) / 2 ** roundOf(pair) - 1;

  function columns() {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    return Math.max(1, Math.floor(scroller.offsetWidth / rem / COLUMN_REMS));
  }

  function shown() {
    const length = Math.min(columns(), view.first - CHAMPION + 1);
    return Array.from({ length }, (_, column) => view.first - column);
  }

  /** It moves nothing, so news can come at any time. */
  function patch() {
    if (!bracket) return;
    const rounds = shown();
    setVariables(tree, { slots: 2 ** view.first });
    drawBracket(root, bracket, rounds);
    if (!rounds.includes(roundOf(view.pair)))
      view.pair = Math.floor(2 ** view.first * (1 + Math.min(view.middle, 0.999)));
    // One stop for Tab, or the keyboard would need a hundred presses to get past.
    for (const button of findAll('button', tree))
      setAttributes(button, { tabindex: button.dataset.meaning === `${view.pair}` ? 0 : -1 });
  }

  /** @param {Partial<View>} change */
  function moveTo(change) {
    const hadFocus = tree.contains(document.activeElement);
    Object.assign(view, change);
    patch();
    if (hadFocus) buttonOf(view.pair).focus({ preventScroll: true });
    scroller.scrollTop = view.middle * scroller.scrollHeight - scroller.clientHeight / 2;
    const tab = find('[aria-current=true]', tabs);
    tabs.scrollLeft = tab.offsetLeft - (tabs.clientWidth - tab.offsetWidth) / 2;
    remember(view);
  }

  /** Brings a pair to the middle, with earlier rounds on its left if there is room to spare. @param {number} pair */
  function centre(pair) {
    // The pair before is of most interest to someone who waits for its winner.
    const waits = columns() > 1 && bracket?.pairs[pair - 1]?.state === 'waiting';
    const wanted = Math.max(roundOf(pair) + (waits ? 1 : 0), columns() - 1 + CHAMPION);
    const first = Math.min(wanted, (bracket?.rounds.length ?? 1) - 1);
    moveTo({ first, pair, middle: middleOf(pair) });
  }

  /** @param {number} first */
  const turnTo = (first) => bracket?.rounds[first] !== undefined && moveTo({ first });

  /** @param {Bracket} message */
  function open(message) {
    const arrives = bracket?.place !== message.place;
    if (arrives) tree.replaceChildren();
    bracket = message;
    if (!arrives) return patch();
    if (view.place === message.place) moveTo({});
    else {
      view = { ...view, place: message.place };
      centre(pairToShow(message));
    }
    // What had the focus has gone with the screen before.
    if (session.cameFrom.length > 0) buttonOf(view.pair).focus({ preventScroll: true });
  }

  /** @param {import('./tree.js').Pairs} message */
  function pairs(message) {
    for (const pair of message.pairs) bracket?.pairs.splice(pair.number - 1, 1, pair);
    patch();
  }

  /** Up and down go along a round, and left and right along a player's path. @param {KeyboardEvent} event */
  function step(event) {
    const [from, top] = [view.pair, 2 ** roundOf(view.pair)];
    /** @type {Record<string, number>} */
    const steps = {
      ArrowUp: Math.max(from - 1, top),
      ArrowDown: Math.min(from + 1, 2 * top - 1),
      Home: top,
      End: 2 * top - 1,
      ArrowLeft: 2 * from,
      ArrowRight: Math.floor(from / 2),
    };
    const pair = steps[event.key];
    if (pair === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (!bracket?.pairs[pair - 1]) return;
    if (!shown().includes(roundOf(pair))) {
      moveTo({ first: view.first + roundOf(pair) - roundOf(from), pair, middle: middleOf(pair) });
    }
    buttonOf(pair).focus({ preventScroll: true });
    buttonOf(pair).scrollIntoView({ block: 'nearest' });
  }

  /** @param {Event} event */
  function notePair(event) {
    const button = around(event, 'button');
    if (!button) return;
    view.pair = Number(button.dataset.meaning);
    patch();
    remember(view);
  }

  tree.addEventListener('keydown', step);
  // Safari does not focus a button that is clicked.
  ['focusin', 'click'].forEach((type) => tree.addEventListener(type, notePair));
  tabs.onclick = (event) => turnTo(Number(around(event, 'button')?.dataset.key));
  find('[name=find]', root).onclick = () => {
    const own = bracket && ownPair(bracket);
    if (!own) return;
    centre(own.number);
    buttonOf(own.number).focus({ preventScroll: true });
  };
  scroller.onscroll = () => {
    // A short round cannot be scrolled as far as a long one, and passing through it must not lose the place.
    const { scrollTop, scrollHeight, clientHeight } = scroller;
    const meant = Math.max(0, Math.min(view.middle * scrollHeight - clientHeight / 2, scrollHeight - clientHeight));
    if (!bracket || Math.abs(scrollTop - meant) < 1) return;
    view.middle = (scrollTop + clientHeight / 2) / scrollHeight;
    remember(view);
  };
  onSwipe(scroller, (direction) => turnTo(view.first + direction));
  // Only a new width can change the columns. A notice changes the height, and must not move the tree.
  let width = 0;
  new ResizeObserver(() => {
    if (bracket && scroller.offsetWidth !== width) moveTo({});
    width = scroller.offsetWidth;
  }).observe(root);

  return {
    root,
    on: { bracket: open, pairs },
    draw() {},
    trail: () => [view.place],
    leave: () => void (bracket = null),
  };
}

/** @param {HTMLElement} element @param {(direction: number) => unknown} swiped With 1 for the right, and -1 for the left. */
function onSwipe(element, swiped) {
  let start = 0;
  element.onpointerdown = ({ clientX }) => (start = clientX);
  // A finger that scrolls is cancelled, and never comes up.
  element.onpointerup = ({ clientX, pointerType }) =>
    pointerType === 'touch' && Math.abs(clientX - start) > SWIPE_PIXELS && swiped(Math.sign(clientX - start));
}

/** @returns {View} */
function recall() {
  const none = { place: '', first: 0, middle: 0, pair: 1 };
  try {
    return { ...none, ...JSON.parse(sessionStorage.getItem(STORED_AS) ?? '{}') };
  } catch (error) {
    console.info('A reload will not keep the place in a bracket.', error);
    return none;
  }
}

/** @param {View} view */
function remember(view) {
  try {
    sessionStorage.setItem(STORED_AS, JSON.stringify(view));
  } catch {
    // The browser refuses storage, as `recall` has said.
  }
}
