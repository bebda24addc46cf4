// Arrows and rings on the board.

/** @import { Layout } from "./ground.js" */
import { svg } from "./dom.js";
import { UNIT } from "./ground.js";

const HALF = UNIT / 2;
const HEAD = 40;

/**
 * A ring round one cell, or an arrow through several. It crosses squares of both colours, and so has
 * an edge for each.
 * @param {Layout} layout
 * @param {string[]} names
 * @param {string} kind Its classes.
 * @returns {SVGElement[]}
 */
export function stroke(layout, names, kind) {
  const points = names
    .flatMap((name) => layout.places.get(name) ?? [])
    .map(({ x, y }) => ({ x: x + HALF, y: y + HALF }));
  const [from, to] = [points.at(-2), points.at(-1)];
  if (!to) return [];
  /** @type {(layer: string) => SVGElement[]} */
  const shapes = (layer) => {
    // Advice is square, since a ring on an empty cell would pass for a nought.
    const ring = { x: to.x - 41, y: to.y - 41, width: 82, height: 82, rx: kind === "advised" ? 14 : 41 };
    if (!from) return [svg("rect", { class: layer, ...ring })];
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    const neck = { x: to.x - (HEAD - 4) * Math.cos(angle), y: to.y - (HEAD - 4) * Math.sin(angle) };
    const shaft = [...points.slice(0, -1), neck].map(({ x, y }) => `${x},${y}`).join(" ");
    const transform = `translate(${to.x} ${to.y}) rotate(${(angle * 180) / Math.PI})`;
    return [
      svg("polyline", { class: layer, points: shaft }),
      svg("path", { class: layer, d: `M0 0l${-HEAD}-21v42z`, transform }),
    ];
  };
  const attributes = { class: `${from ? "arrow" : "ring"} ${kind}`, "data-cells": names.join("-") };
  return [svg("g", attributes, ...["outer", "inner", "body"].flatMap(shapes))];
}
