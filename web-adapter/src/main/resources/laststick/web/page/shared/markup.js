import { create, find } from './dom.js';
import { drawLabels } from './words.js';

/**
 * Adds a screen's markup and style sheets to the page, and gives its first element, hidden.
 *
 * @param {string} base The screen's `import.meta.url`. @param {string} markup @param {string[]} styles
 */
export async function loadMarkup(base, markup, ...styles) {
  const styled = styles.map((name) => {
    const link = Object.assign(create('link', ''), { rel: 'stylesheet', href: new URL(name, base).href });
    document.head.append(link);
    // The boot script fetches one that fails again, while the page runs.
    return new Promise((resolve) => (link.onload = link.onerror = resolve));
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
