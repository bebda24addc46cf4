// The mouse, the finger and the keyboard on the board.

/** @import { BoardView } from "./board.js" */
import { UNIT } from "./ground.js";
import { isRepeat, isSamePlace } from "./presses.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @typedef {object} Hand
 * @property {(name: string) => void} point
 * @property {(name: string) => boolean} pickUp Points at a cell only if that ends no move, and says whether it did.
 * @property {() => string | undefined} holding The cell of the piece in hand.
 * @property {() => void} putDown
 * @property {() => boolean} isDrawing Whether the pointer is left to the pen.
 */

/**
 * @param {BoardView} view
 * @param {Hand} hand
 * @returns {void}
 */
export function listenOnBoard(view, hand) {
  listenToPointer(view, hand);
  view.element.addEventListener("keydown", (event) => {
    const name = event.target instanceof SVGElement ? event.target.dataset.cell : undefined;
    const place = view.layout?.places.get(name ?? "");
    const step = ARROWS[event.key];
    if (!place || event.ctrlKey || event.metaKey || event.altKey) return;
    if (step) {
      const next = view.layout?.at({ x: place.x + step[0] * UNIT, y: place.y + step[1] * UNIT });
      if (next) view.focus(next.cell.name);
    } else if (event.key === "Enter" || event.key === " ") hand.point(place.cell.name);
    else if (event.key === "Escape") hand.putDown();
    else return;
    event.preventDefault();
  });
}

/**
 * A press may pick a piece up, but only a release plays: that of a tap, or of a piece that was dragged.
 * @param {BoardView} view
 * @param {Hand} hand
 * @returns {void}
 */
function listenToPointer(view, hand) {
  const board = view.element;
  /** @type {{ down: PointerEvent, cell: string, isTap: boolean, hasMoved: boolean } | null} */
  let press = null;
  /** A tap waits for its click, which the browser withholds from one that only stopped a scroll. */
  let tapped = "";
  /** @type {(event: MouseEvent) => string | undefined} */
  const cellAt = (event) => view.layout?.at(view.pointOf(event))?.cell.name;
  const isCarrying = () => press !== null && hand.holding() === press.cell;
  const release = () => {
    press = null;
    view.pieces.drop();
  };

  // A second finger, anywhere, makes a pinch.
  addEventListener("pointerdown", (event) => event.isPrimary || release());
  board.addEventListener("pointerdown", (down) => {
    const cell = cellAt(down);
    tapped = "";
    if (down.button !== 0) return hand.putDown();
    if (!cell || !down.isPrimary || hand.isDrawing()) return;
    const isTap = !isRepeat() && !hand.pickUp(cell);
    press = { down, cell, isTap, hasMoved: false };
    board.setPointerCapture(down.pointerId);
  });
  board.addEventListener("pointermove", (event) => {
    if (press?.down.pointerId !== event.pointerId) return;
    press.hasMoved ||= !isSamePlace(press.down, event);
    const { x, y } = view.pointOf(event);
    if (press.hasMoved && isCarrying()) view.pieces.carry(press.cell, { x: x - UNIT / 2, y: y - UNIT / 2 });
  });
  board.addEventListener("pointerup", (event) => {
    if (press?.down.pointerId !== event.pointerId) return;
    const cell = cellAt(event);
    if (!press.hasMoved && press.isTap) tapped = press.cell;
    else if (press.hasMoved && isCarrying() && cell && cell !== press.cell) hand.point(cell);
  });
  board.addEventListener("lostpointercapture", release);
  // A finger that carries no piece scrolls the page.
  board.addEventListener("touchmove", (event) => isCarrying() && event.preventDefault(), { passive: false });
  board.addEventListener("click", ({ target, detail }) => {
    // A screen reader clicks a cell without any pointer.
    const cell = detail === 0 && target instanceof SVGElement ? target.dataset.cell : tapped;
    tapped = "";
    if (cell) hand.point(cell);
  });
  board.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    // The right button comes with no event of its own while the left is down.
    if (press?.down.pointerType !== "mouse") return;
    release();
    hand.putDown();
  });
}
