// What a screen reader is told as the game goes on.

/** @import { View } from "./types.js" */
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
 * @param {View | undefined} before
 * @param {View} view
 * @returns {void}
 */
export function announceChanges(before, view) {
  /** @type {(it: View | undefined) => (string | null | undefined)[]} */
  const news = (it) => [
    it && lastMove(it),
    // Each step of the progress would drown out the rest.
    it?.reviewProgress === null ? it.status : "Reviewing the game.",
    it?.message?.text ?? it?.commentary ?? it?.lastChoice,
    it?.practice?.text,
    it?.practice?.feedback?.text,
    it?.alerts.join(" "),
  ];
  const old = news(before);
  const fresh = news(view).filter((text, index) => text && text !== old[index]);
  if (fresh.length > 0) announce(fresh.join(" "));
}

/**
 * @param {View} view
 * @returns {string | null}
 */
function lastMove({ moves, ply, players, lastRoute, board, phase, treeRevision }) {
  const move = moves[ply - 1];
  if (!move || phase === "quiz" || treeRevision !== null) return null;
  const piece = board.rows.flat().find(({ name }) => name === lastRoute.at(-1))?.piece;
  const way = piece && lastRoute.length > 1 ? `, ${piece.name} from ${lastRoute.join(" to ")}` : "";
  return `${move.number === null ? "" : `Move ${move.number}: `}${players[move.side]?.name} played ${move.text}${way}.`;
}
