// Takes the secrets out of the address bar, and keeps them where a reload finds them and a copied address does not.

/** Tables under two paths of one host must not learn each other's keys. */
const STORED_AS = `last-stick key ${new URL('..', import.meta.url).pathname.replace(/\/+/g, '/')}`;

/**
 * What this tab keeps in its history entry, which outlives a reload even where storage is refused.
 *
 * @type {{fragment?: string, key?: string, preferences?: object}}
 */
const kept = {};

/** What followed the address's `#`: the secret of a personal link or an invitation, or Telegram's launch parameters. */
export let fragment = new URLSearchParams();

/** @type {string | null} The key of a sign-in that the server has yet to hear the end of. */
let leaving = null;

export function takeCredentials() {
  const { key, preferences, fragment: earlier } = history.state ?? {};
  fragment = new URLSearchParams(location.hash.slice(1) || earlier);
  Object.assign(kept, { key, preferences, fragment: location.hash.slice(1) || earlier });
  const address = new URL(location.href);
  address.hash = '';
  // A link with dots is of the kind that signs nobody in any more. Its match can still be watched.
  const watched = fragment.get('link')?.split('.')[2];
  if (watched && !address.searchParams.has('match')) address.searchParams.set('match', watched);
  history.replaceState({ ...history.state, ...kept }, '', address);
}

/** What a hello proves itself with. The key is saved before it is sent, so a lost reply loses nothing. */
export function credentials() {
  const link = fragment.get('link');
  const key = leaving ?? savedKey() ?? (link || invitedPlace() ? newKey() : null);
  return { launchData: fragment.get('tgWebAppData') || null, link, key };
}

/** The place that an invitation's link leads to. It holds the secret, so it is never written into the address. */
export function invitedPlace() {
  const secret = fragment.get('join');
  // A chat may have taken a full stop or a bracket for part of the link.
  return secret === null ? null : `visit-${secret.match(/^\w{0,32}/)?.[0]}`;
}

/** To be called once the server has had its say on the link. */
export const dropLink = () => drop('link');

/** To be called once the page has gone on from an invitation. */
export const dropInvitation = () => drop('join');

/** @param {string} name */
function drop(name) {
  if (!fragment.has(name)) return;
  fragment.delete(name);
  keep({ fragment: fragment.toString() });
}

/** The browser is signed out from now on, even if the tab closes before the server hears of it. */
export function dropKey() {
  leaving ??= savedKey();
  keep({ key: '' });
  withStorage((storage) => storage.removeItem(STORED_AS));
}

const savedKey = () => kept.key || withStorage((storage) => storage.getItem(STORED_AS));

function newKey() {
  const words = crypto.getRandomValues(new Uint32Array(5));
  const key = Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('');
  withStorage((storage) => storage.setItem(STORED_AS, key));
  if (savedKey() !== key) keep({ key });
  return key;
}

/** Writes what is kept into the current history entry, beside whatever else that holds. @param {typeof kept} change */
export function keep(change) {
  history.replaceState({ ...history.state, ...Object.assign(kept, change) }, '');
}

/** @template T @param {(storage: Storage) => T} use */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch (error) {
    console.info('This browser refuses storage, so a sign-in lasts as long as its tab.', error);
    return null;
  }
}
