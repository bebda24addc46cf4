// The dialog of colours. The board's are shared with the terminal; the page's stay in this browser.

/** @import { Server } from "./api.js" */
/** @import { Palette, State } from "./types.js" */
import { capitalised, find, offer } from "./dom.js";

const dialog = find("#colours", HTMLDialogElement);
const theme = find("#theme", HTMLSelectElement);
/** In the order of the server's colours. */
const pickers = [...dialog.querySelectorAll("input")];
const SCHEME_KEY = "scheme";
const OWN = "own";
/** A theme sets the player's own colours aside, and they stay one of the choices. @type {Palette | null} */
let ownPalette = null;

/**
 * Where the browser refuses its storage, the choice lasts as long as the page.
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T | null}
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/**
 * @param {State} state
 * @returns {void}
 */
export function showColours({ colours, inks, palette, themes }) {
  for (const [name, ink] of Object.entries(inks))
    document.documentElement.style.setProperty(`--${name}`, ink ?? "");
  const isOwn = palette.own.some(Boolean);
  if (isOwn) ownPalette = palette;
  const options = themes.map((value) => ({ value, label: capitalised(value) }));
  if (ownPalette) options.push({ value: OWN, label: "Own colours" });
  offer(theme, options, isOwn ? OWN : palette.theme);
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
  scheme.value = withStorage((it) => it.getItem(SCHEME_KEY)) ?? "";
  document.documentElement.style.colorScheme = scheme.value;
  /** @type {(name: string) => void} */
  const choose = (name) =>
    server.paint(name === OWN && ownPalette ? ownPalette : { theme: name, own: [null, null, null, null] });
  find("#reset-colours", HTMLElement).addEventListener("click", () =>
    choose(server.state?.palette.theme ?? ""),
  );
  dialog.addEventListener("change", ({ target }) => {
    if (target === scheme) {
      withStorage((it) => it.setItem(SCHEME_KEY, scheme.value));
      document.documentElement.style.colorScheme = scheme.value;
      return;
    }
    const palette = server.state?.palette;
    if (!palette || !(target instanceof HTMLInputElement)) return choose(theme.value);
    palette.own[pickers.indexOf(target)] = target.value;
    server.paint(palette);
  });
}
