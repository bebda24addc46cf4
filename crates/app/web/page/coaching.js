// The evaluation bar with its lines, and the review's graph and tallies.

/** @import { Act } from "./controls.js" */
/** @import { BarLine, View } from "./types.js" */
import { find, html, redraw, svg } from "./dom.js";

const graph = find("#graph", SVGSVGElement);
const tallies = find("#tallies", HTMLElement);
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
  const chances = review?.graph ?? view.recordedGraph;
  find("#review", HTMLElement).hidden = !chances;
  if (chances) showGraph(view, chances);
  showTallies(view);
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
 * @param {number[]} chances
 * @returns {void}
 */
function showGraph({ moves, ply }, chances) {
  const plies = chances.length - 1;
  graph.setAttribute("viewBox", `0 0 ${plies} 100`);
  redraw(graph, [chances, ply, moves.map(({ label }) => label)], () => {
    const points = chances.map((chance, made) => `${made},${100 - chance}`);
    const faults = moves.flatMap(({ label }, index) =>
      label ? svg("path", { class: `fault ${label}`, d: `M${points[index + 1]}h0` }) : [],
    );
    return [
      svg("polygon", { points: `0,100 ${points.join(" ")} ${plies},100` }),
      svg("path", { class: "level", d: `M0 50H${plies}` }),
      svg("path", { class: "present", d: `M${ply} 0V100` }),
      ...faults,
    ];
  });
}

/**
 * Each side's is a button, which keeps the next mistake to that side.
 * @param {View} view
 * @returns {void}
 */
function showTallies({ review, players }) {
  find("#caption", HTMLElement).textContent = review?.caption ?? "";
  const sides = review?.sides ?? [];
  redraw(tallies, sides, () =>
    sides.map(({ percent, counts }, side) => {
      const name = players[side]?.name ?? "";
      return html(
        "button",
        { type: "button", value: name, title: `Go only to ${name}'s mistakes` },
        html("b", {}, `${name}${percent === null ? "" : `: ${Math.round(percent)}% accuracy`}`),
        ...counts.map(([label, text]) => html("span", { class: label }, text)),
      );
    }),
  );
  for (const [side, button] of [...tallies.children].entries()) {
    button.ariaPressed = String(side === review?.side);
  }
}

/**
 * @param {Act} act
 * @returns {void}
 */
export function listenOnReview(act) {
  graph.addEventListener("click", (event) => {
    const { left, width } = graph.getBoundingClientRect();
    const share = Math.max(0, (event.clientX - left) / width);
    act({ do: "go-to", with: Math.round(share * graph.viewBox.baseVal.width) });
  });
  tallies.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (button) act({ do: "side", with: button.ariaPressed === "true" ? "both" : button.value });
  });
}
