import { create, find } from './dom.js';
import { drawLabels } from './words.js';

/** A sheet that several screens share is linked once, so that it keeps its place in the cascade. @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** @param {string} href */
function linkSheet(href) {
  const link = Object.assign(create('link', ''), { rel: 'stylesheet', href });
  document.head.append(link);
  // The boot script fetches one that fails again, while the page runs.
  return new Promise((resolve) => (link.onload = link.onerror = resolve));
}

/**
 * Adds a screen's markup and style sheets to the page, and gives its first element, hidden.
 *
 * @param {string} base The screen's `import.meta.url`. @param {string} markup @param {string[]} styles
 */
export async function loadMarkup(base, markup, ...styles) {
  const styled = styles.map((name) => {
    const { href } = new URL(name, base);
    if (!sheets.has(href)) sheets.set(href, linkSheet(href));
    return sheets.get(href);
  });
  const response = await fetch(new URL(markup, base));
  if (!response.ok) throw new Error(`${markup} was answered with ${response.status}.`);
  const { body } = new DOMParser().parseFromString(await response.text(), 'text/html');
  await Promise.all(styled);
  const root = Object.assign(find('*', body), { hidden: true });
  find('.effects').before(...body.children);
  drawLabels();
  return root;
}
