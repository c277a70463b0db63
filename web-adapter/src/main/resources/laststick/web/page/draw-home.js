// Draws the home screen, and reads the options that are chosen on it.

import { create, find, findAll, setAttributes, setText, setVariables } from './dom.js';
import { drawAgenda } from './draw-agenda.js';
import { prefer } from './preferences.js';
import { trickFor } from './trick.js';
import { say } from './words.js';

/** @import { Home, Option } from './protocol.js' */

const form = /** @type {HTMLFormElement} */ (find('.home-screen form'));
const ownRows = create('input', 'chip own-rows');
/** @type {Home | null} */
let drawn = null;
/** @type {Record<string, string> | null} The choices that the form shows. */
let inForm = null;

form.addEventListener('input', ({ target }) => {
  const rows = /** @type {HTMLInputElement[]} */ (findAll('[name=rows]', form));
  if (target === ownRows) rows.forEach((choice, index) => (choice.checked = !ownRows.value && index === 0));
  else if (rows.some((choice) => choice === target)) ownRows.value = '';
  prefer({ options: (inForm = chosenOptions()) });
  describe();
});

/** @param {Home} home @param {Record<string, string>} remembered The options chosen here the last time. */
export function drawHome(home, remembered) {
  if (drawn === home) return;
  // The list changes while a player is choosing, which must leave the form alone.
  const sameForm = JSON.stringify([drawn?.options, inForm]) === JSON.stringify([home.options, remembered]);
  drawn = home;
  setText(find('.coins'), `🪙 ${say('table.coins', home.coins)}`);
  find('.account').hidden = home.name === null;
  setText(find('.account p'), say('table.signed_in', home.name ?? ''));
  find('.account button').hidden = !home.canSignOut;
  drawAgenda(home.matches);
  if (sameForm) return;
  inForm = remembered;
  find('.options').replaceChildren();
  for (const option of home.options) {
    const element = fieldset(option, remembered[option.key] ?? option.value);
    if (option.key === 'level') find('.levels').replaceChildren(element);
    else find('.options').append(element);
  }
  describe();
}

/** @param {Option} option @param {string} chosen */
function fieldset({ key, choices }, chosen) {
  const chips = choices.map(({ value, label }, index) => {
    const input = Object.assign(create('input', ''), { type: 'radio', name: key, value, checked: value === chosen });
    const face = key === 'level' ? [create('i', 'match'), create('span', 'unseen', label)] : [label];
    const chip = create('label', '', input, create('span', key === 'level' ? 'step' : 'chip', ...face));
    setVariables(chip, { step: index / choices.length });
    return chip;
  });
  const list = create('div', '', ...chips);
  if (key === 'rows') {
    const value = choices.some((choice) => choice.value === chosen) ? '' : chosen;
    list.append(Object.assign(ownRows, { value, maxLength: 30, placeholder: say('table.own_rows') }));
    setAttributes(ownRows, { 'aria-label': ownRows.placeholder });
  }
  return create('fieldset', '', create('legend', '', say(`table.option.${key}`)), list);
}

/** The options that differ from the person's defaults. */
export function chosenOptions() {
  const data = new FormData(form);
  if (ownRows.value.trim()) data.set('rows', ownRows.value.trim());
  const values = (drawn?.options ?? []).map(({ key, value }) => ({
    key,
    usual: value,
    value: `${data.get(key) ?? value}`,
  }));
  return Object.fromEntries(values.filter(({ value, usual }) => value !== usual).map(({ key, value }) => [key, value]));
}

/** Says in words which level and rules are chosen, and how to win under them. */
function describe() {
  const chosen = chosenOptions();
  const rules = [];
  for (const { key, value: usual, choices } of drawn?.options ?? []) {
    const value = chosen[key] ?? usual;
    const at = choices.findIndex((choice) => choice.value === value);
    if (key === 'level') {
      setText(find('.level-name'), choices[at]?.label ?? '');
      setText(find('.level-note'), choices[at]?.note ?? '');
      findAll('.step').forEach((step, index) => step.classList.toggle('reached', index <= at));
    } else if (key in chosen || key === 'last' || key === 'boards') {
      rules.push(choices[at]?.label ?? value);
    }
  }
  setText(find('.chosen'), rules.join(' · '));
  const usual = Object.fromEntries((drawn?.options ?? []).map(({ key, value }) => [key, value]));
  const steps = trickFor({ ...usual, ...chosen });
  find('.trick div').replaceChildren(
    ...steps.flatMap(({ title, text }) => [create('h3', '', say(title)), create('p', '', say(text))]),
  );
}
