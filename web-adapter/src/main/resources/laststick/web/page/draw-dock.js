// Draws one player's end of the table: dish, name, score, token, clock and buttons.

import { now } from './clock.js';
import {
  copy,
  create,
  find,
  findAll,
  scatter,
  setAttributes,
  setChildCount,
  setFittedText,
  setText,
  setVariables,
} from './dom.js';
import { setEnabled } from './settle.js';
import { isEmpty, liftingSeat, rival, score, token } from './state.js';
import { say } from './words.js';

/** @import { Offer, Scene, Seat } from './protocol.js' */
/** @import { State } from './state.js' */

/** @typedef {{button: string, label: string, look: string, enabled: boolean, icon?: string, meaning?: string}} DockButton */

/** @param {HTMLElement} dock @param {State} state @param {Scene} scene @param {Seat} seat */
export function drawDock(dock, state, scene, seat) {
  const { board, acting, review } = state;
  const player = scene.players[seat];
  const won = score(scene, board, seat);
  const active = acting
    ? acting.kind === 'bot' && acting.seat === seat
    : scene.toAct === seat || scene.phase === 'racing';
  setAttributes(dock, { 'data-seat': seat, 'aria-label': player.name });
  dock.classList.toggle('active', active);
  dock.classList.toggle('thinking', active && player.level !== null);
  dock.classList.toggle('winner', !acting && !review && scene.winner === seat);
  dock.classList.toggle('starred', scene.lastWins);
  setFittedText(find('.name', dock), player.name, 13);
  setText(find('.level', dock), player.level ?? '');

  const pips = find('.pips', dock);
  setAttributes(pips, { 'aria-label': say('table.score', won) });
  setChildCount(pips, scene.boardsToWin, () => create('i', '')).forEach((pip, n) =>
    pip.classList.toggle('won', n < won),
  );

  const held = token(scene, board, seat);
  const own = scene.seats.includes(seat);
  const pass = find('.token', dock);
  setText(find('span', pass), say('button.pass'));
  pass.classList.toggle('hinted', !acting && active && scene.hint?.count === 0);
  setAttributes(pass, {
    'data-token': held,
    tabindex: own ? null : -1,
    'aria-label': say(own ? 'button.pass' : 'table.token'),
  });
  setEnabled(pass, !acting && !state.beaten && player.offers.includes('pass'));

  drawDish(find('.dish', dock), state, seat);
  const buttons = own || dock.classList.contains('near') ? buttonsFor(state, scene, seat) : null;
  find('.buttons', dock).hidden = !buttons;
  drawButtons(find('.buttons', dock), buttons ?? []);
}

/** @param {HTMLElement} dish @param {State} state @param {Seat} seat */
function drawDish(dish, { board, acting }, seat) {
  const count = board?.moves.reduce((sum, move) => sum + (move.seat === seat ? move.count : 0), 0) ?? 0;
  const tookLast = board !== null && isEmpty(board) && board.moves.at(-1)?.seat === seat;
  setAttributes(dish, { 'aria-label': say('table.dish', count) });
  setText(find('.count', dish), count ? `${count}` : '');
  setChildCount(find('.heap', dish), count, (index) => {
    const stick = create('i', 'match');
    const seed = index * 3 + (seat === 'red' ? 0 : 500);
    setVariables(stick, {
      turn: Math.round(35 + index * 47 + scatter(seed) * 30) % 360,
      x: scatter(seed + 1) - 0.5,
      y: scatter(seed + 2) - 0.5,
    });
    return stick;
  }).forEach((stick, index) => {
    const burnt = tookLast && index === count - 1;
    stick.classList.toggle('burnt', burnt);
    stick.classList.toggle('away', burnt && acting?.kind === 'flame');
  });
}

/** @param {State} state @param {Scene} scene @param {Seat} seat @returns {DockButton[]} */
function buttonsFor(state, scene, seat) {
  const { acting, review, lift, confirming } = state;
  const { offers } = scene.players[seat];
  const own = scene.seats.includes(seat);
  /** @type {(button: string, label: string, look?: string, enabled?: boolean, icon?: string) => DockButton} */
  const button = (button, label, look = '', enabled = true, icon) => ({ button, label, look, enabled, icon });
  /** @type {(offer: Offer, key: string, look?: string) => DockButton[]} */
  const ifOffered = (offer, key, look) => (offers.includes(offer) ? [button(offer, say(key), look)] : []);

  if (review) {
    return [
      button('done', say('table.close'), 'tool', true, 'close'),
      button('previous', say('button.back'), '', review.at > 0),
      button('following', say('button.next'), 'main', review.at < review.steps.length - 1),
    ];
  }
  if (scene.phase === 'over' && !acting) {
    return [
      ...(scene.boards.some(({ winner }) => winner)
        ? [button('review', say('button.review'), 'tool', true, 'review')]
        : []),
      ...(own ? scene.extras : []).map(({ extra, label }) => button(`extra:${extra}`, label, 'main')),
      ...ifOffered('easier', 'button.easier', ''),
      ...ifOffered('rematch', 'button.rematch', offers.includes('next') || offers.includes('duel') ? '' : 'main'),
      ...ifOffered('duel', 'button.duel', 'main'),
      ...ifOffered('next', 'button.next_level', 'main'),
    ];
  }
  if (!own) return [button('watching', say('table.watching'), 'caption', false, 'eye')];

  /** @type {(plain: DockButton) => DockButton} */
  const askingTwice = (plain) =>
    confirming?.seat === seat && confirming.button === plain.button
      ? { ...plain, look: `${plain.look} armed`, meaning: `${plain.button} for good` }
      : plain;
  const resign = askingTwice(button('resign', say('button.resign'), 'tool', offers.includes('resign'), 'flag'));
  if (scene.phase === 'gathering')
    return [resign, button('ready', say('button.ready'), 'main', offers.includes('ready'))];
  if (offers.includes('first') && !acting) {
    return [
      resign,
      ...ifOffered('first', 'button.i_start', 'main'),
      ...ifOffered('second', 'button.rival_starts', 'main'),
    ];
  }
  const helps =
    scene.hintPrice === null || scene.players[rival(seat)].level === null
      ? []
      : [
          button('undo', say('button.undo'), 'tool', !acting && offers.includes('undo'), 'undo'),
          button('hint', say('button.hint', scene.hintPrice), 'tool', !acting && offers.includes('hint'), 'hint'),
        ];
  const moving = scene.phase === 'racing' ? !acting : liftingSeat(state) === seat;
  const take =
    moving && lift
      ? button('take', say('table.take', lift.slots.length), 'main take loaded')
      : button('take', say('button.take'), 'main take', moving);
  const claim = ifOffered('claim', 'button.claim', 'main').map(askingTwice);
  take.meaning = scene.phase === 'racing' ? 'race' : 'take';
  return [resign, ...helps, ...claim, ...(claim.length > 0 && !moving ? [] : [take])];
}

/** Keeps the elements of buttons that stay, and so the focus. @param {HTMLElement} parent @param {DockButton[]} buttons */
function drawButtons(parent, buttons) {
  const present = new Map(findAll('button', parent).map((element) => [element.dataset.button, element]));
  present.forEach((element, name) => buttons.some(({ button }) => button === name) || element.remove());
  buttons.forEach(({ button, label, look, enabled, icon, meaning }, index) => {
    const element = present.get(button) ?? copy('button');
    if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
    setAttributes(element, { class: `button ${look}`, 'data-button': button, 'data-meaning': meaning ?? null });
    // Whoever has lifted sticks means to take them, and may be in a race.
    element.toggleAttribute('data-at-once', element.classList.contains('loaded'));
    setEnabled(element, enabled);
    setAttributes(find('use', element), { href: icon ? `#${icon}` : null });
    setText(find('span', element), label);
  });
}

/** Shows what is left of the mover's fuse or time limit. @param {HTMLElement} dock @param {State} state */
export function drawClock(dock, { scene, acting, receivedAt, connected }) {
  const mine = scene && !acting && connected && (scene.toAct ?? dock.dataset.seat) === dock.dataset.seat;
  const fuse = mine ? scene.fuse : null;
  const lit = typeof fuse?.leftMillis === 'number';
  const given = fuse ? (fuse.leftMillis ?? fuse.millis) : mine ? scene.limitMillis : null;
  const left = given === null ? null : Math.max(0, given - (fuse && !lit ? 0 : now() - receivedAt));
  const seconds = Math.ceil((left ?? 0) / 1000);
  const rope = find('.fuse', dock);
  rope.hidden = !fuse;
  if (fuse) setVariables(rope, { left: (left ?? 0) / fuse.millis });
  rope.classList.toggle('lit', lit);
  dock.classList.toggle('urgent', left !== null && seconds <= 4);
  setText(
    find('.clock', dock),
    left === null ? '' : `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`,
  );
  return lit ? seconds : null;
}
