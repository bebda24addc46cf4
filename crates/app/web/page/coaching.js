// The evaluation bar with its lines, and the review's graph and tallies.

/** @import { BarLine, ReviewSummary, View } from "./types.js" */
import { find, html, redraw, svg } from "./dom.js";

const graph = find("#graph", SVGSVGElement);
/** @type {HTMLButtonElement[]} */
const lineButtons = [];

/**
 * @param {View} view
 * @returns {void}
 */
export function showCoaching(view) {
  const { bar, review, reviewProgress, players } = view;
  // The first player's share is drawn in that side's shade.
  document.body.dataset.firstShade = players[0].emblem?.shade;
  const gauge = find("#bar", HTMLElement);
  const lines = find("#lines", HTMLElement);
  gauge.hidden = lines.hidden = bar === null || view.phase === "quiz";
  gauge.classList.toggle("flipped", view.isFlipped);
  gauge.style.setProperty("--share", `${bar?.chance ?? 50}%`);
  const hasChances = bar && bar.chance !== null;
  find("#chances", HTMLElement).textContent = hasChances
    ? `${players[0].name}'s chances: ${bar.shares[0]}`
    : "";
  showLines(bar?.lines ?? [], view.treeRevision !== null);
  const progress = find("#progress", HTMLProgressElement);
  progress.hidden = reviewProgress === null;
  progress.value = reviewProgress ?? 0;
  find("#review", HTMLElement).hidden = !review;
  if (review) showReview(view, review);
}

/**
 * The buttons stay as the search goes deeper, so that a press is not lost between two of its reports.
 * @param {BarLine[]} found
 * @param {boolean} canPlay
 * @returns {void}
 */
function showLines(found, canPlay) {
  while (lineButtons.length < found.length) {
    lineButtons.push(find("#lines", HTMLElement).appendChild(html("button", { type: "button" })));
  }
  for (const [rank, button] of lineButtons.entries()) {
    const line = found[rank];
    button.hidden = !line;
    button.disabled = !canPlay;
    button.value = line?.moves ?? "";
    if (line) redraw(button, line, () => [html("b", {}, line.lead), line.moves]);
  }
}

/**
 * @param {(moves: string) => void} play
 * @returns {void}
 */
export function listenOnLines(play) {
  find("#lines", HTMLElement).addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) play(target.value);
  });
}

/**
 * @param {View} view
 * @param {ReviewSummary} review
 * @returns {void}
 */
function showReview({ moves, players, ply }, review) {
  graph.setAttribute("viewBox", `0 0 ${moves.length} 100`);
  redraw(graph, [review.graph, ply], () => {
    const points = review.graph.map((chance, plies) => `${plies},${100 - chance}`);
    const faults = moves.flatMap(({ label }, index) =>
      label ? svg("path", { class: `fault ${label}`, d: `M${points[index + 1]}h0` }) : [],
    );
    return [
      svg("polygon", { points: `0,100 ${points.join(" ")} ${moves.length},100` }),
      svg("path", { class: "level", d: `M0 50H${moves.length}` }),
      svg("path", { class: "present", d: `M${ply} 0V100` }),
      ...faults,
    ];
  });
  redraw(find("#tallies", HTMLElement), review.sides, () =>
    review.sides.map(({ percent, counts }, side) =>
      html(
        "div",
        {},
        html(
          "b",
          {},
          `${players[side]?.name}${percent === null ? "" : `: ${Math.round(percent)}% accuracy`}`,
        ),
        ...counts.map(([label, text]) => html("span", { class: label }, text)),
      ),
    ),
  );
}

/**
 * @param {(share: number) => void} go Takes how far through the game the click was, from 0 to 1.
 * @returns {void}
 */
export function listenOnGraph(go) {
  graph.addEventListener("click", (event) => {
    const { left, width } = graph.getBoundingClientRect();
    go(Math.max(0, (event.clientX - left) / width));
  });
}
