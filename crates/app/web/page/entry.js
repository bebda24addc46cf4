// A move that is being entered. It only follows the routes that the server has listed.

/** @import { Piece, Route, View } from "./types.js" */
/** @import { Scene } from "./board.js" */

export class Entry {
  /** The cells pointed at so far. @type {string[]} */
  held = [];
  /** A whole move that is shown before the server has confirmed it. @type {string[]} */
  sent = [];

  /** @returns {void} */
  clear() {
    this.held = [];
    this.sent = [];
  }

  /**
   * @param {View} view
   * @param {string} name
   * @returns {{ cells: string[], choices: Piece[] } | null} What to send, once there is something.
   */
  point(view, name) {
    const path = [...this.held, name];
    const fitting = along(view.legal, path);
    const whole = fitting.filter(({ cells }) => cells.length === path.length);
    if (this.sent.length > 0) return null;
    if (whole.length > 0) {
      [this.held, this.sent] = [[], path];
      return { cells: path, choices: whole.flatMap(({ choice }) => choice ?? []) };
    }
    if (fitting.length > 0) this.held = path;
    else if (this.held.at(-1) === name) this.held = this.held.slice(0, -1);
    else if (along(view.legal, [name]).length > 0) this.held = [name];
    else {
      // The server knows why it is no move, or another way to read it.
      this.held = [];
      return { cells: path, choices: [] };
    }
    return null;
  }

  /**
   * @param {View} view
   * @param {string} name
   * @returns {boolean} Whether pointing there would take a new piece in hand, and no more.
   */
  picksUp({ legal }, name) {
    const routes = along(legal, [name]);
    const goesOn = this.held.length > 0 && along(legal, [...this.held, name]).length > 0;
    const isInHand = this.held.at(-1) === name;
    return !goesOn && !isInHand && routes.length > 0 && routes.every(({ cells }) => cells.length > 1);
  }

  /**
   * @param {View} view
   * @returns {Scene}
   */
  scene(view) {
    const cells = view.board.rows.flat();
    /** @type {Map<string, Piece>} */
    const pieces = new Map(cells.flatMap(({ name, piece }) => (piece ? [[name, piece]] : [])));
    const path = this.sent.length > 0 ? this.sent : this.held;
    const [from, to] = [path[0], path.at(-1)];
    const piece = from && (pieces.get(from) ?? view.players[view.turn ?? 0]?.emblem);
    if (from && to && piece) {
      pieces.delete(from);
      pieces.set(to, piece);
    }
    const next = this.held.length > 0 ? along(view.legal, this.held) : [];
    return {
      board: view.board,
      isFlipped: view.isFlipped,
      pieces,
      route: path.length > 0 ? path : view.lastRoute,
      held: this.held,
      targets: next.flatMap(({ cells }) => cells[this.held.length] ?? []),
      advised: this.sent.length > 0 ? [] : view.advised,
      shapes: this.sent.length > 0 ? [] : view.shapes,
      scores: this.sent.length > 0 ? [] : view.scores,
      sides: view.players.map(({ name }) => name),
    };
  }
}

/**
 * @param {Route[]} routes
 * @param {string[]} path
 * @returns {Route[]} Those that begin with the path.
 */
function along(routes, path) {
  return routes.filter(({ cells }) => path.every((name, index) => cells[index] === name));
}
