// The settings, which any screen's `.opens-menu` button opens.

import { around, find, findAll } from './dom.js';
import { prefer, preferences } from './preferences.js';

/** @param {() => void} draw */
export function listenToMenu(draw) {
  const menu = /** @type {HTMLDialogElement} */ (find('.menu'));
  addEventListener('click', (event) => {
    if (around(event, '.opens-menu')) menu.showModal();
    else if (event.target === menu || around(event, '.closes-menu')) menu.close();
  });
  for (const input of /** @type {HTMLInputElement[]} */ (findAll('[role=switch]', menu))) {
    const name = /** @type {'sound' | 'haptics' | 'facing'} */ (input.name);
    input.checked = preferences[name];
    input.addEventListener('change', () => {
      prefer({ [name]: input.checked });
      draw();
    });
  }
}
