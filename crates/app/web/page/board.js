// The one renderer of every game's board.

/** @import { Board, CellScore, Picture, Piece, Shape, Square } from "./types.js" */
/** @import { Place } from "./ground.js" */
import { stroke } from "./arrows.js";
import { redraw, svg } from "./dom.js";
import { figure } from "./figures.js";
import { coordinates, ground, inked, Layout, paint, partAt, UNIT } from "./ground.js";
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
 * @property {Shape[]} shapes
 * @property {CellScore[]} scores
 * @property {string[]} sides Their names.
 */

/** The marks that a screen reader is told of. @type {Record<string, string>} */
const SPOKEN = {
  "last-move": "last move",
  playable: "playable",
  check: "in check",
  "must-capture": "must capture",
  forbidden: "forbidden",
  offered: "on offer",
  fault: "at fault",
  winning: "winning line",
};

export class BoardView {
  pieces = new Pieces();
  /** @type {Layout | null} */
  layout = null;
  /** For an arrow that is still being drawn. */
  sketch = svg("g");
  #ground = svg("g");
  #under = svg("g", { class: "marks" });
  #coordinates = svg("g", { class: "coordinates" });
  #over = svg("g", { class: "marks" });
  #cells = svg("g", { role: "rowgroup" });

  /** @param {SVGSVGElement} element */
  constructor(element) {
    this.element = element;
    const drawing = [
      this.#ground,
      this.#under,
      this.#coordinates,
      this.pieces.layer,
      this.#over,
      this.sketch,
    ];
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
    this.#under.replaceChildren(
      ...places.flatMap((place) => marksUnder(place, scene, partAt(layout, place.cell))),
    );
    this.#over.replaceChildren(
      ...places.flatMap((place) => marksOver(place, scene, partAt(layout, place.cell))),
      ...scene.scores.flatMap((it) => score(layout, it)),
      ...scene.shapes.toReversed().flatMap(({ cells, brush }) => stroke(layout, cells, brush)),
      ...stroke(layout, scene.advised, "advised"),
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
    const attributes = { ...square(place), role: "gridcell", "data-cell": place.cell.name, ...stop };
    return inked(svg("rect", attributes), partAt(layout, place.cell), "cursor");
  };
  return layout.rows.map((row) => svg("g", { role: "row" }, ...row.map(cell)));
}

/**
 * @param {Square} cell
 * @param {Scene} scene
 * @returns {string}
 */
function describe({ name, number, marks }, { pieces, sides, held, targets, advised, scores, shapes }) {
  const piece = pieces.get(name);
  const words = [
    number === null ? name : `${name} (${number})`,
    piece ? `${sides[piece.owner]} ${piece.name}` : "empty",
    ...marks.map((mark) => SPOKEN[mark]),
    held.includes(name) && "in hand",
    targets.includes(name) && "a legal target",
    advised.includes(name) && "advised",
    ...scores.map(({ cell, text }) => cell === name && `scores ${text}`),
    ...shapes.map(
      ({ cells, brush }) => cells[0] === name && `${brush} ${cells[1] ? `arrow to ${cells.at(-1)}` : "ring"}`,
    ),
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
 * A tint can't both stand out and let the piece show, so it has a frame in the full ink.
 * @param {Place} place
 * @param {Scene} scene
 * @param {string} part
 * @returns {SVGElement[]}
 */
function marksUnder(place, { board, held, pieces, targets }, part) {
  const { name, marks } = place.cell;
  const piece = pieces.get(name);
  if (held.includes(name)) {
    return [inked(svg("rect", { class: "held", ...square(place) }), part, `held-${piece?.shade ?? "light"}`)];
  }
  const drawn = [];
  const kind = ["winning", "last-move", "changed"].find((mark) => marks.includes(mark));
  if (kind && board.surface !== "crossings") {
    // A dot's shade is for the bare square.
    const tint = targets.includes(name) || marks.includes("playable") ? "" : "tint";
    const frame = { x: place.x + 2, y: place.y + 2, width: UNIT - 4, height: UNIT - 4 };
    const ink = kind === "winning" ? "alert" : "last-move";
    drawn.push(inked(svg("rect", { class: `frame ${tint} ${kind}`, ...frame }), part, ink));
  }
  for (const mark of piece ? marks : []) {
    if (["check", "must-capture"].includes(mark)) drawn.push(inked(spot(place, mark, 46), part, "alert"));
  }
  return drawn;
}

/**
 * @param {Place} place
 * @param {Scene} scene
 * @param {string} part
 * @returns {SVGElement[]}
 */
function marksOver(place, { board, targets, pieces }, part) {
  const { name, marks } = place.cell;
  const piece = pieces.get(name);
  if (marks.includes("fault")) return [spot(place, "fault-edge", 44), spot(place, "faulty", 44)];
  if (targets.includes(name)) {
    return [inked(piece ? spot(place, "victim", 45) : spot(place, "target", 14), part, "mark")];
  }
  if (marks.includes("offered")) return [inked(spot(place, "offered", 38), part, "advice")];
  if (marks.includes("playable") && !piece) return [inked(spot(place, "target", 9), part, "mark")];
  if (marks.includes("forbidden")) {
    const d = `M${place.x + 30} ${place.y + 30}l40 40m0-40l-40 40`;
    return [inked(svg("path", { class: "forbidden", d }), part, "alert")];
  }
  if (board.surface !== "crossings" || !piece) return [];
  const stone = `${piece.shade}-pieces`;
  if (marks.includes("winning")) return [inked(spot(place, "winning-stone", 24), stone, "alert")];
  return marks.includes("last-move") ? [inked(spot(place, "last-stone", 13), stone, "alert")] : [];
}

/**
 * @param {Layout} layout
 * @param {CellScore} score
 * @returns {SVGElement[]}
 */
function score(layout, { cell, text, isBest }) {
  const place = layout.places.get(cell);
  if (!place) return [];
  // On a large board the text takes all the room there is.
  const size = Math.min(layout.width / 26, 136 / Math.max(text.length, 3));
  const label = svg("text", { x: place.x + HALF, y: place.y + HALF, "font-size": size }, text);
  // A round one would pass for a piece.
  const [width, height] = [Math.min(UNIT - 4, size * 3), size * 1.6];
  const plate = svg("rect", {
    x: place.x + HALF - width / 2,
    y: place.y + HALF - height / 2,
    width,
    height,
    rx: 8,
  });
  const drawing = svg("g", { class: `score${isBest ? " best" : ""}` }, plate, label);
  return [inked(drawing, partAt(layout, place.cell), isBest ? "advice" : "text")];
}
