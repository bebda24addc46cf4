// Beside the board: the players, the notices and the moves.

/** @import { Move, Player, State } from "./types.js" */
import { find, html, redraw } from "./dom.js";
import { icon } from "./figures.js";

const moveList = find("#moves", HTMLElement);

/**
 * @param {State} state
 * @param {string | null} problem What the page itself has to say.
 * @returns {void}
 */
export function showPanel(state, problem) {
  document.title = `${state.title} · boardgames`;
  find("#title", HTMLElement).textContent = state.title + (state.isStrict ? " · strict" : "");
  for (const [side, player] of state.players.entries()) {
    const row = find((side === 1) === state.isFlipped ? "#near" : "#far", HTMLElement);
    row.classList.toggle("to-move", side === state.turn && !state.isOver);
    redraw(row, [player, state.board.surface], () => playerRow(player, state));
  }
  find("#status", HTMLElement).textContent = state.status;
  const message = find("#message", HTMLElement);
  const warning = problem ?? state.unsaved;
  message.textContent = warning ?? state.message?.text ?? state.commentary;
  message.classList.toggle("problem", Boolean(warning || state.message?.isWarning));
  showMoves(state);
}

/**
 * @param {Player} player
 * @param {State} state
 * @returns {Node[]}
 */
function playerRow({ side, label, emblem, tally, won, clock, isClockRunning }, { board }) {
  const spoils = tally === null ? won.map((piece) => icon(piece, board.surface)) : [];
  return [
    html(
      "span",
      { class: "emblem", "aria-hidden": "true" },
      ...(emblem ? [icon(emblem, board.surface)] : []),
    ),
    html("span", { class: "who" }, html("b", {}, side), html("bdi", { class: "name" }, label)),
    html("span", { class: "spoils" }, ...spoils),
    ...(tally === null ? [] : [html("span", { class: "tally" }, String(tally))]),
    ...(clock === null
      ? []
      : [html("span", { class: `clock${isClockRunning ? " running" : ""}`, role: "timer" }, clock)]),
  ];
}

/**
 * @param {State} state
 * @returns {void}
 */
function showMoves({ moves, pliesOnShow, phase }) {
  redraw(moveList, moves, () => moveRows(moves));
  const current = moveList.querySelector(`[data-plies="${pliesOnShow + Number(phase === "quiz")}"]`);
  const marked = moveList.querySelector("[aria-current]");
  if (current === marked) return;
  marked?.removeAttribute("aria-current");
  current?.setAttribute("aria-current", "true");
  // Only the list scrolls, so that on a phone the board stays in view.
  const [top, height] = current instanceof HTMLElement ? [current.offsetTop, current.offsetHeight] : [0, 0];
  moveList.scrollTop = Math.min(top, Math.max(moveList.scrollTop, top + height - moveList.clientHeight));
}

/**
 * @param {Move[]} moves
 * @returns {HTMLElement[]}
 */
function moveRows(moves) {
  /** @type {HTMLElement[]} */
  const rows = [];
  for (const [ply, { number, side, text, label, symbol }] of moves.entries()) {
    if (side === 0 || ply === 0) rows.push(html("li", {}, html("span", {}, String(number))));
    // The keys that step through the game reach these, so they would only lengthen the way by Tab.
    const attributes = {
      type: "button",
      tabindex: -1,
      class: `side-${side} ${label ?? ""}`,
      "data-plies": ply + 1,
    };
    rows.at(-1)?.append(html("button", attributes, text + (symbol ?? "")));
  }
  return rows;
}
