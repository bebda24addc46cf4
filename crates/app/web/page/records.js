// The dialog of saved games, and of opening and downloading records.

/** @import { Server } from "./api.js" */
/** @import { Shelf } from "./types.js" */
import { listenToBackups } from "./backup.js";
import { download, find, html, offer } from "./dom.js";
import { GameList } from "./game-list.js";
import { request } from "./line.js";

const dialog = find("#records", HTMLDialogElement);
const problem = find("#records .problem", HTMLElement);
const kind = find("#record-kind", HTMLSelectElement);
const LARGEST_FILE = 4 * 2 ** 30;
/** @type {GameList | undefined} */
let list;

/**
 * @param {Server} server
 * @returns {void}
 */
export function listenToRecords(server) {
  list = new GameList(server, complain, finish);
  find("#open-records", HTMLElement).addEventListener("click", () => openRecords(server, "saves"));
  const picker = find("#record-file", HTMLInputElement);
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) await send(server, file);
    picker.value = "";
  });
  listenToBackups(request, async (text, isProblem) => {
    await list?.show("saves");
    if (isProblem) complain(text);
    else find("#backup-answer", HTMLElement).textContent = text;
  });
}

/**
 * @param {Server} server
 * @param {File} file
 * @returns {Promise<void>}
 */
async function send(server, file) {
  if (file.size > LARGEST_FILE) return complain("A file is at most 4 GiB.");
  const count = find("#game-count", HTMLElement);
  const before = count.textContent;
  count.textContent = `Reading ${file.name}…`;
  const outcome = await server.importRecord(file, kind.value);
  count.textContent = before;
  if (outcome.screen !== "collection") return finish(outcome.problem);
  await list?.show("file", file.name);
  dialog.scrollTop = 0;
}

/**
 * @param {string | null} refusal
 * @returns {void}
 */
function complain(refusal) {
  problem.textContent = refusal;
  if (refusal) problem.scrollIntoView({ block: "nearest" });
}

/**
 * @param {string | null} refusal
 * @returns {void}
 */
function finish(refusal) {
  complain(refusal);
  if (!refusal) dialog.close();
}

/**
 * @param {Server} server
 * @param {Shelf} shelf
 * @returns {Promise<void>}
 */
export async function openRecords(server, shelf) {
  const library = await server.library();
  if (!library) return;
  const { games, game, formats } = library;
  offer(
    kind,
    games.map(([value, label]) => ({ value, label })),
    game,
  );
  find("#download-title", HTMLElement).textContent =
    `Download this game${server.state?.view.review ? ", with its review" : ""}`;
  find("#downloads", HTMLElement).replaceChildren(
    ...formats.map(([format, fileName]) => downloadButton(format, fileName)),
  );
  find("#backup-answer", HTMLElement).textContent = "";
  await list?.show(shelf);
  dialog.showModal();
}

/**
 * @param {string} format
 * @param {string} fileName
 * @returns {HTMLElement}
 */
function downloadButton(format, fileName) {
  const button = html("button", { type: "button" }, format.toUpperCase());
  button.addEventListener("click", async () => {
    complain(await download(await request(`record/${format}`), fileName));
  });
  return button;
}
