// What all dialogs share, and the small ones: the question, the choice of a piece and the help.

/** @import { Act } from "./controls.js" */
/** @import { Piece, State, Surface } from "./types.js" */
import { capitalised, find, html } from "./dom.js";
import { icon } from "./figures.js";

const question = find("#question", HTMLDialogElement);
const choice = find("#choice", HTMLDialogElement);

/** @returns {boolean} */
export function isCovered() {
  return document.querySelector("dialog[open]") !== null;
}

/**
 * @param {State} state
 * @param {boolean} hasMovedOn
 * @returns {void}
 */
export function showDialogs({ view, rules, moveHelp }, hasMovedOn) {
  if (hasMovedOn) choice.close("");
  find("#question h2", HTMLElement).textContent = view.question;
  if (view.question === null) question.close();
  else if (!question.open) question.showModal();
  find("#help-title", HTMLElement).textContent = view.title;
  find("#rules", HTMLElement).textContent = rules;
  find("#move-help", HTMLElement).textContent = moveHelp;
}

/**
 * @param {Piece[]} pieces
 * @param {Surface} surface
 * @returns {Promise<string>} The piece's name, or "" if the player thinks better of it.
 */
export function choosePiece(pieces, surface) {
  const buttons = pieces.map((piece) =>
    html("button", { value: piece.name, "aria-label": capitalised(piece.name) }, icon(piece, surface)),
  );
  find("#choices", HTMLElement).replaceChildren(...buttons);
  choice.returnValue = "";
  choice.showModal();
  return new Promise((done) =>
    choice.addEventListener("close", () => done(choice.returnValue), { once: true }),
  );
}

/**
 * @param {Act} act
 * @param {() => void} onCover Called whenever a dialog opens or closes.
 * @returns {void}
 */
export function listenToDialogs(act, onCover) {
  new MutationObserver(onCover).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  question.addEventListener("cancel", (event) => {
    event.preventDefault();
    act({ do: "cancel" });
  });
  for (const button of document.querySelectorAll("[data-close]")) {
    button.addEventListener("click", () => button.closest("dialog")?.close());
  }
}
