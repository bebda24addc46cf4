// The buttons and keys that are not on the board.

/** @import { Command, State } from "./types.js" */
import { isCovered } from "./dialogs.js";
import { find } from "./dom.js";

/** @typedef {(command: Command, stamp?: number) => void} Act */

/** @type {Command} */
const TO_START = { do: "go-to", with: 0 };
/** @type {Command} */
const TO_END = { do: "go-to", with: 2 ** 31 };

/** @type {Record<string, Command>} */
const KEYS = {
  ArrowLeft: { do: "back" },
  ArrowRight: { do: "forward" },
  PageUp: { do: "back" },
  PageDown: { do: "forward" },
  Home: TO_START,
  End: TO_END,
  "Ctrl-z": { do: "undo" },
  "Ctrl-y": { do: "redo" },
};

/** Elsewhere these scroll the page. @type {Record<string, Command>} */
const STUDY_KEYS = { ArrowUp: { do: "previous-line" }, ArrowDown: { do: "next-line" } };

/**
 * @param {Command["do"]} name
 * @returns {HTMLElement}
 */
function button(name) {
  return find(`[data-do="${name}"]`, HTMLElement);
}

/**
 * @param {State} state
 * @returns {void}
 */
export function showControls({ view, hasPerson }) {
  const isReviewing = view.review !== null || view.reviewProgress !== null;
  const isStudying = isReviewing || view.phase === "study";
  // A button that has nothing to do keeps its place, and the keyboard's focus.
  for (const it of document.querySelectorAll("#commands [data-do]")) {
    it.ariaDisabled = String(!view.enabled.some((command) => command.do === it.getAttribute("data-do")));
  }
  button("pass").classList.toggle("primary", view.phase === "pass");
  find("#in-play", HTMLElement).hidden = isStudying;
  find("#in-study", HTMLElement).hidden = !isStudying;
  // Each of these takes the place of another, so that the rest stay where they are.
  button("restart").hidden = button("shuffle").hidden = isStudying;
  button("previous-mistake").hidden = button("next-mistake").hidden = !isReviewing;
  find("#open-sparring", HTMLElement).hidden = !isStudying || isReviewing;
  button("study").ariaPressed = String(view.phase === "study");
  button("resign").hidden = !hasPerson;
  button("save").hidden = hasPerson;
  button("eval").ariaPressed = String(view.bar !== null);
  button("pause").textContent = view.isPaused ? "Go on" : "Pause";
  button("pause").classList.toggle("primary", view.isPaused);
  button("hint").textContent = isReviewing ? "Best move" : "Hint";
  button("review").textContent = isReviewing ? "End review" : "Review";
  button("review").classList.toggle("primary", view.phase === "over");
}

/**
 * @param {Act} act
 * @param {(text: string) => Promise<boolean>} type Says whether the text was taken.
 * @returns {void}
 */
export function listenToControls(act, type) {
  document.addEventListener("click", ({ target }) => {
    const pressed = target instanceof Element ? target.closest("button") : null;
    if (!pressed || pressed.ariaDisabled === "true") return;
    const { do: name, ply } = pressed.dataset;
    if (name) act(/** @type {Command} */ ({ do: name }));
    if (ply) act({ do: "go-to", with: Number(ply) });
  });
  find("#to-start", HTMLElement).addEventListener("click", () => act(TO_START));
  find("#to-end", HTMLElement).addEventListener("click", () => act(TO_END));
  const typed = find("#typed", HTMLInputElement);
  find("#typing", HTMLFormElement).addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = typed.value.trim();
    typed.value = "";
    // What is refused comes back to be mended, unless the player has begun something else.
    if (text && !(await type(text))) typed.value ||= text;
  });
  document.addEventListener("keydown", (event) => {
    const isTyping = event.target === typed && typed.value !== "";
    const name = (event.ctrlKey || event.metaKey ? "Ctrl-" : "") + event.key;
    const walksTree = !find("#tree", HTMLElement).hidden && !(event.target instanceof HTMLSelectElement);
    const command = KEYS[name] ?? (walksTree ? STUDY_KEYS[name] : undefined);
    if (!command || event.defaultPrevented || event.altKey || isTyping || isCovered()) return;
    event.preventDefault();
    act(command);
  });
}
