// Draws the rules above the board. Where all of them would crowd out the sticks, it counts the rest, which the menu lists.

import { find, setAttributes, setFittedText, setText } from '../shared/dom.js';

/** The most of the screen's height that the heading may take. */
const SHARE = 0.15;
const DOT = ' · ';

let fitted = '';

/** @param {string} text */
export function drawHeading(text) {
  const isNew = find('.menu .rules').textContent !== text;
  setText(find('.menu .rules'), text);
  if (isNew) fitHeading();
}

export function fitHeading() {
  const [heading, text] = [find('.bar .rules'), find('.menu .rules').textContent ?? ''];
  const wanted = `${text} ${innerWidth} ${innerHeight} ${getComputedStyle(heading.parentElement ?? heading).fontSize}`;
  if (fitted === wanted || !heading.offsetParent) return;
  fitted = wanted;
  const parts = text.split(DOT);
  for (let shown = parts.length; shown > 0; shown--) {
    const rest = shown < parts.length ? [`+${parts.length - shown}`] : [];
    setFittedText(heading, [...parts.slice(0, shown), ...rest].join('\u00a0· '), 44);
    setAttributes(heading, { 'aria-label': rest.length > 0 ? text : null });
    if (heading.offsetHeight <= innerHeight * SHARE) break;
  }
}
