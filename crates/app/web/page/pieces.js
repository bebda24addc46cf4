// The pieces on the board. Each change is animated by comparing what stood there with what stands now.

/** @import { Piece } from "./types.js" */
/** @import { Layout } from "./ground.js" */
import { svg } from "./dom.js";
import { figure } from "./figures.js";

const STEP_MS = 170;
const FLIP_MS = 320;
/** More changes than this are a new position, not a move. */
const MOST_SLIDES = 4;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {{ piece: Piece, element: SVGGElement }} Standing */

/**
 * @param {{ x: number, y: number }} place
 * @returns {string}
 */
function translation({ x, y }) {
  return `translate(${x}px, ${y}px)`;
}

/**
 * @param {Element | null} element
 * @param {Keyframe[]} frames
 * @param {number} duration
 * @returns {Promise<unknown>} Settled once it is over.
 */
function animate(element, frames, duration) {
  if (!element || reducedMotion.matches) return Promise.resolve();
  return element.animate(frames, { duration, easing: "ease-out" }).finished.catch(() => null);
}

export class Pieces {
  layer = svg("g", { class: "pieces" });
  /** @type {Map<string, Standing>} */
  #standing = new Map();
  /** @type {Layout | null} */
  #layout = null;
  /** The piece that a pointer carries, which needs no slide when it is dropped. @type {Standing | undefined} */
  #carried;

  /**
   * @param {Layout} layout
   * @param {Map<string, Piece>} pieces By the name of their cell.
   * @param {string[]} route The cells of the last move.
   * @returns {void}
   */
  show(layout, pieces, route) {
    const isSameBoard = this.#layout?.key === layout.key;
    this.#layout = layout;
    if (!isSameBoard) {
      this.#standing.clear();
      this.layer.replaceChildren();
    }
    /** @type {(name: string, piece: Piece | undefined) => boolean} */
    const stands = (name, piece) => JSON.stringify(this.#standing.get(name)?.piece) === JSON.stringify(piece);
    const gone = new Map([...this.#standing].filter(([name]) => !stands(name, pieces.get(name))));
    const come = [...pieces].filter(([name, piece]) => !stands(name, piece));
    for (const name of gone.keys()) this.#standing.delete(name);
    for (const [name, piece] of come) {
      const element = this.#place(layout, name, piece);
      const origin = come.length <= MOST_SLIDES ? originOf(name, piece, gone, route, pieces) : undefined;
      if (isSameBoard) this.#arrive(element, name, origin, gone, route);
    }
    for (const { element } of gone.values()) {
      element.removeAttribute("data-at");
      animate(element, [{ opacity: 1 }, { opacity: 0 }], STEP_MS).then(() => element.remove());
    }
  }

  /**
   * Holds the piece of a cell at a point of the drawing.
   * @param {string} name
   * @param {{ x: number, y: number }} corner
   * @returns {void}
   */
  carry(name, corner) {
    this.#carried = this.#standing.get(name);
    if (!this.#carried) return;
    if (this.layer.lastChild !== this.#carried.element) this.layer.append(this.#carried.element);
    this.#carried.element.style.transform = translation(corner);
  }

  /**
   * Puts the carried piece back, if it has not gone elsewhere.
   * @returns {void}
   */
  drop() {
    const place = this.#layout?.places.get(this.#carried?.element.dataset.at ?? "");
    if (place && this.#carried) this.#carried.element.style.transform = translation(place);
    this.#carried = undefined;
  }

  /**
   * @param {Layout} layout
   * @param {string} name
   * @param {Piece} piece
   * @returns {SVGGElement}
   */
  #place(layout, name, piece) {
    const attributes = { "data-at": name, "data-piece": `${piece.shade} ${piece.figure}` };
    const element = svg("g", attributes, figure(piece, layout.surface));
    element.style.transform = translation(layout.places.get(name) ?? { x: 0, y: 0 });
    this.layer.append(element);
    this.#standing.set(name, { piece, element });
    return element;
  }

  /**
   * Slides the piece in from `origin`, turns it over where another stood, or else lets it appear.
   * @param {SVGGElement} element
   * @param {string} name
   * @param {string | undefined} origin
   * @param {Map<string, Standing>} gone Loses the piece that this one was.
   * @param {string[]} route
   * @returns {void}
   */
  #arrive(element, name, origin, gone, route) {
    const before = gone.get(origin ?? name);
    gone.delete(origin ?? name);
    if (before && origin) {
      before.element.remove();
      const stops = route[0] === origin && route.at(-1) === name ? route : [origin, name];
      const places = stops.flatMap((stop) => this.#layout?.places.get(stop) ?? []);
      const frames = places.map((place) => ({ transform: translation(place) }));
      if (before !== this.#carried) animate(element, frames, STEP_MS * (frames.length - 1));
    } else if (before) {
      /** @type {(widths: number[]) => Keyframe[]} */
      const turn = (widths) => widths.map((width) => ({ transform: `scaleX(${width})` }));
      before.element.removeAttribute("data-at");
      animate(before.element.firstElementChild, turn([1, 0, 0]), FLIP_MS).then(() => before.element.remove());
      animate(element.firstElementChild, turn([0, 0, 1]), FLIP_MS);
    } else {
      animate(element.firstElementChild, [{ transform: "scale(0.7)" }, { transform: "none" }], STEP_MS);
    }
  }
}

/**
 * The cell that a piece has come from: the start of the last move, or one that its like has left empty.
 * @param {string} name
 * @param {Piece} piece
 * @param {Map<string, Standing>} gone
 * @param {string[]} route
 * @param {Map<string, Piece>} pieces
 * @returns {string | undefined}
 */
function originOf(name, piece, gone, route, pieces) {
  const start = route.length > 1 && route.at(-1) === name ? route[0] : undefined;
  if (start && gone.get(start)?.piece.owner === piece.owner) return start;
  // Where pieces are placed and turned, none of them travels.
  if (route.length === 1) return undefined;
  /** @type {(entry: [string, Standing]) => boolean} */
  const isLike = ([at, { piece: old }]) =>
    old.owner === piece.owner && old.figure === piece.figure && pieces.get(at)?.owner !== piece.owner;
  return [...gone].find(isLike)?.[0];
}
