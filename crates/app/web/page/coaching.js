// The evaluation bar with its lines, and the review's graph and tallies.

/** @import { Review, State } from "./types.js" */
import { find, html, redraw, svg } from "./dom.js";

const graph = find("#graph", SVGSVGElement);

/**
 * @param {State} state
 * @returns {void}
 */
export function showCoaching(state) {
  const { outlook, review, reviewProgress, players } = state;
  // It would give the answer away.
  const hasBar = state.hasBar && state.phase !== "quiz";
  // The first player's share is drawn in that side's shade.
  document.body.dataset.firstShade = players[0]?.emblem?.shade;
  const bar = find("#bar", HTMLElement);
  bar.hidden = !hasBar;
  bar.classList.toggle("flipped", state.isFlipped);
  bar.style.setProperty("--share", `${outlook?.chance ?? 50}%`);
  const lines = find("#lines", HTMLElement);
  lines.hidden = !hasBar;
  redraw(lines, outlook, () => {
    if (!outlook) return [];
    const share = html(
      "li",
      { class: "faint" },
      `${players[0]?.side}'s chances: ${Math.round(outlook.chance)}%`,
    );
    return [share, ...outlook.lines.map(({ lead, moves }) => html("li", {}, html("b", {}, lead), moves))];
  });
  const progress = find("#progress", HTMLProgressElement);
  progress.hidden = reviewProgress === null;
  progress.value = reviewProgress ?? 0;
  find("#review", HTMLElement).hidden = !review;
  if (review) showReview(state, review);
}

/**
 * @param {State} state
 * @param {Review} review
 * @returns {void}
 */
function showReview({ moves, players, pliesOnShow }, review) {
  graph.setAttribute("viewBox", `0 0 ${moves.length} 100`);
  redraw(graph, [review.graph, pliesOnShow], () => {
    const points = review.graph.map((chance, plies) => `${plies},${100 - chance}`);
    const faults = moves.flatMap(({ label }, ply) =>
      label ? svg("path", { class: `fault ${label}`, d: `M${points[ply + 1]}h0` }) : [],
    );
    return [
      svg("polygon", { points: `0,100 ${points.join(" ")} ${moves.length},100` }),
      svg("path", { class: "level", d: `M0 50H${moves.length}` }),
      svg("path", { class: "present", d: `M${pliesOnShow} 0V100` }),
      ...faults,
    ];
  });
  redraw(find("#tallies", HTMLElement), review.sides, () =>
    review.sides.map(({ accuracy, counts }, side) =>
      html(
        "div",
        {},
        html(
          "b",
          {},
          `${players[side]?.side}${accuracy === null ? "" : `: ${Math.round(accuracy)}% accuracy`}`,
        ),
        ...counts.map(({ label, text }) => html("span", { class: label }, text)),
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
