// Draws the choice of level and rules, and remembers what is chosen.

import { create, find, findAll, setAttributes, setText, setVariables } from '../shared/dom.js';
import { prefer, preferences } from '../shared/preferences.js';
import { say } from '../shared/words.js';
import { trickFor } from './trick.js';

/** @import { Option } from '../protocol.js' */

/** @param {HTMLFormElement} form */
export function createOptions(form) {
  const ownRows = create('input', 'chip own-rows');
  /** @type {Option[]} */
  let options = [];
  /** @type {Record<string, string> | null} The choices that the form shows. */
  let inForm = null;

  /** The options that differ from the person's defaults. */
  function chosen() {
    const data = new FormData(form);
    if (ownRows.value.trim()) data.set('rows', ownRows.value.trim());
    const changed = options.filter(({ key, value }) => (data.get(key) ?? value) !== value);
    return Object.fromEntries(changed.map(({ key }) => [key, `${data.get(key)}`]));
  }

  function remember() {
    prefer({ options: (inForm = chosen()) });
    return inForm;
  }

  /** @param {Option[]} offered */
  function draw(offered) {
    // Home's list changes while a player is choosing, which must leave the form alone.
    if (JSON.stringify([options, inForm]) === JSON.stringify([offered, preferences.options])) return;
    [options, inForm] = [offered, preferences.options];
    findAll('fieldset', form).forEach((old) => old.remove());
    for (const option of options) {
      const element = fieldset(option, inForm[option.key] ?? option.value, ownRows);
      find(option.key === 'level' ? '.levels' : '.options').append(element);
    }
    describe(options, chosen());
  }

  form.addEventListener('input', ({ target }) => {
    const rows = /** @type {HTMLInputElement[]} */ (findAll('[name=rows]', form));
    if (target === ownRows) rows.forEach((choice, index) => (choice.checked = !ownRows.value && index === 0));
    else if (rows.some((choice) => choice === target)) ownRows.value = '';
    describe(options, remember());
  });
  return { draw, remember };
}

/** @param {Option} option @param {string} chosen @param {HTMLInputElement} ownRows */
function fieldset({ key, choices }, chosen, ownRows) {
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
  return create('fieldset', '', create('legend', key === 'level' ? 'unseen' : '', say(`table.option.${key}`)), list);
}

/** Says in words which level and rules are chosen, and how to win under them. @param {Option[]} options @param {Record<string, string>} chosen */
function describe(options, chosen) {
  const rules = [];
  for (const { key, value: usual, choices } of options) {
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
  const usual = Object.fromEntries(options.map(({ key, value }) => [key, value]));
  const steps = trickFor({ ...usual, ...chosen });
  find('.trick div').replaceChildren(
    ...steps.flatMap(({ title, text }) => [create('h3', '', say(title)), create('p', '', say(text))]),
  );
}
