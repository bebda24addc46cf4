// The dialog of colours. The board's are shared with the terminal; the page's stay in this browser.

/** @import { Server } from "./api.js" */
/** @import { State } from "./types.js" */
import { capitalised, find, offer } from "./dom.js";

const dialog = find("#colours", HTMLDialogElement);
const theme = find("#theme", HTMLSelectElement);
const SCHEME_KEY = "scheme";

/**
 * @param {State} state
 * @returns {void}
 */
export function showColours({ colours, board }) {
  offer(
    theme,
    colours.themes.map((value) => ({ value, label: capitalised(value) })),
    colours.theme,
  );
  for (const [part, colour] of Object.entries(board.colours)) {
    const input = find(`[name="${part}"]`, HTMLInputElement);
    if (input !== document.activeElement) input.value = colour;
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
  find("#open-colours", HTMLElement).addEventListener("click", () => dialog.showModal());
  find("#reset-colours", HTMLElement).addEventListener("click", () =>
    server.act("colours", { theme: theme.value }),
  );
  dialog.addEventListener("change", ({ target }) => {
    if (target === scheme) {
      localStorage.setItem(SCHEME_KEY, scheme.value);
      document.documentElement.style.colorScheme = scheme.value;
      return;
    }
    const changed = target instanceof HTMLInputElement ? { [target.name]: target.value } : {};
    server.act("colours", { theme: theme.value, own: { ...server.state?.colours.own, ...changed } });
  });
}
