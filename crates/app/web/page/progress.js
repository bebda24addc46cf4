// The dialog of the player's results, accuracy and puzzles.

/** @import { Server } from "./api.js" */
/** @import { GameProgress } from "./types.js" */
import { capitalised, find, html, svg } from "./dom.js";

/** The chart's plot, inside a picture with room for its labels. */
const PLOT = { left: 40, top: 10, width: 350, height: 120 };

/**
 * @param {Server} server
 * @returns {void}
 */
export function listenToProgress(server) {
  for (const selector of ["#open-progress", "#next-level button"]) {
    find(selector, HTMLElement).addEventListener("click", () => openProgress(server));
  }
}

/**
 * @param {Server} server
 * @returns {Promise<void>}
 */
export async function openProgress(server) {
  const page = await server.progress();
  if (!page) return;
  const buttons = page.games.map((game) => {
    const button = html("button", { type: "button" }, game.title);
    button.addEventListener("click", () => {
      for (const other of buttons) other.ariaPressed = String(other === button);
      find("#standing-body", HTMLElement).replaceChildren(...standing(game, page.columns));
    });
    return button;
  });
  find("#standing-games", HTMLElement).replaceChildren(...buttons);
  find("#standing .problem", HTMLElement).textContent = page.troubles.join(" ");
  find("#standing", HTMLDialogElement).showModal();
  buttons[page.chosen]?.click();
  buttons[page.chosen]?.focus();
}

/**
 * @param {GameProgress} game
 * @param {string[]} columns
 * @returns {Node[]}
 */
function standing({ results, deck, opponents, accuracy, chart }, columns) {
  const rows = opponents.map(([name, figures]) => [capitalised(name), ...figures.map(String)]);
  const days = chart.map(([day, percent]) => [day, `${Math.round(percent)}%`]);
  const figures = html("details", {}, html("summary", {}, "The figures"), table(["Day", "Accuracy"], days));
  return [
    html("p", {}, results),
    html("p", {}, deck),
    ...(rows.length > 0 ? [table(["Against", ...columns], rows)] : []),
    html("p", {}, accuracy ?? ""),
    ...(chart.length > 1 ? [plot(chart, accuracy ?? ""), figures] : []),
  ];
}

/**
 * @param {string[]} headings
 * @param {string[][]} rows
 * @returns {HTMLElement}
 */
function table(headings, rows) {
  return html(
    "table",
    {},
    html("tr", {}, ...headings.map((text) => html("th", { scope: "col" }, text))),
    ...rows.map(([name = "", ...cells]) =>
      html("tr", {}, html("th", { scope: "row" }, name), ...cells.map((text) => html("td", {}, text))),
    ),
  );
}

/**
 * @param {[string, number][]} chart
 * @param {string} label
 * @returns {SVGElement}
 */
function plot(chart, label) {
  const { left, top, width, height } = PLOT;
  /** @type {(percent: number) => number} */
  const y = (percent) => top + height * (1 - percent / 100);
  const points = chart.map(([day, percent], index) => ({
    cx: left + (width * index) / (chart.length - 1),
    cy: y(percent),
    title: `${day}: ${Math.round(percent)}%`,
  }));
  const below = top + height + 16;
  return svg(
    "svg",
    { viewBox: `0 0 ${left + width + 10} ${below + 4}`, role: "img", "aria-label": label },
    ...[0, 25, 50, 75, 100].flatMap((percent) => [
      svg("path", { d: `M${left} ${y(percent)}h${width}` }),
      svg("text", { x: left - 6, y: y(percent) + 3, "text-anchor": "end" }, `${percent}%`),
    ]),
    svg("text", { x: left, y: below }, chart[0]?.[0] ?? ""),
    svg("text", { x: left + width, y: below, "text-anchor": "end" }, chart.at(-1)?.[0] ?? ""),
    svg("polyline", { points: points.map(({ cx, cy }) => `${cx},${cy}`).join(" ") }),
    ...points.map(({ cx, cy, title }) => svg("circle", { cx, cy, r: 2.5 }, svg("title", {}, title))),
  );
}
