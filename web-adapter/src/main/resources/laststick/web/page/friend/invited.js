// What an invitation's link opens: who invites, and Join.

import { invitedPlace } from '../shared/credentials.js';
import { find, setAttributes, setText } from '../shared/dom.js';
import { loadMarkup } from '../shared/markup.js';
import { say } from '../shared/words.js';

/** @type {import('../router.js').CreateScreen} */
export async function createScreen(session, preload) {
  const root = await loadMarkup(import.meta.url, 'invited.html', 'friend.css');
  preload('game');
  const form = find('form', root);
  const field = /** @type {HTMLInputElement} */ (find('input', root));

  form.onsubmit = async (event) => {
    event.preventDefault();
    const match = invitedPlace() ?? 'visit';
    const answer = await session.ask({ type: 'visit', match, text: field.value });
    // Someone else may have taken the seat meanwhile, and then Join must go.
    if (answer && !answer.done) void session.request({ type: 'open', match });
  };

  /** @param {import('./protocol.js').Invited} message */
  function invited({ host, about, refusal, member, name, code, chatLink }) {
    form.hidden = refusal !== null;
    setText(find('h2', root), say('table.invited.title', host ?? ''));
    setText(find('.terms', root), about);
    find('.field', root).hidden = member;
    field.value ||= name;
    setText(find('.as-whom', root), member ? say('table.signed_in', name) : say('table.invited.kept'));
    find('.by-account', root).hidden = code === null;
    setText(find('.account-code', root), code ?? '');
    setAttributes(find('a', root), { href: chatLink, hidden: chatLink ? null : '' });
    setAttributes(find('.refusal', root), { role: refusal ? 'alert' : null, hidden: refusal ? null : '' });
    setText(find('.refusal', root), refusal ?? '');
    if (refusal) session.notice = null;
  }

  const draw = () => void (find('[data-match]', root).hidden = !session.hasHome);
  return { root, on: { invited }, draw, trail: () => ['visit'], isInUse: () => field.value !== '' };
}
