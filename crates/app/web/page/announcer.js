// What a screen reader is told as the game goes on.

/** @import { State } from "./types.js" */
import { find, html } from "./dom.js";

const region = find("#announcer", HTMLElement);
const KEPT_LINES = 6;

/**
 * @param {string} text
 * @returns {void}
 */
export function announce(text) {
  region.append(html("p", {}, text));
  while (region.children.length > KEPT_LINES) region.firstElementChild?.remove();
}

/**
 * @param {State | null} before
 * @param {State} state
 * @returns {void}
 */
export function announceChanges(before, state) {
  /** @type {(it: State | null) => (string | null | undefined)[]} */
  const news = (it) => [
    it && lastMove(it),
    // Each step of the progress would drown out the rest.
    it?.reviewProgress === null ? it.status : "Reviewing the game.",
    it?.message?.text ?? it?.commentary,
    it?.unsaved,
  ];
  const old = news(before);
  const fresh = news(state).filter((text, index) => text && text !== old[index]);
  if (fresh.length > 0) announce(fresh.join(" "));
}

/**
 * @param {State} state
 * @returns {string | null}
 */
function lastMove({ moves, pliesOnShow, players, lastRoute, board, phase }) {
  const move = moves[pliesOnShow - 1];
  if (!move || phase === "quiz") return null;
  const piece = board.rows.flat().find(({ name }) => name === lastRoute.at(-1))?.piece;
  const way = piece && lastRoute.length > 1 ? `, ${piece.name} from ${lastRoute.join(" to ")}` : "";
  return `Move ${move.number}: ${players[move.side]?.side} played ${move.text}${way}.`;
}
