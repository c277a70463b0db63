// Offers another match, a challenge or a rematch on whichever screen is open. It lies over the middle of the top bar,
// where there is no button, and moves nothing.

import { create, find, setAttributes, setText } from './dom.js';
import { say } from './words.js';

/** @import { Entry } from '../protocol.js' */
/** @import { Screen } from '../router.js' */
/** @import { Session } from './session.js' */

/** @typedef {{title: string, note: string, follow: () => unknown, dismiss?: () => void}} Offer */

const CALLS = {
  ready: 'table.awaits_ready',
  challenge: 'table.challenges',
  rematch: 'table.awaits_rematch',
  turn: 'table.your_turn',
};

/** What an entry asks of the viewer, if anything. @param {Entry} entry */
export const callOf = ({ awaits }) => (awaits === 'nothing' || awaits === 'watching' ? '' : say(CALLS[awaits]));

/** @param {Session} session @param {{screen: Screen}} router */
export function createBanner(session, router) {
  const [title, note] = [create('b', 'clipped'), create('small', 'clipped')];
  const [follow, close] = [create('button', 'follow', title, note), create('button', 'dismiss', '×')];
  const banner = create('div', 'banner', follow, close);
  const region = create('div', '', banner);
  setAttributes(region, { class: 'banner-place', 'aria-live': 'polite' });

  /** @type {Entry[] | null} The person's matches and challenges, the most urgent first. */
  let agenda = null;
  /** @type {Set<string>} Those of them that are on offer. */
  let offered = new Set();
  /** @type {Entry | null} What the server suggests, which need not be among them. */
  let suggested = null;
  let shown = '';

  /** @param {Entry[]} entries */
  function list(entries) {
    const calls = (/** @type {Entry} */ { awaits }) => awaits === 'ready' || awaits === 'challenge';
    const isNew = (/** @type {Entry} */ entry) =>
      agenda ? entry.id !== shown && !agenda.some(({ id }) => id === entry.id) : calls(entry);
    offered = new Set(entries.filter((entry) => offered.has(entry.id) || isNew(entry)).map(({ id }) => id));
    agenda = entries;
  }

  /** @returns {Offer | null} */
  function offer() {
    const own = router.screen.offer?.();
    if (own) return own;
    const entries = suggested
      ? [suggested]
      : (agenda ?? []).filter(({ id, awaits }) => offered.has(id) && awaits !== 'watching');
    const [first] = entries;
    if (!first) return null;
    const several = entries.length > 1 && first.awaits !== 'ready' && first.awaits !== 'challenge';
    if (several)
      return { title: say('table.other_matches', entries.length), note: say('table.home'), follow: showList };
    return {
      title: `${first.title} ${first.score}`.trim(),
      note: callOf(first) || (first.awaits === 'watching' ? first.rules : say('table.open_match')),
      follow: first.awaits === 'challenge' ? showList : () => session.open(first.id),
    };
  }

  async function showList() {
    if (shown) await session.open('');
    find('.unfinished').scrollIntoView({ block: 'nearest' });
  }

  function withdraw() {
    offered.clear();
    suggested = null;
    draw();
  }

  function draw() {
    const now = router.screen.trail?.().at(-1) ?? '';
    offered.delete(now);
    if (suggested?.id === now || (shown !== now && now !== '')) suggested = null;
    shown = now;
    const bar = find('.bar', router.screen.root);
    if (region.parentElement !== bar) bar?.append(region);
    const current = offer();
    banner.hidden = !current;
    setText(title, current?.title ?? '');
    setText(note, current?.note ?? '');
    setAttributes(close, { 'aria-label': say('table.close') });
  }

  follow.addEventListener('click', () => {
    void offer()?.follow();
    withdraw();
  });
  close.addEventListener('click', () => {
    offer()?.dismiss?.();
    withdraw();
  });

  return {
    draw,
    list,
    /** Only a page that is signed in is sent one, and so has a Home. */
    hasAgenda: () => agenda !== null,
    /** @param {Entry} entry */
    suggest: (entry) => void (suggested = entry),
    /** Telegram does not say which match's button has raised the page, so all the others are offered. */
    raised() {
      if (shown) agenda?.forEach(({ id }) => offered.add(id));
      draw();
    },
  };
}
