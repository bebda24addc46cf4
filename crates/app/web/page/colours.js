// The dialog of colours. The board's are shared with the terminal; the page's stay in this browser.

/** @import { Server } from "./api.js" */
/** @import { State } from "./types.js" */
import { capitalised, find, offer } from "./dom.js";

const dialog = find("#colours", HTMLDialogElement);
const theme = find("#theme", HTMLSelectElement);
/** In the order of the server's colours. */
const pickers = [...dialog.querySelectorAll("input")];
const SCHEME_KEY = "scheme";

/**
 * @param {State} state
 * @returns {void}
 */
export function showColours({ colours, palette, themes }) {
  offer(
    theme,
    themes.map((value) => ({ value, label: capitalised(value) })),
    palette.theme,
  );
  for (const [part, input] of pickers.entries()) {
    if (input !== document.activeElement) input.value = colours[part] ?? "";
  }
}

/**
 * @param {Server} server
 * @returns {void}
 */
export function listenToColours(server) {
  const scheme = find("#scheme", HTMLSelectElement);
  scheme.value = localStorage.getItem(SCHEME_KEY) ?? "";
  document.documentElement.style.colorScheme = scheme.value;
  find("#reset-colours", HTMLElement).addEventListener("click", () =>
    server.paint({ theme: theme.value, own: [null, null, null, null] }),
  );
  dialog.addEventListener("change", ({ target }) => {
    if (target === scheme) {
      localStorage.setItem(SCHEME_KEY, scheme.value);
      document.documentElement.style.colorScheme = scheme.value;
      return;
    }
    const own = server.state?.palette.own;
    if (!own) return;
    if (target instanceof HTMLInputElement) own[pickers.indexOf(target)] = target.value;
    server.paint({ theme: theme.value, own });
  });
}
