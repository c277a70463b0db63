// Small helpers for the document. Text goes in only as text, never as markup.

/** @param {string} selector @param {ParentNode} [root] */
export const find = (selector, root = document) => /** @type {HTMLElement} */ (root.querySelector(selector));

/** @param {string} selector @param {ParentNode} [root] */
export const findAll = (selector, root = document) =>
  /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/** The nearest element of a kind around an event's target. @param {Event} event @param {string} selector */
export const around = ({ target }, selector) =>
  /** @type {HTMLElement | null} */ (target instanceof Element ? target.closest(selector) : null);

/** @param {HTMLElement} element */
export const isShowing = (element) => element.offsetWidth > 0 && getComputedStyle(element).visibility === 'visible';

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} className @param {(Node | string)[]} children
 */
export function create(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** A copy of what one of the page's templates holds. @param {string} id */
export function copy(id) {
  const template = /** @type {HTMLTemplateElement} */ (find(`template#${id}`));
  return /** @type {HTMLElement} */ (document.importNode(template.content, true).firstElementChild);
}

/** Leaves an unchanged text alone, or a screen reader would say it again. @param {HTMLElement} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Marks a text above some length, for a smaller type. @param {HTMLElement} element @param {string} text @param {number} fits */
export function setFittedText(element, text, fits) {
  setText(element, text);
  element.classList.toggle('long', text.length > fits);
}

/** @param {Element} element @param {Record<string, string | number | boolean | null>} attributes Null removes one. */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
}

/** @param {HTMLElement} element @param {Record<string, unknown>} classes Each is on if its value is truthy. */
export function setClasses(element, classes) {
  for (const [name, on] of Object.entries(classes)) element.classList.toggle(name, Boolean(on));
}

/** Sets the style sheets' custom properties. @param {HTMLElement} element @param {Record<string, string | number>} values */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, `${value}`);
}

/** Adds or removes children at the end until there are so many. @param {HTMLElement} parent @param {number} count @param {(index: number) => HTMLElement} make */
export function setChildCount(parent, count, make) {
  while (parent.children.length > count) parent.lastElementChild?.remove();
  while (parent.children.length < count) parent.append(make(parent.children.length));
  return /** @type {HTMLElement[]} */ ([...parent.children]);
}

/**
 * Gives a parent one child for each item. The elements of items that stay are kept, and so the focus and a finger's press.
 *
 * @template Item
 * @param {HTMLElement} parent @param {Item[]} items @param {(item: Item) => string} keyOf @param {(item: Item) => HTMLElement} make
 * @returns {[HTMLElement, Item][]}
 */
export function setChildren(parent, items, keyOf, make) {
  const present = new Map(findAll(':scope > *', parent).map((element) => [element.dataset.key, element]));
  present.forEach((element, key) => items.some((item) => keyOf(item) === key) || element.remove());
  return items.map((item, index) => {
    const element = present.get(keyOf(item)) ?? make(item);
    element.dataset.key = keyOf(item);
    if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
    return [element, item];
  });
}

/** @param {HTMLElement} parent @param {string[]} lines */
export function setLines(parent, lines) {
  setChildCount(parent, lines.length, () => create('p', '')).forEach((line, index) =>
    setText(line, lines[index] ?? ''),
  );
}

/**
 * Calls back when elements come or go, or one of these attributes changes. Callers go on to measure, which costs a
 * layout. So it skips what moves no button: an attribute set to what it was, the body's own, and what flies over the page.
 *
 * @param {string[]} attributes @param {() => void} changed
 */
export function watchLayout(attributes, changed) {
  const counts = (/** @type {MutationRecord} */ { target, attributeName, oldValue }) => {
    const element = /** @type {Element} */ (target);
    if (element.closest('.effects')) return false;
    if (attributeName === null) return true;
    return element !== document.body && element.getAttribute(attributeName) !== oldValue;
  };
  new MutationObserver((changes) => changes.some(counts) && changed()).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: attributes,
    attributeOldValue: true,
  });
}

/** A number from 0 to 1 that looks random, and is always the same for one seed. @param {number} seed */
export function scatter(seed) {
  const wave = Math.sin(seed * 127.1 + 3.7) * 43758.5453;
  return wave - Math.floor(wave);
}
