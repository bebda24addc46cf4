// Drawing arrows and rings in a study: with the right button, or with any pointer or key once a pen is chosen.

/** @import { BoardView } from "./board.js" */
import { stroke } from "./arrows.js";
import { find } from "./dom.js";

const pens = find("#pen", HTMLSelectElement);

/**
 * @param {MouseEvent} event
 * @returns {string}
 */
function brushOf({ shiftKey, ctrlKey, altKey, metaKey }) {
  const isRed = shiftKey || ctrlKey;
  if (altKey || metaKey) return isRed ? "yellow" : "blue";
  return isRed ? "red" : pens.value || "green";
}

export class Pen {
  #board;
  #draw;
  #isOn = false;
  /** The cell where the next arrow starts, after a first tap. @type {string | null} */
  #start = null;

  /**
   * @param {BoardView} board
   * @param {(cells: string[], brush: string) => void} draw
   */
  constructor(board, draw) {
    this.#board = board;
    this.#draw = draw;
    pens.addEventListener("change", () => this.lift());
    this.#listenToDrags();
  }

  /** @returns {boolean} Whether pointing at the board draws rather than moves. */
  get isChosen() {
    return this.#isOn && pens.value !== "";
  }

  /** @param {boolean} isOn Whether anything can be drawn. */
  set isOn(isOn) {
    this.#isOn = isOn;
    if (!isOn) pens.value = "";
  }

  /**
   * Two cells make an arrow, and the same one twice a ring.
   * @param {string} name
   * @returns {void}
   */
  point(name) {
    const [start, brush] = [this.#start, pens.value];
    this.lift();
    if (start) return this.#draw([start, name], brush);
    this.#start = name;
    this.#sketch(name, name, brush);
  }

  /** @returns {void} */
  lift() {
    this.#start = null;
    this.#board.sketch.replaceChildren();
    this.#board.element.classList.toggle("drawing", this.isChosen);
  }

  /**
   * @param {string} from
   * @param {string} to
   * @param {string} brush
   * @returns {void}
   */
  #sketch(from, to, brush) {
    const { layout, sketch } = this.#board;
    if (layout) sketch.replaceChildren(...stroke(layout, [...new Set([from, to])], brush));
  }

  /** @returns {void} */
  #listenToDrags() {
    const board = this.#board;
    /** @type {{ down: PointerEvent, from: string } | null} */
    let drag = null;
    /** @type {(event: MouseEvent) => string | undefined} */
    const cellAt = (event) => board.layout?.at(board.pointOf(event))?.cell.name;
    board.element.addEventListener("pointerdown", (down) => {
      const from = cellAt(down);
      const draws = down.isPrimary && (this.isChosen || (this.#isOn && down.button === 2));
      drag = from && draws ? { down, from } : null;
      if (drag) board.element.setPointerCapture(down.pointerId);
    });
    board.element.addEventListener("pointermove", (event) => {
      const to = cellAt(event);
      if (drag && to) this.#sketch(drag.from, to, brushOf(drag.down));
    });
    board.element.addEventListener("pointerup", (event) => {
      const to = cellAt(event);
      if (!drag) return;
      const { down, from } = drag;
      drag = null;
      if (down.button === 0 && to === from) return this.point(from);
      this.lift();
      if (to) this.#draw([from, to], brushOf(down));
    });
    // A quick stroke would end as a fling, and the next tap would only stop that.
    board.element.addEventListener("touchmove", (event) => drag && event.preventDefault(), {
      passive: false,
    });
    board.element.addEventListener("pointercancel", () => {
      drag = null;
      this.lift();
    });
  }
}
