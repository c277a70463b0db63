// Chooses light or dark, and takes on Telegram's colours and safe areas.

import { setVariables } from './dom.js';

/** @import { Insets } from './telegram.js' */

const SYSTEM_DARK = '(prefers-color-scheme: dark)';
/** @type {boolean | null} */
let telegramDark = null;

const apply = () => document.documentElement.classList.toggle('dark', telegramDark ?? matchMedia(SYSTEM_DARK).matches);

export function followSystemTheme() {
  matchMedia(SYSTEM_DARK).addEventListener('change', apply);
  apply();
}

/** @param {string} colour As `#rrggbb`. */
const channels = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** Older phones cannot blend colours in CSS. @param {string} from @param {string} to @param {number} part From 0 to 1. */
function mix(from, to, part) {
  const mixed = channels(from).map((value, at) => Math.round(value + ((channels(to)[at] ?? 0) - value) * part));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** The wood stays wood, and the panels on it take Telegram's colours. @param {Record<string, string>} colours */
export function useColours({ bg_color: paper = '', text_color: ink = '' }) {
  const isColour = (/** @type {string} */ text) => /^#[0-9a-f]{6}$/i.test(text);
  if (!isColour(paper)) return;
  const [red = 0, green = 0, blue = 0] = channels(paper);
  telegramDark = 0.3 * red + 0.59 * green + 0.11 * blue < 128;
  if (!isColour(ink)) ink = telegramDark ? '#ffffff' : '#000000';
  const key = mix(paper, ink, 0.08);
  setVariables(document.documentElement, {
    paper,
    ink,
    faint: mix(paper, ink, 0.76),
    'line-colour': mix(paper, ink, 0.14),
    key,
    'key-side': mix(key, '#2a1000', 0.38),
  });
  apply();
}

/** @param {'device' | 'content'} kind @param {Insets} insets */
export function useInsets(kind, insets) {
  for (const side of /** @type {const} */ (['top', 'bottom', 'left', 'right'])) {
    setVariables(document.documentElement, { [`${kind}-${side}`]: `${Number(insets[side]) || 0}px` });
  }
}
