// The opening's name, the choices of its rule, and the explorer.

/** @import { Command, ExplorerMove, View } from "./types.js" */
import { capitalised, find, html, redraw } from "./dom.js";

const explorerMoves = find("#explorer-moves", HTMLElement);
const choices = find("#opening-choices", HTMLElement);

/**
 * @param {View} view
 * @returns {void}
 */
export function showOpening({ opening, openingTurn, explorer }) {
  const offered = openingTurn?.choices ?? [];
  redraw(choices, offered, () =>
    offered.map(({ word, label }) =>
      html("button", { type: "button", class: "primary", value: word }, capitalised(label)),
    ),
  );
  const name = find("#opening", HTMLElement);
  name.textContent = name.title = opening ?? "";
  find("#explorer", HTMLElement).hidden = explorer === null;
  if (!explorer) return;
  find("#explorer-title", HTMLElement).textContent = explorer.title;
  redraw(explorerMoves, explorer.moves, () =>
    explorer.moves.length > 0 ? explorer.moves.map(row) : [html("li", { class: "faint" }, "No move here.")],
  );
}

/**
 * @param {ExplorerMove} move
 * @returns {HTMLElement}
 */
function row({ text, amount, results, score }) {
  const shares = (results ?? []).map((games) => {
    const share = html("span");
    share.style.flexGrow = String(games);
    return share;
  });
  const bar = html("span", { class: "results", "aria-hidden": "true" }, ...shares);
  const parts = [html("b", {}, text), html("span", {}, amount), bar, html("span", {}, score)];
  return html("li", {}, html("button", { type: "button", value: text }, ...parts));
}

/**
 * @param {(command: Command) => void} act
 * @returns {void}
 */
export function listenToExplorer(act) {
  explorerMoves.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (button) act({ do: "line", with: button.value });
  });
}

/**
 * @param {(word: string) => void} choose
 * @returns {void}
 */
export function listenToChoices(choose) {
  choices.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) choose(target.value);
  });
}
