// The dialog of saved games, and of opening and downloading records.

/** @import { Server } from "./api.js" */
/** @import { Save } from "./types.js" */
import { thumbnail } from "./board.js";
import { find, html, offer } from "./dom.js";

const dialog = find("#records", HTMLDialogElement);
const problem = find("#records .problem", HTMLElement);
const kind = find("#record-kind", HTMLSelectElement);
const LARGEST_FILE = 1 << 20;

/**
 * @param {Server} server
 * @returns {void}
 */
export function listenToRecords(server) {
  find("#open-records", HTMLElement).addEventListener("click", () => openRecords(server));
  const picker = find("#record-file", HTMLInputElement);
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    const index = Math.max(1, Math.floor(find("#record-index", HTMLInputElement).valueAsNumber) || 1);
    if (!file) return;
    if (file.size > LARGEST_FILE)
      finish("A file is at most 1 MiB here. 'boardgames play --open' reads any size.");
    else finish((await server.importRecord(file, kind.value, index)).problem);
    picker.value = "";
  });
}

/**
 * @param {string | null} refusal
 * @returns {void}
 */
function finish(refusal) {
  problem.textContent = refusal;
  if (!refusal) dialog.close();
}

/**
 * @param {Server} server
 * @returns {Promise<void>}
 */
export async function openRecords(server) {
  const library = await server.library();
  if (!library) return;
  const { saves, damaged, games, game, formats } = library;
  find("#saves", HTMLElement).replaceChildren(...saves.map((save) => saveRow(server, save)));
  find("#damaged", HTMLElement).replaceChildren(...damaged.map((cause) => html("li", {}, cause)));
  find("#no-saves", HTMLElement).hidden = saves.length > 0;
  offer(
    kind,
    games.map(([value, label]) => ({ value, label })),
    game,
  );
  find("#download-title", HTMLElement).textContent =
    `Download this game${server.state?.view.review ? ", with its review" : ""}`;
  find("#downloads", HTMLElement).replaceChildren(
    ...formats.map(([format, extension]) => downloadButton(format, `${game}.${extension}`)),
  );
  problem.textContent = "";
  dialog.showModal();
}

/**
 * @param {Server} server
 * @param {Save} save
 * @returns {HTMLElement}
 */
function saveRow(server, { id, title, players, progress, age, picture }) {
  const button = html(
    "button",
    { type: "button" },
    thumbnail(picture),
    html(
      "span",
      { class: "who" },
      html("b", {}, title),
      html("bdi", { class: "name" }, players.join(" against ")),
    ),
    html("span", { class: "faint standing" }, html("span", {}, progress), html("span", {}, age)),
  );
  button.addEventListener("click", async () => finish((await server.openSave(id)).problem));
  return html("li", {}, button);
}

/**
 * A plain link would save the refusal of a format that can't hold this game.
 * @param {string} format
 * @param {string} fileName
 * @returns {HTMLElement}
 */
function downloadButton(format, fileName) {
  const button = html("button", { type: "button" }, format.toUpperCase());
  button.addEventListener("click", async () => {
    const href = `api/record/${format}`;
    const response = await fetch(href).catch(() => null);
    problem.textContent = response?.ok
      ? ""
      : `Not written: ${(await response?.text()) ?? "the server is not answering"}.`;
    if (response?.ok) html("a", { href, download: fileName }).click();
  });
  return button;
}
