// Making and finding elements. Text is only ever added as text, never as markup.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 * @returns {E}
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 * @returns {SVGElementTagNameMap[K]}
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} E
 * @param {string} selector
 * @param {new () => E} type
 * @returns {E}
 */
export function find(selector, type) {
  const element = document.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`the page has no ${selector}`);
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Replaces an element's children only if their data has changed, so that focus and scrolling stay.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => (Node | string)[]} draw
 * @returns {boolean} Whether it did.
 */
export function redraw(element, data, draw) {
  const key = JSON.stringify(data);
  if (drawnFrom.get(element) === key) return false;
  drawnFrom.set(element, key);
  element.replaceChildren(...draw());
  return true;
}

/**
 * @param {HTMLSelectElement} select
 * @param {{ value: string, label: string }[]} options
 * @param {string | null} chosen
 * @returns {void}
 */
export function offer(select, options, chosen) {
  redraw(select, options, () => options.map(({ value, label }) => html("option", { value }, label)));
  select.selectedIndex = Math.max(
    0,
    options.findIndex(({ value }) => value === chosen),
  );
}

/**
 * @param {string} text
 * @returns {string}
 */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * Scrolls a list to one of its items, or else to its top. The page stays, and so does the board on a phone.
 * @param {HTMLElement} list
 * @param {Element | null | undefined} item
 * @returns {void}
 */
export function keepInSight(list, item) {
  if (!item) return list.scrollTo(0, 0);
  const [outer, inner] = [list.getBoundingClientRect(), item.getBoundingClientRect()];
  list.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom + 1));
}

/**
 * Hands the player the body of an answer as a file.
 * @param {Response | null} response
 * @param {string} name
 * @returns {Promise<string | null>} Why there is none, if so.
 */
export async function download(response, name) {
  if (!response?.ok) return `Not written: ${(await response?.text()) ?? "there is no answer"}.`;
  const href = URL.createObjectURL(new Blob([await response.blob()], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return null;
}
