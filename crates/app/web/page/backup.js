// All that is stored, to and from one file.

/** @import { request } from "./line.js" */
import { download, find } from "./dom.js";
import { showNotice } from "./notice.js";

/**
 * @param {typeof request} ask
 * @returns {Promise<void>}
 */
export async function downloadBackup(ask) {
  const problem = await download(
    await ask("backup"),
    `boardgames-${new Date().toISOString().slice(0, 10)}.json`,
  );
  showNotice("backup", problem);
}

/**
 * @param {typeof request} ask
 * @param {(text: string, isProblem: boolean) => void} onImported
 * @returns {void}
 */
export function listenToBackups(ask, onImported) {
  const picker = find("#backup-file", HTMLInputElement);
  find("#export-all", HTMLElement).addEventListener("click", () => downloadBackup(ask));
  find("#import-all", HTMLElement).addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const response = await ask("import/backup", file);
    const text = (await response?.text()) ?? "there is no answer";
    picker.value = "";
    onImported(response?.ok ? text : `Not imported: ${text}.`, !response?.ok);
  });
}
