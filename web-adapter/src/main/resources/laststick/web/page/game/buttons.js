// Picks the buttons of a player's panel: the scene's actions, and the page's own for Take and Review.

import { say } from '../shared/words.js';
import { liftingSeat, placeSeen } from './state.js';

/** @import { Action, Scene, Seat } from '../protocol.js' */
/** @import { Controller } from './controller.js' */
/** @import { State } from './state.js' */

/**
 * @typedef {object} Button
 * @property {string} name
 * @property {string} label
 * @property {() => unknown} [press] Without one it is off.
 * @property {string} [look] Its classes.
 * @property {string} [icon]
 * @property {string} [meaning] For settle.js, where the label does not say it.
 */

/** @type {Record<Action['role'], Partial<Button>>} */
const LOOKS = {
  review: { look: 'tool', icon: 'review' },
  resign: { look: 'tool', icon: 'flag' },
  aid: { look: 'tool' },
  claim: { look: 'main' },
  main: { look: 'main' },
  again: { look: 'main' },
  place: { look: 'main' },
  above: { look: 'main' },
  onward: { look: 'main' },
  minor: {},
  pass: {},
};

/** @param {State} state @param {Scene} scene @param {Seat} seat @param {Controller} controller @returns {Button[]} */
export function buttonsFor(state, scene, seat, controller) {
  const { animation, review, lift, confirming } = state;
  if (review) return reviewButtons(review, controller);
  const ended = scene.stage === 'over' && !animation;
  const own = scene.own.includes(seat);
  if (!ended && (!own || placeSeen(state, scene, seat) > 0)) {
    const label = say(own ? 'table.party.watch_on' : 'table.watching');
    return [{ name: 'watching', label, look: 'caption', icon: 'eye' }];
  }

  /** @param {Action} action @returns {Button} */
  function button(action) {
    const { code, label, role, seats } = action;
    const on =
      ['review', 'place', 'above', 'onward'].includes(role) ||
      (own && seats.includes(seat) && !(animation && role === 'aid'));
    const plain = { name: code, label, icon: role === 'aid' ? code : undefined, ...LOOKS[role] };
    // Next stands out alone, also where there is something to share.
    if (role === 'place' && scene.actions.some((each) => each.role === 'onward')) plain.look = undefined;
    const armed = confirming?.seat === seat &&
      confirming.code === code && { look: `${plain.look} armed`, meaning: `${code} for good` };
    return { ...plain, ...armed, press: on ? () => controller.choose(seat, action) : undefined };
  }
  // The buttons keep their places while the last move is acted out.
  const actions = scene.stage === 'over' && animation ? state.lastActions : scene.actions;
  const all = (/** @type {Action['role']} */ role) => actions.filter((each) => each.role === role).map(button);
  const choices = [...all('again'), ...all('place'), ...all('onward'), ...all('minor'), ...all('main')].filter(
    ({ press }) => press,
  );
  if (scene.stage === 'gathering')
    return [...all('resign'), choices[0] ?? { name: 'ready', label: say('button.ready'), look: 'main' }];
  if (ended) choices.push(...all('above'));
  if (ended || (choices.length > 0 && !animation)) return [...all('review'), ...all('resign'), ...choices];
  const moving = liftingSeat(state) === seat || (scene.stage === 'racing' && !animation);
  const claims = all('claim').filter(({ press }) => press);
  const take = {
    name: 'take',
    label: moving && lift ? say('table.take', lift.slots.length) : say('button.take'),
    look: moving && lift ? 'main take loaded' : 'main take',
    press: moving ? () => controller.take(seat) : undefined,
    meaning: scene.stage === 'racing' ? 'race' : 'take',
  };
  return [...all('resign'), ...all('aid').reverse(), ...claims, ...(claims.length > 0 && !moving ? [] : [take])];
}

/** @param {NonNullable<State['review']>} review @param {Controller} controller @returns {Button[]} */
function reviewButtons({ steps, at }, controller) {
  const stepBy = (/** @type {number} */ by) => steps[at + by] && (() => controller.stepReview(by));
  // It keeps its place at every move, so that Back and Next stay under the finger.
  const press = steps[at]?.retry ? controller.retry : undefined;
  const retry = { name: 'retry', label: say('button.retry'), look: 'tool', icon: 'undo', press };
  return [
    { name: 'done', label: say('table.close'), look: 'tool', icon: 'close', press: controller.closeReview },
    ...(steps.some((step) => step.retry) ? [retry] : []),
    { name: 'previous', label: say('button.back'), press: stepBy(-1) },
    { name: 'following', label: say('button.next'), look: 'main', press: stepBy(1) },
  ];
}
