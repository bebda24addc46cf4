// The drawings of the pieces, each in a square of 100.

/** @import { Piece, Surface } from "./types.js" */
import { svg } from "./dom.js";
import { SHAPES } from "./shapes.js";

/**
 * @param {Piece} piece
 * @param {Surface} surface
 * @returns {SVGGElement}
 */
export function figure(piece, surface) {
  const paths = SHAPES[surface][piece.figure].map(([kind, d]) => svg("path", { class: kind, d }));
  return svg("g", { class: `figure ${piece.shade}` }, ...paths);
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
