// Beside the board: the players, the notices and the moves.

/** @import { Move, Side, View } from "./types.js" */
import { find, html, keepInSight, redraw } from "./dom.js";
import { icon } from "./figures.js";

const moveList = find("#moves", HTMLElement);

/**
 * @param {View} view
 * @param {string | null} problem What the page itself has to say.
 * @returns {void}
 */
export function showPanel(view, problem) {
  document.title = `${view.title} · boardgames`;
  find("#title", HTMLElement).textContent = view.title + (view.isStrict ? " · strict" : "");
  for (const [side, player] of view.players.entries()) {
    const row = find((side === 1) === view.isFlipped ? "#near" : "#far", HTMLElement);
    row.classList.toggle("to-move", side === (view.openingTurn?.actor ?? view.turn));
    redraw(row, [player, view.board.surface], () => playerRow(player, view));
  }
  find("#status", HTMLElement).textContent = view.status;
  const message = find("#message", HTMLElement);
  const said = view.message?.text ?? view.commentary ?? view.lastChoice;
  const text = problem ?? [said, view.advice].filter(Boolean).join(" ");
  if (redraw(message, text, () => [text])) find("#notices", HTMLElement).scrollTop = 0;
  message.classList.toggle("problem", Boolean(problem || view.message?.isWarning));
  redraw(find("#alerts", HTMLElement), view.alerts, () => view.alerts.map((text) => html("p", {}, text)));
  moveList.hidden = view.treeRevision !== null;
  if (!moveList.hidden) showMoves(view);
}

/**
 * @param {Side} player
 * @param {View} view
 * @returns {Node[]}
 */
function playerRow({ name, label, emblem, tally, won, clock, isClockRunning }, { board }) {
  const captures = won.flatMap((piece, index) => {
    if (won[index - 1]?.figure === piece.figure) return [];
    const count = won.filter(({ figure }) => figure === piece.figure).length;
    return [icon(piece, board.surface), ...(count > 1 ? [String(count)] : [])];
  });
  return [
    html(
      "span",
      { class: "emblem", "aria-hidden": "true" },
      ...(emblem ? [icon(emblem, board.surface)] : []),
    ),
    html("span", { class: "who" }, html("b", {}, name), html("bdi", { class: "name" }, label)),
    html("span", { class: "captures" }, ...captures),
    ...(tally === null ? [] : [html("span", { class: "tally" }, String(tally))]),
    ...(clock === null
      ? []
      : [html("span", { class: `clock${isClockRunning ? " running" : ""}`, role: "timer" }, clock)]),
  ];
}

/**
 * @param {View} view
 * @returns {void}
 */
function showMoves({ moves, numbersSingly, ply, phase }) {
  moveList.classList.toggle("single", numbersSingly);
  redraw(moveList, moves, () => moveRows(moves, numbersSingly));
  const current = moveList.querySelector(`[data-ply="${ply + Number(phase === "quiz")}"]`);
  const marked = moveList.querySelector("[aria-current]");
  if (current === marked) return;
  marked?.removeAttribute("aria-current");
  current?.setAttribute("aria-current", "true");
  keepInSight(moveList, current);
}

/**
 * @param {Move[]} moves
 * @param {boolean} numbersSingly
 * @returns {HTMLElement[]}
 */
function moveRows(moves, numbersSingly) {
  /** @type {HTMLElement[]} */
  const rows = [];
  for (const [ply, { number, side, text, label, mark }] of moves.entries()) {
    const opensRow = side === 0 || ply === 0;
    if (opensRow) rows.push(html("li"));
    if (opensRow || numbersSingly) {
      rows.at(-1)?.append(html("span", { class: `side-${side}` }, String(number ?? "")));
    }
    // The keys that step through the game reach these, so they would only lengthen the way by Tab.
    const attributes = {
      type: "button",
      tabindex: -1,
      class: `side-${side} ${label ?? ""}`,
      "data-ply": ply + 1,
    };
    rows.at(-1)?.append(html("button", attributes, text + mark));
  }
  return rows;
}
