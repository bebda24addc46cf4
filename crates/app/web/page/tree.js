// The moves of a study, as a book prints them. A step moves only the cursor: the rest stays drawn.

/** @import { Server } from "./api.js" */
/** @import { State, Tree, TreeMove, TreeRow } from "./types.js" */
import { announce } from "./announcer.js";
import { find, html, keepInSight } from "./dom.js";

const element = find("#tree", HTMLElement);
/** A longer row is cut into several, since the browser lays out only those in sight. */
const LONGEST_ROW = 120;
/** Deeper variations are indented no further, so that there is room left for them. */
const DEEPEST = 6;
/** @type {Record<string, string>} */
const FAULTS = { "?!": "inaccuracy", "?": "mistake", "??": "blunder" };

export class TreeView {
  /** Names the tree that is drawn, or on its way. */
  #key = "";
  #cursor = 0;
  /** By their indices. @type {Map<number, { move: TreeMove, button: HTMLElement }>} */
  #moves = new Map();
  /** @type {HTMLElement | undefined} */
  #marked;
  /** Settles once the latest tree is drawn. @type {Promise<void>} */
  drawn = Promise.resolve();

  constructor() {
    new ResizeObserver(() => keepInSight(element, this.#marked)).observe(element);
  }

  /** @returns {TreeMove | undefined} */
  get current() {
    return this.#moves.get(this.#cursor)?.move;
  }

  /**
   * @param {State} state
   * @param {Server} server
   * @returns {void}
   */
  show({ view, stamp }, server) {
    element.hidden = view.treeRevision === null;
    if (view.treeRevision === null) return;
    this.#cursor = view.cursor;
    // The difference tells one run of the server from the next.
    const key = `${stamp - view.revision} ${view.treeRevision}`;
    if (key !== this.#key) this.drawn = this.#fetch(key, server);
    else if (element.ariaBusy !== "true") this.#markCursor();
  }

  /**
   * @param {string} key
   * @param {Server} server
   * @returns {Promise<void>}
   */
  async #fetch(key, server) {
    this.#key = key;
    element.ariaBusy = "true";
    const tree = await server.tree();
    if (key !== this.#key) return;
    element.ariaBusy = "false";
    if (!tree) this.#key = "";
    else this.#draw(tree);
  }

  /**
   * @param {Tree} tree
   * @returns {void}
   */
  #draw(tree) {
    const { scrollTop } = element;
    this.#moves.clear();
    const rows = document.createDocumentFragment();
    if (tree.comment) rows.append(html("p", {}, ...words(tree.comment)));
    if (tree.rows.length === 0) rows.append(html("p", { class: "faint" }, "Make a move for either side."));
    for (const row of tree.rows) {
      for (let at = 0; at < row.moves.length; at += LONGEST_ROW) {
        rows.append(
          this.#row({ ...row, opens: row.opens && at === 0, moves: row.moves.slice(at, at + LONGEST_ROW) }),
        );
      }
    }
    element.classList.toggle("large", this.#moves.size > 5 * LONGEST_ROW);
    element.replaceChildren(rows);
    element.scrollTop = scrollTop;
    this.#markCursor();
  }

  /**
   * @param {TreeRow} row
   * @returns {HTMLElement}
   */
  #row({ depth, opens, moves }) {
    const row = html("p", { class: `${depth === 0 ? "main" : "side"}${opens ? " opens" : ""}` });
    row.style.setProperty("--depth", String(Math.min(depth, DEEPEST)));
    for (const move of moves) {
      const { index, number, text, mark, before, comment } = move;
      const kind = FAULTS[mark.split(" ")[0] ?? ""] ?? "";
      // The arrow keys reach these, so they would only lengthen the way by Tab.
      const button = html("button", { type: "button", tabindex: -1, class: kind, "data-node": index });
      if (number) button.append(html("small", {}, `${number} `));
      button.append(text + mark);
      row.append(...words(before), button, ...words(comment));
      this.#moves.set(index, { move, button });
    }
    return row;
  }

  /** @returns {void} */
  #markCursor() {
    const { move, button } = this.#moves.get(this.#cursor) ?? {};
    if (button === this.#marked) return;
    this.#marked?.removeAttribute("aria-current");
    this.#marked = button;
    button?.setAttribute("aria-current", "true");
    keepInSight(element, button);
    announce(move ? `${move.number ?? ""} ${move.text}${move.mark}` : "The start.");
  }
}

/**
 * @param {string | null} comment
 * @returns {HTMLElement[]}
 */
function words(comment) {
  return comment ? [html("bdi", { class: "comment" }, comment)] : [];
}
