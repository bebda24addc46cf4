// The drawings of the pieces, each in a square of 100.

/** @import { Piece, Surface } from "./types.js" */
import { svg } from "./dom.js";

const BASE = "M24 88h52a3 3 0 0 0 3-3v-3c0-4-3-7-8-7H29c-5 0-8 3-8 7v3a3 3 0 0 0 3 3z";

/**
 * @param {number} x
 * @param {number} y
 * @param {number} r
 * @returns {string}
 */
function circle(x, y, r) {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}

/**
 * The filled parts from back to front, then lines and spots in the opposite shade.
 * @type {Record<string, { parts: string[], lines?: string, spots?: string }>}
 */
const CARVED = {
  pawn: {
    parts: [
      "M34 76c6-7 9-16 10-26h12c1 10 4 19 10 26z",
      "M30 88h40a3 3 0 0 0 3-3v-3c0-4-3-7-8-7H35c-5 0-8 3-8 7v3a3 3 0 0 0 3 3z",
      circle(50, 32, 12.5),
      "M40 43h20a3.8 3.8 0 0 1 0 7.6H40a3.8 3.8 0 0 1 0-7.6z",
    ],
  },
  rook: {
    parts: ["M31 76l4-36h30l4 36z", "M26 16h11v8h7.5v-8h11v8H63v-8h11v17l-9 8H35l-9-8z", BASE],
    lines: "M32 33h36M33 75h34",
  },
  knight: {
    parts: [
      "M31 76c0-12 6-18 13-23 3-2 5-5 5-8-4 4-9 5-13 6-3 1-4 4-7 6-3 2-6 1-8-1-3-2-5-5-3-9 " +
        "3-5 6-8 8-13 2-5 6-9 11-12l-1-10c4 1 8 4 10 7l4-7c3 3 4 6 5 9 15 5 21 24 19 55z",
      BASE,
    ],
    lines: "M57 29c8 7 11 22 10.5 38M33 75h34",
    spots: circle(37, 33.5, 2.6) + circle(23.5, 49.5, 1.4),
  },
  bishop: {
    parts: [
      "M33 76c6-5 9-10 10-16h14c1 6 4 11 10 16z",
      "M50 18c11 8 18 17 18 26 0 6-4 10-8 13H40c-4-3-8-7-8-13 0-9 7-18 18-26z",
      "M38 55h24a3.6 3.6 0 0 1 0 7.2H38a3.6 3.6 0 0 1 0-7.2z",
      circle(50, 14.5, 5),
      BASE,
    ],
    lines: "M58 31l-9 13M41 55h18M33 75h34",
  },
  queen: {
    parts: [
      "M30 76c2-5 2-9 1-13L18 30l17 18-1-26 11 24 5-28 5 28 11-24-1 26 17-18-13 33c-1 4-1 8 1 13z",
      circle(17, 27, 4.8) + circle(33.5, 19, 4.8) + circle(50, 15, 4.8),
      circle(66.5, 19, 4.8) + circle(83, 27, 4.8),
      BASE,
    ],
    lines: "M35 63c10-3 20-3 30 0M33 75h34",
  },
  king: {
    parts: [
      "M46.5 7h7v7H60v6.5h-6.5V31h-7V20.5H40V14h6.5z",
      "M50 27c6 0 10 5 9 12l-9 19-9-19c-1-7 3-12 9-12z",
      "M30 76c1-4 1-8 0-12-7-5-14-11-13-19 1-7 9-11 17-9 7 2 13 8 16 17 3-9 9-15 16-17 " +
        "8-2 16 2 17 9 1 8-6 14-13 19-1 4-1 8 0 12z",
      BASE,
    ],
    lines: "M35 64c10-3 20-3 30 0M50 53v8M33 75h34",
  },
};

const CROWN = "M34 62l-4-22 11.5 9L50 34l8.5 15L70 40l-4 22z";
/** @type {Record<string, string>} */
const STROKES = { cross: "M27 27l46 46M73 27 27 73", ring: circle(50, 50, 25) };

/**
 * @param {Piece} piece
 * @param {Surface} surface
 * @returns {SVGElement[]}
 */
function shapes({ figure }, surface) {
  /** @type {(kind: string, d: string | undefined) => SVGElement[]} */
  const path = (kind, d) => (d ? [svg("path", { class: kind, d })] : []);
  const carved = CARVED[figure];
  if (carved) {
    const parts = carved.parts.flatMap((d) => path("part", d));
    return [...parts, ...path("lines", carved.lines), ...path("spots", carved.spots)];
  }
  if (STROKES[figure]) return path("stroke", STROKES[figure]);
  const radius = surface === "crossings" ? 46 : 40;
  return [
    ...path("shadow", circle(51, 53.5, radius)),
    ...path("disc", circle(50, 50, radius)),
    ...path("gloss", circle(50, 50, radius)),
    ...path("groove", surface === "chequered" ? circle(50, 50, 30) : undefined),
    ...path("crown", figure === "crowned-disc" ? CROWN : undefined),
  ];
}

/**
 * @param {Piece} piece
 * @param {Surface} surface
 * @returns {SVGGElement}
 */
export function figure(piece, surface) {
  return svg("g", { class: `figure ${piece.shade}` }, ...shapes(piece, surface));
}

/**
 * A piece on its own, as beside a player's name.
 * @param {Piece} piece
 * @param {Surface} surface
 * @returns {SVGSVGElement}
 */
export function icon(piece, surface) {
  const attributes = { class: "icon", viewBox: "0 0 100 100", role: "img", "aria-label": piece.name };
  return svg("svg", attributes, figure(piece, surface));
}

/**
 * The gradient that rounds every disc on the page.
 * @returns {SVGSVGElement}
 */
export function sharedPaints() {
  /** @type {(offset: number, colour: string, opacity: number) => SVGElement} */
  const stop = (offset, colour, opacity) =>
    svg("stop", { offset, "stop-color": colour, "stop-opacity": opacity });
  const stops = [stop(0, "#fff", 0.32), stop(0.5, "#fff", 0), stop(0.5, "#000", 0), stop(1, "#000", 0.2)];
  const gloss = svg("radialGradient", { id: "gloss", cx: 0.35, cy: 0.28, r: 0.85 }, ...stops);
  return svg("svg", { class: "unseen", "aria-hidden": "true" }, gloss);
}
