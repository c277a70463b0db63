// Picks the steps of "The trick" that are true under some rules.

const COPY = { title: 'lesson.copy.title', text: 'lesson.copy.text' };
const PAIRS = { title: 'lesson.pairs.title', text: 'lesson.pairs.text' };
const SWITCH = { title: 'lesson.switch.title', text: 'lesson.switch.text' };
const FOURS = { title: 'table.trick.fours.title', text: 'table.trick.fours.text' };
const SMALL_PAIRS = { title: 'table.trick.small_pairs.title', text: 'table.trick.small_pairs.text' };
const SMALL_SWITCH = { title: 'lesson.switch.title', text: 'table.trick.small_switch.text' };
const NO_SWITCH = { title: 'table.trick.no_switch.title', text: 'table.trick.no_switch.text' };
const TOKEN = { title: 'lesson.token.title', text: 'table.trick.token.text' };

/** The keys of each step's lines. @param {Record<string, string>} options */
export function trickFor({ last, take, pass }) {
  const [first, second, end] = take === 'three' ? [FOURS, SMALL_PAIRS, SMALL_SWITCH] : [COPY, PAIRS, SWITCH];
  return [first, second, last === 'wins' ? NO_SWITCH : end, ...(pass === 'on' ? [TOKEN] : [])];
}
