// The one renderer of every game's board.

/** @import { Board, Picture, Piece, Square } from "./types.js" */
/** @import { Place } from "./ground.js" */
import { redraw, svg } from "./dom.js";
import { figure } from "./figures.js";
import { coordinates, ground, Layout, paint, UNIT } from "./ground.js";
import { Pieces } from "./pieces.js";

const HALF = UNIT / 2;

/**
 * A board, with what the player is doing on it.
 * @typedef {object} Scene
 * @property {Board} board
 * @property {boolean} isFlipped
 * @property {Map<string, Piece>} pieces Those of the board, with any move that is under way.
 * @property {string[]} route The last move's cells.
 * @property {string[]} held
 * @property {string[]} targets
 * @property {string[]} advised
 * @property {string[]} sides Their names.
 */

/** The marks that a screen reader is told of. @type {Record<string, string>} */
const SPOKEN = {
  "last-move": "last move",
  playable: "playable",
  check: "in check",
  "must-capture": "must capture",
  forbidden: "forbidden",
  winning: "winning line",
};

export class BoardView {
  pieces = new Pieces();
  /** @type {Layout | null} */
  layout = null;
  #ground = svg("g");
  #under = svg("g", { class: "marks" });
  #coordinates = svg("g", { class: "coordinates" });
  #over = svg("g", { class: "marks" });
  #cells = svg("g", { role: "rowgroup" });

  /** @param {SVGSVGElement} element */
  constructor(element) {
    this.element = element;
    const drawing = [this.#ground, this.#under, this.#coordinates, this.pieces.layer, this.#over];
    element.append(svg("g", { "aria-hidden": "true" }, ...drawing), this.#cells);
  }

  /**
   * @param {Scene} scene
   * @returns {void}
   */
  show(scene) {
    const layout = new Layout(scene.board, scene.isFlipped);
    this.layout = layout;
    this.element.setAttribute("viewBox", Object.values(layout.frame).join(" "));
    redraw(this.#ground, layout.key, () => ground(layout));
    redraw(this.#coordinates, layout.key, () => coordinates(layout));
    redraw(this.#cells, layout.key, () => cellGrid(layout));
    this.pieces.show(layout, scene.pieces, scene.route);
    const places = [...layout.places.values()];
    this.#under.replaceChildren(...places.flatMap((place) => marksUnder(place, scene)));
    this.#over.replaceChildren(
      ...places.flatMap((place) => marksOver(place, scene)),
      ...advice(layout, scene.advised),
    );
    for (const [index, element] of this.#cells.querySelectorAll("[data-cell]").entries()) {
      const cell = places[index]?.cell;
      const label = cell ? describe(cell, scene) : "";
      if (element.getAttribute("aria-label") !== label) element.setAttribute("aria-label", label);
    }
  }

  /**
   * Makes a cell the board's one stop for the Tab key, and goes there.
   * @param {string} name
   * @returns {void}
   */
  focus(name) {
    const cell = this.#cells.querySelector(`[data-cell="${name}"]`);
    if (!(cell instanceof SVGElement)) return;
    this.#cells.querySelector('[tabindex="0"]')?.removeAttribute("tabindex");
    cell.setAttribute("tabindex", "0");
    cell.focus({ preventScroll: true });
  }

  /**
   * @param {MouseEvent} event
   * @returns {DOMPoint} Where it happened, in the units of the drawing.
   */
  pointOf(event) {
    return new DOMPoint(event.clientX, event.clientY).matrixTransform(this.element.getScreenCTM()?.inverse());
  }
}

/**
 * A small picture of a board.
 * @param {Picture | null | undefined} source
 * @returns {SVGSVGElement}
 */
export function thumbnail(source) {
  const picture = svg("svg", { class: "thumbnail", "aria-hidden": "true" });
  if (!source) return picture;
  const { board, colours } = source;
  const layout = new Layout(board, false);
  const pieces = [...layout.places.values()].flatMap(({ cell, x, y }) =>
    cell.piece ? svg("g", { transform: `translate(${x} ${y})` }, figure(cell.piece, board.surface)) : [],
  );
  picture.setAttribute("viewBox", Object.values(layout.frame).join(" "));
  picture.append(...ground(layout), ...pieces);
  paint(picture, colours);
  return picture;
}

/**
 * @param {Layout} layout
 * @returns {SVGElement[]}
 */
function cellGrid(layout) {
  const centre = layout.at({ x: layout.width / 2, y: layout.height / 2 });
  /** @type {(place: Place) => SVGElement} */
  const cell = (place) => {
    const stop = place === centre ? { tabindex: 0 } : undefined;
    return svg("rect", { ...square(place), role: "gridcell", "data-cell": place.cell.name, ...stop });
  };
  return layout.rows.map((row) => svg("g", { role: "row" }, ...row.map(cell)));
}

/**
 * @param {Square} cell
 * @param {Scene} scene
 * @returns {string}
 */
function describe({ name, number, marks }, { pieces, sides, held, targets, advised }) {
  const piece = pieces.get(name);
  const words = [
    number === null ? name : `${name} (${number})`,
    piece ? `${sides[piece.owner]} ${piece.name}` : "empty",
    ...marks.map((mark) => SPOKEN[mark]),
    held.includes(name) && "in hand",
    targets.includes(name) && "a legal target",
    advised.includes(name) && "advised",
  ];
  return words.filter(Boolean).join(", ");
}

/**
 * @param {Place} place
 * @returns {Record<string, number>}
 */
function square({ x, y }) {
  return { x, y, width: UNIT, height: UNIT };
}

/**
 * @param {Place} place
 * @param {string} kind
 * @param {number} r
 * @returns {SVGElement}
 */
function spot({ x, y }, kind, r) {
  return svg("circle", { class: kind, cx: x + HALF, cy: y + HALF, r });
}

/**
 * @param {Place} place
 * @param {Scene} scene
 * @returns {SVGElement[]}
 */
function marksUnder(place, { board, held, pieces }) {
  const { name, marks } = place.cell;
  const tints =
    board.surface === "crossings"
      ? []
      : marks.filter((mark) => ["last-move", "changed", "winning"].includes(mark));
  const rings = pieces.has(name) ? marks.filter((mark) => ["check", "must-capture"].includes(mark)) : [];
  return [
    ...[...tints, ...(held.includes(name) ? ["held"] : [])].map((kind) =>
      svg("rect", { class: `tint ${kind}`, ...square(place) }),
    ),
    ...rings.map((kind) => spot(place, kind, 46)),
  ];
}

/**
 * @param {Place} place
 * @param {Scene} scene
 * @returns {SVGElement[]}
 */
function marksOver(place, { board, targets, pieces }) {
  const { name, marks } = place.cell;
  if (targets.includes(name))
    return [pieces.has(name) ? spot(place, "victim", 45) : spot(place, "target", 15)];
  if (marks.includes("playable") && !pieces.has(name)) return [spot(place, "target", 11)];
  if (marks.includes("forbidden")) {
    return [svg("path", { class: "forbidden", d: `M${place.x + 30} ${place.y + 30}l40 40m0-40l-40 40` })];
  }
  if (board.surface !== "crossings") return [];
  if (marks.includes("winning")) return [spot(place, "winning-stone", 24)];
  return marks.includes("last-move") ? [spot(place, "last-stone", 13)] : [];
}

/**
 * A ring round one cell, or an arrow through several.
 * @param {Layout} layout
 * @param {string[]} names
 * @returns {SVGElement[]}
 */
function advice(layout, names) {
  const places = names.flatMap((name) => layout.places.get(name) ?? []);
  const [from, to] = [places.at(-2), places.at(-1)];
  if (!to) return [];
  if (!from) return [spot(to, "advice", 38)];
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const neck = { x: to.x - 38 * Math.cos(angle), y: to.y - 38 * Math.sin(angle) };
  const points = [...places.slice(0, -1), neck].map(({ x, y }) => `${x + HALF},${y + HALF}`).join(" ");
  const transform = `translate(${to.x + HALF} ${to.y + HALF}) rotate(${(angle * 180) / Math.PI})`;
  const head = svg("path", { d: "M2 0l-42-26v52z", transform });
  return [svg("g", { class: "arrow" }, svg("polyline", { points }), head)];
}
