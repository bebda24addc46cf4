// The dialog that starts a game. It draws the controller's form, whatever fields that has.

/** @import { Server } from "./api.js" */
/** @import { Command, Field, FieldId, NewGame } from "./types.js" */
import { thumbnail } from "./board.js";
import { capitalised, find, html, offer, redraw } from "./dom.js";

const dialog = find("#new-game", HTMLDialogElement);
/** The fields about the players have a row of their own. @type {FieldId[]} */
const SEATING = ["first", "second", "level", "clock"];
/** Choices that the server has yet to answer. Until then, what it sends is behind the dialog. */
let pending = 0;

/**
 * @param {Server} server
 * @returns {Promise<void>}
 */
export async function openNewGame(server) {
  const form = await server.newGame();
  if (!form) return;
  show(form);
  dialog.showModal();
  find("#kinds :checked", HTMLElement).focus();
}

/**
 * @param {Server} server
 * @returns {void}
 */
export function listenToNewGame(server) {
  find("#open-new", HTMLElement).addEventListener("click", () => openNewGame(server));
  dialog.addEventListener("change", async ({ target }) => {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
    dialog.ariaBusy = String(++pending > 0);
    server.send({ do: "choose", with: [/** @type {FieldId} */ (target.name), Number(target.value)] });
    const form = await server.newGame();
    dialog.ariaBusy = String(--pending > 0);
    if (form && pending === 0) show(form);
  });
  /** @type {(command: Command) => Promise<void>} */
  const start = async (command) => {
    const { problem } = await server.send(command);
    if (!problem) dialog.close();
  };
  find("#plan", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    start({ do: "start" });
  });
  find("#start-study", HTMLElement).addEventListener("click", () => start({ do: "new-study" }));
  /** @type {(what: "lessons" | "puzzles") => Promise<void>} */
  const practise = async (what) => {
    // The choice of a game may still be on its way.
    const game = (await server.newGame())?.offer.game ?? "";
    await start({ do: "practice", with: what === "lessons" ? { lessons: game } : { puzzles: game } });
  };
  find("#open-lessons", HTMLElement).addEventListener("click", () => practise("lessons"));
  find("#open-puzzles", HTMLElement).addEventListener("click", () => practise("puzzles"));
}

/**
 * @param {NewGame} form
 * @returns {void}
 */
function show({ fields: [game, ...fields], pictures, advice, offer: practice }) {
  if (!game) return;
  find("#open-lessons span", HTMLElement).textContent = practice.lessons;
  find("#open-puzzles span", HTMLElement).textContent = practice.puzzles;
  find("#next-level span", HTMLElement).textContent = advice;
  redraw(find("#kinds", HTMLElement), pictures, () =>
    game.options.map((title, value) => {
      const radio = html("input", { type: "radio", name: game.id, value, class: "unseen" });
      return html("label", {}, radio, thumbnail(pictures[value]), title);
    }),
  );
  find(`#kinds [value="${game.chosen}"]`, HTMLInputElement).checked = true;
  /** @type {(field: Field) => boolean} */
  const isSeating = ({ id }) => SEATING.includes(id);
  showFields(
    find("#rule-fields", HTMLElement),
    fields.filter((field) => !isSeating(field)),
  );
  showFields(find("#seat-fields", HTMLElement), fields.filter(isSeating));
}

/**
 * A field that stays keeps its element, and so the focus.
 * @param {HTMLElement} row
 * @param {Field[]} fields
 * @returns {void}
 */
function showFields(row, fields) {
  for (const select of row.querySelectorAll("select")) {
    if (!fields.some(({ id }) => id === select.name)) select.parentElement?.remove();
  }
  for (const [index, { id, label, options, chosen }] of fields.entries()) {
    if (!row.querySelector(`#${id}`)) {
      const field = html("label", { for: id }, html("span"), html("select", { id, name: id }));
      row.insertBefore(field, row.children[index] ?? null);
    }
    const order = id === "first" && label !== "Opener" ? " (moves first)" : "";
    find(`#new-game [for="${id}"] span`, HTMLElement).textContent = label + order;
    const choices = options.map((text, value) => ({ value: String(value), label: capitalised(text) }));
    offer(find(`#${id}`, HTMLSelectElement), choices, String(chosen));
  }
}
