// The list of games in the Games dialog: the saves, the bin, or the games of a file.

/** @import { Server } from "./api.js" */
/** @import { Change, ListRow, Shelf } from "./types.js" */
import { thumbnail } from "./board.js";
import { find, html } from "./dom.js";

const rows = find("#games", HTMLElement);
const filter = find("#game-filter", HTMLInputElement);
const undo = find("#undelete", HTMLElement);
const shelves = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-shelf]")]);
const EMPTY = { saves: "Every game that you play is saved here.", bin: "The bin is empty.", file: "" };

export class GameList {
  /** @type {Shelf} */
  #shelf = "saves";
  #page = 0;
  /** Rises with each request, so that only the latest is drawn. */
  #asked = 0;
  /** The filter and the page at which the file's list was left. */
  #inFile = { filter: "", page: 0 };
  #server;
  #onProblem;
  #onOpened;

  /**
   * @param {Server} server
   * @param {(problem: string | null) => void} onProblem
   * @param {(problem: string | null) => void} onOpened
   */
  constructor(server, onProblem, onOpened) {
    this.#server = server;
    this.#onProblem = onProblem;
    this.#onOpened = onOpened;
    for (const button of shelves) {
      button.addEventListener("click", () => this.show(/** @type {Shelf} */ (button.dataset.shelf)));
    }
    filter.addEventListener("input", () => this.#load(0));
    find("#earlier-games", HTMLElement).addEventListener("click", () => this.#load(this.#page - 1));
    find("#later-games", HTMLElement).addEventListener("click", () => this.#load(this.#page + 1));
    undo.addEventListener("click", () => this.#load(this.#page, { do: "undo" }));
  }

  /**
   * @param {Shelf} shelf
   * @param {string} [fileName] Given for a file that has just been sent.
   * @returns {Promise<void>}
   */
  show(shelf, fileName) {
    if (fileName) {
      this.#inFile = { filter: "", page: 0 };
      find('[data-shelf="file"]', HTMLElement).textContent = fileName;
    }
    const left = shelf === "file" ? this.#inFile : { filter: "", page: 0 };
    this.#shelf = shelf;
    filter.value = left.filter;
    // Their ids are of another list.
    rows.replaceChildren();
    return this.#load(left.page);
  }

  /**
   * @param {number} wanted
   * @param {Change | null} change
   * @returns {Promise<void>}
   */
  async #load(wanted, change = null) {
    const [shelf, asked] = [this.#shelf, ++this.#asked];
    const order = { shelf, filter: filter.value, page: Math.max(0, wanted), change };
    const list = await this.#server.list(order, () => change !== null || asked === this.#asked);
    if (asked !== this.#asked) return;
    for (const button of shelves) {
      button.setAttribute("aria-pressed", String(button.dataset.shelf === shelf));
      button.hidden &&= button.dataset.shelf !== shelf;
    }
    this.#onProblem(typeof list === "string" ? list : null);
    if (typeof list === "string") return;
    const { count, page, pages, news } = list;
    this.#page = page;
    if (shelf === "file") this.#inFile = { filter: order.filter, page };
    const hadFocus = rows.contains(document.activeElement) || document.activeElement === undo;
    const none = html("li", { class: "faint" }, order.filter ? "No game has all those words." : EMPTY[shelf]);
    rows.replaceChildren(...(list.rows.length > 0 ? list.rows.map((row) => this.#row(row)) : [none]));
    if (!change) rows.scrollTop = 0;
    find("#game-count", HTMLElement).textContent =
      news ?? (pages > 1 ? `${count}, page ${page + 1} of ${pages}` : count);
    undo.hidden = change?.do !== "move" || shelf !== "saves";
    if (hadFocus) (undo.hidden ? rows : undo).focus();
    find("#review-list", HTMLElement).hidden = shelf !== "file" || list.rows.length === 0;
    find("#paging", HTMLElement).hidden = pages === 1;
    find("#earlier-games", HTMLElement).setAttribute("aria-disabled", String(page === 0));
    find("#later-games", HTMLElement).setAttribute("aria-disabled", String(page + 1 === pages));
  }

  /**
   * @param {ListRow} row
   * @returns {HTMLElement}
   */
  #row({ id, number, players, date, event, result, opening, fault, picture }) {
    const [first, second] = players;
    const names =
      first || second
        ? [html("bdi", {}, first || "?"), " – ", html("bdi", {}, second || "?")]
        : [picture ? "Study" : `Game ${number}`];
    const about = [event, opening].filter(Boolean).join(" · ");
    const button = html(
      "button",
      { type: "button", class: "game" },
      picture ? thumbnail(picture) : html("span", { class: "faint number" }, String(number)),
      fault
        ? html("span", { class: "blunder fault" }, fault)
        : html("span", { class: "who" }, html("b", {}, ...names), html("bdi", { class: "name" }, about)),
      html("span", { class: "faint standing" }, html("span", {}, result), html("span", {}, date)),
    );
    button.addEventListener("click", async () =>
      this.#onOpened((await this.#server.pick({ shelf: this.#shelf, id })).problem),
    );
    if (this.#shelf === "file") return html("li", {}, button);
    const move = html("button", { type: "button" }, this.#shelf === "bin" ? "Restore" : "Delete");
    move.addEventListener("click", () => this.#load(this.#page, { do: "move", with: id }));
    return html("li", {}, button, move);
  }
}
