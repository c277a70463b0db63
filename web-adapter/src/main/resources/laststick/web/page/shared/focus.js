// Keeps the keyboard's place when what has the focus goes away or has done its job, as a taken stick or a spent token has.

import { around, find, findAll, isShowing, watchLayout } from './dom.js';

export function keepFocus() {
  /** @type {HTMLElement | null} */
  let focused = null;
  // Tab may rest on a button that is off. Only one that goes off under the focus passes it on.
  let wasOn = false;
  let pointing = false;

  addEventListener('focusin', (event) => {
    focused = around(event, '*');
    wasOn = !focused?.matches('[data-off]');
  });
  addEventListener('pointerdown', () => (pointing = true), true);
  addEventListener('keydown', () => (pointing = false), true);
  watchLayout(['hidden', 'class', 'data-off'], () => {
    if (!focused || (document.activeElement !== focused && document.activeElement !== document.body)) return;
    const spent = wasOn && focused.matches('.take[data-off], .token[data-off]');
    wasOn ||= !focused.matches('[data-off]');
    if (spent || !isShowing(focused)) successor(focused)?.focus({ preventScroll: pointing });
  });
}

/** @param {HTMLElement} gone */
function successor(gone) {
  const row = gone.closest('.row');
  const root = find('dialog[open]') ?? document;
  return [
    ...(row ? findAll('.stick', row).reverse() : []),
    ...findAll('[data-match]', root).filter(({ dataset }) => dataset.match && dataset.match === gone.dataset.match),
    ...findAll('.screen .main:not(.take, [data-button=claim], [data-off])', root),
    ...findAll('.stick', root),
    ...findAll('.near .take, [data-button=review]', root),
    ...findAll('.screen button:not([data-off])', root),
  ].find(isShowing);
}
