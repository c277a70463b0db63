// The screen of a page that is connecting or was turned away. Its markup is in the page itself, which the boot script needs.

import { writeAddress } from '../shared/back.js';
import { dropLink } from '../shared/credentials.js';
import { create, find, setAttributes, setText } from '../shared/dom.js';
import { closeMiniApp, inTelegram } from '../shared/telegram.js';

/** @import { Denied } from '../protocol.js' */

/** @returns {import('../router.js').Screen} */
export const createEntry = () => ({ root: find('.entry-screen'), on: { denied }, draw() {}, leave: () => explain('') });

/** The page needs something to press, since Telegram would only raise it again as it is. @param {Denied} message */
function denied({ text, retry, waysOut: { home, again, close } }) {
  if (!retry) dropLink();
  explain(text);
  find('.ways-out').replaceChildren(
    ...(home ? [button(home, goHome)] : []),
    ...(retry ? [] : [button(again, () => location.reload())]),
    ...(inTelegram() ? [button(close, closeMiniApp)] : []),
  );
}

/** @param {string} refusal */
function explain(refusal) {
  find('.connecting').hidden = refusal !== '';
  setText(find('.denied'), refusal);
  setAttributes(find('.denied'), { role: refusal ? 'alert' : null });
}

function goHome() {
  writeAddress('');
  location.reload();
}

/** @param {string} label @param {() => void} onclick */
const button = (label, onclick) => Object.assign(create('button', 'button', label), { onclick });
