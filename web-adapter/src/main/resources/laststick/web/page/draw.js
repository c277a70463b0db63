// Draws the whole page from the state. It patches what is there, so it is cheap enough to run after every change.

import { find, findAll, setAttributes, setText } from './dom.js';
import { drawHome } from './draw-home.js';
import { drawMatch } from './draw-match.js';
import { drawMessages } from './draw-messages.js';
import { preferences } from './preferences.js';
import { say } from './words.js';

/** @import { State } from './state.js' */

/** @param {State} state */
export function draw(state) {
  const { scene, home, denied } = state;
  find('.entry-screen').hidden = !denied && Boolean(scene || home);
  find('.home-screen').hidden = !home || denied !== null;
  find('.match-screen').hidden = !scene || denied !== null;
  find('.connecting').hidden = denied !== null;
  document.body.classList.toggle('waiting', state.waiting);
  drawMessages(state, preferences.facing);
  if (scene) drawMatch(state, scene, preferences.facing);
  else if (home) drawHome(home, preferences.options);
  findAll('.match-only').forEach((element) => (element.hidden = !scene));
  find('.facing-switch').hidden = scene?.seats.length !== 2;

  setText(find('.denied'), denied ?? '');
  setAttributes(find('.denied'), { role: denied ? 'alert' : null });
}

/** Writes the labels that never change. @param {string} language */
export function drawLabels(language) {
  document.documentElement.lang = language;
  findAll('[data-text]').forEach((element) => setText(element, say(element.dataset.text ?? '')));
  findAll('[data-label]').forEach((element) =>
    setAttributes(element, { 'aria-label': say(element.dataset.label ?? '') }),
  );
}
