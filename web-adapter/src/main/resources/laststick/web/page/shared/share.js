// Passes a text on: to the clipboard, or to the browser's or Telegram's list of chats.

import { find } from './dom.js';
import { NOTICE_MILLIS } from './session.js';
import { canShareInTelegram, shareInTelegram } from './telegram.js';
import { say } from './words.js';

/**
 * Makes the buttons named `copy` and `share` work. Where nothing can share, Copy is the main one.
 *
 * @param {import('./session.js').Session} session
 * @param {HTMLElement} root Holds the buttons.
 * @param {HTMLElement} source Shows what is passed on.
 * @param {() => string} [caption] With one, the source shows a link, and these words go with it.
 */
export function listenToSharing(session, root, source, caption) {
  const [copyButton, shareButton] = [find('[name=copy]', root), find('[name=share]', root)];
  // Telegram shares only links.
  const byTelegram = caption !== undefined && canShareInTelegram();

  async function copyText() {
    getSelection()?.selectAllChildren(source);
    // A page on plain http has no `navigator.clipboard`, and a frame may be refused it.
    const copied =
      document.execCommand('copy') ||
      (await navigator.clipboard?.writeText(source.textContent ?? '').then(
        () => true,
        () => false,
      ));
    if (!copied) return session.notify(say('table.not_copied'), { error: true });
    getSelection()?.removeAllRanges();
    session.notify(say('table.copied'), { millis: NOTICE_MILLIS });
  }

  function share() {
    const shown = source.textContent ?? '';
    if (byTelegram) return shareInTelegram(shown, caption());
    navigator
      .share?.(caption ? { url: shown, text: caption() } : { text: shown })
      .catch(({ name }) => (name === 'AbortError' ? undefined : copyText()));
  }

  copyButton.onclick = copyText;
  shareButton.onclick = share;
  shareButton.hidden = !byTelegram && !('share' in navigator);
  copyButton.classList.toggle('main', shareButton.hidden);
}
