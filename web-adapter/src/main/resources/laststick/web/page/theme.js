// Chooses light or dark, and takes on Telegram's colours and safe areas.

import { setVariables } from './dom.js';

/** @import { Insets } from './telegram.js' */

const root = document.documentElement;
const systemDark = matchMedia('(prefers-color-scheme: dark)');
/** @type {boolean | null} */
let telegramDark = null;

const apply = () => root.classList.toggle('dark', telegramDark ?? systemDark.matches);
systemDark.addEventListener('change', apply);
apply();

/** The wood stays wood, and the panels on it take Telegram's colours. @param {Record<string, string>} colours */
export function useColours({ bg_color: paper = '', text_color: ink = '' }) {
  const isColour = (/** @type {string} */ text) => /^#[0-9a-f]{6}$/i.test(text);
  if (!isColour(paper)) return;
  const channel = (/** @type {number} */ at) => parseInt(paper.slice(at, at + 2), 16);
  telegramDark = 0.3 * channel(1) + 0.59 * channel(3) + 0.11 * channel(5) < 128;
  setVariables(root, { paper, ink: isColour(ink) ? ink : '' });
  apply();
}

/** @param {'device' | 'content'} kind @param {Insets} insets */
export function useInsets(kind, insets) {
  for (const side of /** @type {const} */ (['top', 'bottom', 'left', 'right'])) {
    setVariables(root, { [`${kind}-${side}`]: `${Number(insets[side]) || 0}px` });
  }
}
