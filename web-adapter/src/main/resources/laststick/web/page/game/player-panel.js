// Draws one player's end of the table: dish, name, score, token, clock and buttons.

import { asClock, now } from '../shared/clock.js';
import {
  copy,
  create,
  find,
  findAll,
  scatter,
  setAttributes,
  setChildCount,
  setChildren,
  setClasses,
  setFittedText,
  setText,
  setVariables,
} from '../shared/dom.js';
import { setEnabled } from '../shared/settle.js';
import { say, splitName } from '../shared/words.js';
import { buttonsFor } from './buttons.js';
import { isBot, isEmpty, isParty, nameOf, nearSeat, placeSeen, rival, score, token } from './state.js';

/** @import { Scene, Seat } from '../protocol.js' */
/** @import { Button } from './buttons.js' */
/** @import { Controller } from './controller.js' */
/** @import { State } from './state.js' */

export const seatPlayers = () => findAll('.player-panel').forEach((panel) => panel.prepend(copy('player')));

/** @param {Seat} seat */
export const panelOf = (seat) => find(`.player-panel[data-seat="${seat}"]`);

/** The viewer sits at the near end. A match's rival sits at the far one, and a party's others round it. @param {State} state @param {Scene} scene @param {Controller} controller */
export function drawPlayers(state, scene, controller) {
  const [near, far, party] = [nearSeat(scene), find('.far'), isParty(scene)];
  const others = party ? scene.seats.length - 1 : 0;
  find('.circle').hidden = !party;
  const makePanel = () => create('section', 'player-panel stack', copy('player'), create('div', 'buttons'));
  setChildCount(find('.circle'), others, makePanel).forEach((panel, index) => {
    setVariables(panel, { aside: (index / (others - 1)) * 2 - 1 });
    drawPlayerPanel(panel, state, scene, (near + 1 + index) % scene.seats.length, controller);
  });
  far.hidden = party;
  if (party) setAttributes(far, { 'data-seat': null });
  else drawPlayerPanel(far, state, scene, rival(near), controller);
  drawPlayerPanel(find('.near'), state, scene, near, controller);
}

/** @param {HTMLElement} panel @param {State} state @param {Scene} scene @param {Seat} seat @param {Controller} controller */
function drawPlayerPanel(panel, state, scene, seat, controller) {
  const { board, animation, review } = state;
  const won = score(scene, board, seat);
  const own = scene.own.includes(seat);
  const active = animation
    ? animation.kind === 'bot' && animation.seat === seat
    : scene.turn.mover === seat || scene.stage === 'racing';
  setAttributes(panel, { 'data-seat': seat, 'aria-label': nameOf(scene, seat) });
  const winner = !animation && !review && scene.winner === seat;
  setClasses(panel, { active, winner, thinking: active && isBot(scene, seat), starred: scene.rules.lastWins });
  const { mark, name, visitor } = splitName(nameOf(scene, seat), isParty(scene));
  const place = placeSeen(state, scene, seat);
  setClasses(panel, { out: place > 1 });
  setText(find('.mark', panel), mark);
  setFittedText(find('.name', panel), name, 13);
  setText(find('.level', panel), place > 0 ? say('table.party.place', place) : (scene.seats[seat]?.level ?? visitor));

  setAttributes(find('.pips', panel), { 'aria-label': say('table.score', won) });
  const pips = setChildCount(find('.pips', panel), scene.rules.boardsToWin, () => create('i', ''));
  pips.forEach((pip, index) => pip.classList.toggle('won', index < won));

  const coin = find('.token', panel);
  const pass = scene.actions.find(({ role, seats }) => role === 'pass' && own && seats.includes(seat));
  setText(find('span', coin), say('button.pass'));
  coin.classList.toggle('hinted', !animation && active && scene.turn.hint?.count === 0);
  setAttributes(coin, {
    'data-token': token(scene, board, seat),
    tabindex: own ? null : -1,
    'aria-label': say(own ? 'button.pass' : 'table.token'),
  });
  setPress(coin, pass && !animation && !state.beaten ? () => controller.choose(seat, pass) : undefined);

  drawDish(find('.dish', panel), state, seat);
  const hasButtons = own || panel.matches('.near');
  find('.buttons', panel).hidden = !hasButtons;
  drawButtons(find('.buttons', panel), hasButtons ? buttonsFor(state, scene, seat, controller) : []);
}

/** @param {HTMLElement} dish @param {State} state @param {Seat} seat */
function drawDish(dish, { board, animation }, seat) {
  const count = board?.moves.reduce((sum, move) => sum + (move.seat === seat ? move.count : 0), 0) ?? 0;
  const tookLast = board !== null && isEmpty(board) && board.moves.at(-1)?.seat === seat;
  setAttributes(dish, { 'aria-label': say('table.dish', count) });
  setText(find('.count', dish), count ? `${count}` : '');
  setChildCount(find('.heap', dish), count, (index) => {
    const stick = create('i', 'match');
    const seed = index * 3 + seat * 500;
    setVariables(stick, {
      turn: Math.round(35 + index * 47 + scatter(seed) * 30) % 360,
      x: scatter(seed + 1) - 0.5,
      y: scatter(seed + 2) - 0.5,
    });
    return stick;
  }).forEach((stick, index) => {
    const burnt = tookLast && index === count - 1;
    setClasses(stick, { burnt, away: burnt && animation?.kind === 'flame' });
  });
}

/** @param {HTMLElement} parent @param {Button[]} buttons */
function drawButtons(parent, buttons) {
  const make = () => copy('button');
  for (const [element, button] of setChildren(parent, buttons, ({ name }) => name, make)) {
    const { name, label, press, look = '', icon, meaning = null } = button;
    setAttributes(element, { class: `button ${look}`, 'data-button': name, 'data-meaning': meaning });
    // Whoever has lifted sticks means to take them, and may be in a race.
    element.toggleAttribute('data-at-once', element.matches('.loaded'));
    setPress(element, press);
    setAttributes(find('use', element), { href: icon ? `#${icon}` : null });
    setText(find('span', element), label);
  }
}

/** @param {HTMLElement} element @param {Button['press']} press */
function setPress(element, press) {
  setEnabled(element, Boolean(press));
  element.onclick = () => element.matches('[data-settling]') || void press?.();
}

/**
 * Shows what is left of the mover's fuse or time limit.
 *
 * @param {State} state @param {boolean} connected @returns {number | undefined} The seconds, if a fuse is lit.
 */
export function drawClocks({ scene, animation, receivedAt }, connected) {
  const turn = connected && !animation ? scene?.turn : undefined;
  const fuse = turn?.fuse;
  const lit = typeof fuse?.leftMillis === 'number';
  const given = fuse ? (fuse.leftMillis ?? fuse.millis) : (turn?.limitMillis ?? null);
  const left = Math.max(0, (given ?? 0) - (fuse && !lit ? 0 : now() - receivedAt));
  for (const panel of findAll('.player-panel')) {
    const timed = given !== null && (turn?.mover === null || `${turn?.mover}` === panel.dataset.seat);
    const rope = find('.fuse', panel);
    rope.hidden = !timed || !fuse;
    if (fuse) setVariables(rope, { left: left / fuse.millis });
    rope.classList.toggle('lit', lit);
    panel.classList.toggle('urgent', timed && left <= 4000);
    setText(find('.clock', panel), timed ? asClock(left) : '');
  }
  return lit ? Math.ceil(left / 1000) : undefined;
}
