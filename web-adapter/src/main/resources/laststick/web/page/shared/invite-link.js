// Draws the ways to pass an invitation on: its QR code, its link with Copy and Share, and its code.

import { copy, find, setAttributes, setText } from './dom.js';
import { loadMarkup } from './markup.js';
import { NOTICE_MILLIS } from './session.js';
import { listenToSharing } from './share.js';
import { drawLabels, say } from './words.js';

/**
 * @typedef {object} InviteLink
 * @property {string} address The link.
 * @property {string | null} code For the bot's join command. Null at a table without a chat platform.
 * @property {string[]} qr The rows of the link's QR code, with 1 for a dark module.
 * @property {string | null} ownName What the owner of such a table is called, or empty. Null for anyone else.
 * @property {boolean} thisComputerOnly Whether the table listens where no phone can reach it.
 * @property {boolean} forAnyone Whether it seats someone with no account.
 */

/** The light modules that a camera needs around the code. */
const QUIET_ZONE = 4;

/** @type {Promise<unknown> | undefined} */
let loaded;

/** @param {import('./session.js').Session} session @param {() => string} [caption] Goes with a shared link. */
export async function createInviteLink(session, caption = () => say('table.invite.message')) {
  await (loaded ??= loadMarkup(import.meta.url, 'invite-link.html', 'invite-link.css'));
  const root = copy('invite-link');
  const [address, naming] = [find('.address', root), find('form', root)];
  const ownName = /** @type {HTMLInputElement} */ (find('input', root));
  let savedName = '';

  listenToSharing(session, root, address, caption);

  async function saveName() {
    if (ownName.value === savedName) return;
    savedName = ownName.value;
    const { done, text } = await session.request({ type: 'name', text: ownName.value });
    session.notify(done ? say('table.invite.saved') : text, { error: !done, millis: NOTICE_MILLIS });
  }

  ownName.onchange = saveName;
  naming.onsubmit = (event) => {
    event.preventDefault();
    void saveName();
  };

  /** @param {InviteLink} link */
  function draw(link) {
    drawLabels();
    const side = link.qr.length + 2 * QUIET_ZONE;
    const runs = link.qr.flatMap((row, y) =>
      Array.from(row.matchAll(/1+/g), ({ 0: run, index }) => `M${index} ${y}h${run.length}v1h-${run.length}z`),
    );
    setAttributes(find('svg', root), { viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}` });
    setAttributes(find('path', root), { d: runs.join('') });
    setText(find('.how', root), say(link.forAnyone ? 'table.invite.how' : 'table.invite.how_members'));
    setText(address, link.address);
    find('.spoken', root).hidden = link.code === null;
    setText(find('.spoken b', root), link.code ?? '');
    find('.warning', root).hidden = !link.thisComputerOnly;
    naming.hidden = link.ownName === null;
    if (document.activeElement !== ownName) ownName.value = savedName = link.ownName ?? '';
  }

  return { root, draw };
}
