// Where each cell lies, and the board beneath the pieces.

/** @import { Board, Square } from "./types.js" */
import { svg } from "./dom.js";

/** The side of a cell, in the units of the drawing. */
export const UNIT = 100;
/** A board of lines has its coordinates outside them, in a margin this wide. */
const LINED_MARGIN = 45;
const PARTS = ["light-squares", "dark-squares", "light-pieces", "dark-pieces"];

/** @typedef {{ cell: Square, x: number, y: number }} Place The top left corner of a cell. */

export class Layout {
  /**
   * @param {Board} board
   * @param {boolean} isFlipped
   */
  constructor(board, isFlipped) {
    const rows = isFlipped ? board.rows.map((row) => row.toReversed()).reverse() : board.rows;
    this.surface = board.surface;
    /** @type {Place[][]} */
    this.rows = rows.map((row, y) => row.map((cell, x) => ({ cell, x: x * UNIT, y: y * UNIT })));
    this.places = new Map(this.rows.flat().map((place) => [place.cell.name, place]));
    this.width = (rows[0]?.length ?? 0) * UNIT;
    this.height = rows.length * UNIT;
    this.margin = board.surface === "crossings" ? LINED_MARGIN : 0;
    /** The same for layouts that differ only in their pieces and marks. */
    this.key = [
      board.surface,
      this.width,
      this.height,
      isFlipped,
      rows[0]?.[0]?.name,
      rows[0]?.[1]?.number,
    ].join();
  }

  /** @returns {{ x: number, y: number, width: number, height: number }} */
  get frame() {
    const { margin, width, height } = this;
    return { x: -margin, y: -margin, width: width + 2 * margin, height: height + 2 * margin };
  }

  /**
   * @param {{ x: number, y: number }} point
   * @returns {Place | undefined}
   */
  at({ x, y }) {
    return this.rows[Math.floor(y / UNIT)]?.[Math.floor(x / UNIT)];
  }
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {string[]} colours
 * @returns {void}
 */
export function paint(element, colours) {
  for (const [index, part] of PARTS.entries()) element.style.setProperty(`--${part}`, colours[index] ?? "");
}

/**
 * @param {Layout} layout
 * @param {Square} [cell]
 * @returns {string} The part of the board that lies beneath the cell, or else round the edge.
 */
export function partAt({ surface }, cell) {
  return cell?.isDark && surface !== "crossings" ? "dark-squares" : "light-squares";
}

/**
 * Gives a drawing the server's shade of an ink for that part, as its current colour.
 * @template {SVGElement} E
 * @param {E} element
 * @param {string} part
 * @param {string} ink
 * @returns {E}
 */
export function inked(element, part, ink) {
  element.style.color = `var(--${part}-${ink})`;
  element.style.setProperty("--ground", `var(--${part})`);
  return element;
}

/**
 * @param {Layout} layout
 * @returns {SVGElement[]}
 */
export function ground(layout) {
  const parts = [svg("rect", { class: "light-ground", ...layout.frame })];
  if (layout.surface === "crossings") return [...parts, rulings(layout, UNIT / 2), ...stars(layout)];
  const dark = [...layout.places.values()].filter(({ cell }) => cell.isDark);
  const d = dark.map(({ x, y }) => `M${x} ${y}h${UNIT}v${UNIT}h${-UNIT}z`).join("");
  const squares = [...parts, svg("path", { class: "dark-ground", d })];
  return layout.surface === "squares" ? [...squares, rulings(layout, 0)] : squares;
}

/**
 * @param {Layout} layout
 * @param {number} inset
 * @returns {SVGElement}
 */
function rulings({ width, height, surface }, inset) {
  let d = "";
  for (let x = inset || UNIT; x < width; x += UNIT) d += `M${x} ${inset}V${height - inset}`;
  for (let y = inset || UNIT; y < height; y += UNIT) d += `M${inset} ${y}H${width - inset}`;
  return svg("path", { class: `rulings ${surface}`, d });
}

/**
 * The dots by which the eye finds its way on a large board of lines.
 * @param {Layout} layout
 * @returns {SVGElement[]}
 */
function stars({ width, height }) {
  const inset = 3.5 * UNIT;
  const corners = [inset, width - inset].flatMap((x) => [inset, height - inset].map((y) => ({ x, y })));
  const centre = (width / UNIT) % 2 === 1 ? [{ x: width / 2, y: height / 2 }] : [];
  const dots = [...centre, ...(width >= 11 * UNIT ? corners : [])];
  return dots.map(({ x, y }) => svg("circle", { class: "star", cx: x, cy: y, r: 10 }));
}

/**
 * The letters and numbers of the edges, and of the cells where moves are written by number.
 * @param {Layout} layout
 * @returns {SVGElement[]}
 */
export function coordinates(layout) {
  const { rows, width, height, margin, places } = layout;
  const size = margin ? 24 + width / 120 : Math.min(26, 3 + Math.max(width, height) / 55);
  /** @type {(cell: Square, text: string, x: number, y: number, anchor: string) => SVGElement} */
  const label = (cell, text, x, y, anchor) =>
    inked(
      svg("text", { x, y, "font-size": size, "text-anchor": anchor }, text),
      partAt(layout, cell),
      "text",
    );
  const pad = size * 0.25;
  const letters = (rows.at(-1) ?? []).map(({ cell, x }) => {
    const letter = cell.name.charAt(0);
    return margin
      ? label(cell, letter, x + UNIT / 2, height + size * 0.7, "middle")
      : label(cell, letter, x + UNIT - pad, height - pad * 1.2, "end");
  });
  const numbers = rows
    .flatMap((row) => row.slice(0, 1))
    .map(({ cell, y }) => {
      const number = cell.name.slice(1);
      return margin
        ? label(cell, number, -margin / 3, y + UNIT / 2 + size * 0.35, "middle")
        : label(cell, number, pad, y + size, "start");
    });
  const numbered = [...places.values()]
    .filter(({ cell }) => cell.number !== null)
    .map(({ cell, x, y }) => {
      const text = label(cell, String(cell.number), x + UNIT - pad * 0.6, y + size * 0.8, "end");
      text.setAttribute("font-size", String(size * 0.75));
      return text;
    });
  return [...letters, ...numbers, ...numbered];
}
