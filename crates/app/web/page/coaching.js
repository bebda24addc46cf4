// The evaluation bar with its lines, and the review's graph and tallies.

/** @import { ReviewSummary, View } from "./types.js" */
import { find, html, redraw, svg } from "./dom.js";

const graph = find("#graph", SVGSVGElement);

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
  redraw(lines, bar, () => {
    if (!bar || bar.chance === null) return [];
    const share = html("li", { class: "faint" }, `${players[0].name}'s chances: ${bar.shares[0]}`);
    return [share, ...bar.lines.map(({ lead, moves }) => html("li", {}, html("b", {}, lead), moves))];
  });
  const progress = find("#progress", HTMLProgressElement);
  progress.hidden = reviewProgress === null;
  progress.value = reviewProgress ?? 0;
  find("#review", HTMLElement).hidden = !review;
  if (review) showReview(view, review);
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
