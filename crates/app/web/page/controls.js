// The buttons and keys that are not on the board.

/** @import { State } from "./types.js" */
import { find } from "./dom.js";

/** @typedef {(command: string, details?: Record<string, unknown>) => void} Act */

const LATEST = 2 ** 31;

/**
 * Which commands make sense now. The server has the last word.
 * @param {State} state
 * @returns {Record<string, boolean>}
 */
function offered({ phase, isStrict, isOver, hasPerson, review }) {
  const isPlaying = phase !== "review" && phase !== "quiz";
  const mayHelp = !isStrict || isOver;
  return {
    pass: phase === "pass",
    "previous-fault": review !== null,
    "next-fault": review !== null,
    undo: isPlaying && hasPerson && !isStrict,
    redo: isPlaying && hasPerson && !isStrict,
    hint: isPlaying ? hasPerson && !isOver && mayHelp : review !== null,
    bar: mayHelp,
    review: mayHelp,
    restart: isPlaying,
    shuffle: isPlaying,
    resign: isPlaying && hasPerson && !isOver,
  };
}

/**
 * @param {State} state
 * @returns {void}
 */
export function showControls(state) {
  /** @type {(command: string) => HTMLElement} */
  const button = (command) => find(`[data-do="${command}"]`, HTMLElement);
  const isReviewing = state.phase === "review" || state.phase === "quiz";
  // A button that has nothing to do keeps its place, and the keyboard's focus.
  for (const [command, isOffered] of Object.entries(offered(state))) {
    button(command).ariaDisabled = String(!isOffered);
  }
  find("#in-play", HTMLElement).hidden = isReviewing;
  find("#in-review", HTMLElement).hidden = !isReviewing;
  button("bar").setAttribute("aria-pressed", String(state.hasBar));
  button("hint").textContent = isReviewing ? "Best move" : "Hint";
  button("review").textContent = isReviewing ? "End review" : "Review";
  button("review").classList.toggle("primary", state.phase === "over");
  button("resign").toggleAttribute("data-final", state.isStrict);
  find("#rules", HTMLElement).textContent = state.rules;
  find("#help-title", HTMLElement).textContent = state.title;
  find("#move-help", HTMLElement).textContent = state.moveHelp;
}

/**
 * @param {Act} act
 * @returns {void}
 */
export function listenToControls(act) {
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (button?.ariaDisabled === "true") return;
    const { do: command, plies, close, final } = button?.dataset ?? {};
    if (command && (final === undefined || confirm("Resign? This can't be taken back."))) act(command);
    if (plies) act("show", { plies: Number(plies) });
    if (close !== undefined) button?.closest("dialog")?.close();
  });
  find("#to-start", HTMLElement).addEventListener("click", () => act("show", { plies: 0 }));
  find("#to-end", HTMLElement).addEventListener("click", () => act("show", { plies: LATEST }));
  find("#open-help", HTMLElement).addEventListener("click", () =>
    find("#help", HTMLDialogElement).showModal(),
  );
  const typed = find("#typed", HTMLInputElement);
  find("#typing", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    if (typed.value.trim()) act("type", { text: typed.value.trim() });
    typed.value = "";
  });
  document.addEventListener("keydown", (event) => {
    const isBusy = event.defaultPrevented || document.querySelector("dialog[open]") !== null;
    if (isBusy || event.altKey || (event.target === typed && typed.value !== "")) return;
    const key = (event.ctrlKey || event.metaKey ? "Ctrl-" : "") + event.key;
    /** @type {Record<string, Parameters<Act>>} */
    const bindings = {
      ArrowLeft: ["earlier"],
      ArrowRight: ["later"],
      PageUp: ["earlier"],
      PageDown: ["later"],
      Home: ["show", { plies: 0 }],
      End: ["show", { plies: LATEST }],
      "Ctrl-z": ["undo"],
      "Ctrl-y": ["redo"],
    };
    const bound = bindings[key];
    if (!bound) return;
    event.preventDefault();
    act(...bound);
  });
}
