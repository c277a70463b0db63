// Offers another match, a challenge or a rematch on whichever screen is open. It lies over the middle of the top bar,
// where there is no button, and moves nothing.

import { callOf } from './draw-agenda.js';
import { create, find, setAttributes, setText } from './dom.js';
import { rival } from './state.js';
import { say } from './words.js';

/** @import { Controller } from './controller.js' */
/** @import { Entry } from './protocol.js' */
/** @import { State } from './state.js' */

/** @param {State} state @param {Controller} controller */
export function createBanner(state, controller) {
  const [title, note] = [create('b', ''), create('small', '')];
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
  let rematchDismissedIn = '';

  /** @param {Entry[]} entries */
  function list(entries) {
    const calls = (/** @type {Entry} */ { awaits }) => awaits === 'ready' || awaits === 'challenge';
    const isNew = (/** @type {Entry} */ entry) =>
      agenda ? entry.id !== shown && !agenda.some(({ id }) => id === entry.id) : calls(entry);
    offered = new Set(entries.filter((entry) => offered.has(entry.id) || isNew(entry)).map(({ id }) => id));
    agenda = entries;
  }

  /** @returns {{title: string, note: string, act: () => unknown} | null} */
  function offer() {
    const { scene, review } = state;
    const seat = scene?.seats.length === 1 ? scene.seats[0] : undefined;
    if (scene && seat && review && scene.phase === 'over' && rematchDismissedIn !== scene.match) {
      const other = scene.players[rival(seat)];
      if (other.agreed && !scene.players[seat].agreed) {
        return { title: other.name, note: say('table.awaits_rematch'), act: () => controller.press(seat, 'done') };
      }
    }
    const entries = suggested ? [suggested] : (agenda ?? []).filter(({ id }) => offered.has(id));
    const [first] = entries;
    if (!first) return null;
    const several = entries.length > 1 && first.awaits !== 'ready' && first.awaits !== 'challenge';
    if (several) return { title: say('table.other_matches', entries.length), note: say('table.home'), act: showList };
    return {
      title: `${first.title} ${first.score}`.trim(),
      note: callOf(first) || say('table.open_match'),
      act: first.awaits === 'challenge' ? showList : () => controller.open(first.id),
    };
  }

  async function showList() {
    if (!state.home) await controller.open('');
    find('.unfinished').scrollIntoView({ block: 'nearest' });
  }

  function withdraw() {
    offered.clear();
    suggested = null;
    draw();
  }

  function draw() {
    const now = state.scene?.match ?? '';
    offered.delete(now);
    if (suggested?.id === now || (shown !== now && now !== '')) suggested = null;
    shown = now;
    const bar = find(state.scene ? '.match-screen .bar' : '.home-screen .bar');
    if (region.parentElement !== bar) bar.append(region);
    const current = offer();
    banner.hidden = !current;
    setText(title, current?.title ?? '');
    setText(note, current?.note ?? '');
    setAttributes(close, { 'aria-label': say('table.close') });
  }

  follow.addEventListener('click', () => {
    void offer()?.act();
    withdraw();
  });
  close.addEventListener('click', () => {
    if (state.review) rematchDismissedIn = shown;
    withdraw();
  });

  return {
    draw,
    list,
    /** @param {Entry} entry */
    suggest: (entry) => void (suggested = entry),
    /** Telegram does not say which match's button has raised the page, so all the others are offered. */
    raised() {
      if (state.scene) agenda?.forEach(({ id }) => offered.add(id));
      draw();
    },
  };
}
