// Fills in the lines that the server sends from the language files.

import { findAll, setAttributes, setText } from './dom.js';

/** @import { Words } from '../protocol.js' */

const CATEGORIES = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** @type {Words['lines']} */
let lines = {};
let formOf = (/** @type {number} */ count) => count;

/** @param {Words} words */
export function useWords(words) {
  const rules = new Intl.PluralRules(words.language);
  // A file has forms only for the categories that small whole numbers fall into.
  const used = Array.from({ length: 200 }, (_, count) => /** @type {string} */ (rules.select(count)));
  const forms = CATEGORIES.filter((category) => used.includes(category));
  lines = words.lines;
  formOf = (count) => forms.indexOf(rules.select(count));
}

/** A line as plain text. Its values are never read as markup. @param {string} key @param {(string | number)[]} values */
export function say(key, ...values) {
  return (lines[key] ?? key).replace(/\{(\d)(?:\|([^}]*))?}|[*`]/g, (_, index, forms) => {
    const value = values[index] ?? '';
    return forms ? forms.split('|')[formOf(Number(value))] : value;
  });
}

/** Takes a name apart, for a narrow seat: its mark in a party, the name itself, and the word that a visitor's ends in. @param {string} whole @param {boolean} [marked] */
export function splitName(whole, marked = true) {
  const [mark = '', ...rest] = marked ? whole.split(' ') : ['', whole];
  const [, name = rest.join(' '), visitor = ''] = /^👤 (.+) \((.+)\)$/u.exec(rest.join(' ')) ?? [];
  return { mark, name, visitor };
}

/** Writes the labels that the markup names. */
export function drawLabels() {
  for (const element of findAll('[data-text], [data-label]')) {
    const { text, label } = element.dataset;
    if (text) setText(element, say(text));
    if (label) setAttributes(element, { 'aria-label': say(label) });
  }
}
