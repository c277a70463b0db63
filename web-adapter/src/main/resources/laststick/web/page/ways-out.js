// Gives a page that was turned away something to press. Telegram would only raise it again as it is.

import { writeAddress } from './back.js';
import { create, find } from './dom.js';
import { closeMiniApp, inTelegram } from './telegram.js';

/** @import { Denied } from './protocol.js' */

const buttons = create('div', 'ways-out');
find('.denied').after(buttons);

/** @param {Denied} denied */
export function drawWaysOut({ retry, waysOut: { home, again, close } }) {
  buttons.replaceChildren(
    ...(home ? [button(home, goHome)] : []),
    ...(retry ? [] : [button(again, () => location.reload())]),
    ...(inTelegram ? [button(close, closeMiniApp)] : []),
  );
}

function goHome() {
  writeAddress('');
  location.reload();
}

/** @param {string} label @param {() => void} act */
function button(label, act) {
  const element = create('button', 'button', label);
  element.addEventListener('click', act);
  return element;
}
