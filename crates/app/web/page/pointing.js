// The mouse, the finger and the keyboard on the board.

/** @import { BoardView } from "./board.js" */
import { UNIT } from "./ground.js";

/** A pointer that moves less than this share of a cell is still a click. */
const DRAG_DISTANCE = 0.15;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @typedef {object} Hand
 * @property {(name: string) => void} point
 * @property {() => string | undefined} holding The cell of the piece in hand.
 * @property {() => void} putDown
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
 * @param {BoardView} view
 * @param {Hand} hand
 * @returns {void}
 */
function listenToPointer(view, hand) {
  const board = view.element;
  /** @type {{ from: string, start: DOMPoint, wasHeld: boolean, hasMoved: boolean } | null} */
  let drag = null;
  /** Whether the coming click has been acted on already, as a press. */
  let wasPressed = false;

  board.addEventListener("pointerdown", (event) => {
    const start = view.pointOf(event);
    const name = view.layout?.at(start)?.cell.name;
    if (event.button !== 0) return hand.putDown();
    if (!name || !event.isPrimary) return;
    wasPressed = true;
    const wasHeld = hand.holding() === name;
    if (!wasHeld) hand.point(name);
    if (hand.holding() !== name) return;
    drag = { from: name, start, wasHeld, hasMoved: false };
    board.setPointerCapture(event.pointerId);
  });
  board.addEventListener("pointermove", (event) => {
    if (!drag) return;
    const { x, y } = view.pointOf(event);
    drag.hasMoved ||= Math.hypot(x - drag.start.x, y - drag.start.y) > DRAG_DISTANCE * UNIT;
    if (drag.hasMoved) view.pieces.carry(drag.from, { x: x - UNIT / 2, y: y - UNIT / 2 });
  });
  board.addEventListener("pointerup", (event) => {
    const name = view.layout?.at(view.pointOf(event))?.cell.name;
    if (drag && name && hand.holding() === drag.from) {
      if (name !== drag.from || (drag.wasHeld && !drag.hasMoved)) hand.point(name);
    }
  });
  board.addEventListener("lostpointercapture", () => {
    drag = null;
    view.pieces.drop();
  });
  // A screen reader clicks a cell without any pointer.
  board.addEventListener("click", (event) => {
    const name = event.target instanceof SVGElement ? event.target.dataset.cell : undefined;
    if (name && event.detail === 0 && !wasPressed) hand.point(name);
    wasPressed = false;
  });
  board.addEventListener("contextmenu", (event) => event.preventDefault());
}
