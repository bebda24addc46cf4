// Carries the page's requests to a worker of its own, which stands in for the server.

/** @import { FromHost, StoredFile, ToHost } from "./messages.js" */
import { downloadBackup } from "./backup.js";
import { workOffline } from "./installing.js";
import { showNotice } from "./notice.js";
import { scriptAddress } from "./scripts.js";

export const SILENCE =
  "The program has stopped, perhaps for want of a download. It starts again in a moment.";
export const LEAVING = "The game stays saved in this browser if you close the tab.";
const RESTART_MS = 3000;

/** @type {Map<number, (response: Response | null) => void>} */
const awaited = new Map();
let lastNumber = 0;
/** @type {StoredFile[]} */
let rescued = [];
let hasAnswered = false;
let hasAskedToPersist = false;
/** @type {Worker | null} */
let host = null;

/** @returns {void} */
function startHost() {
  host = new Worker(scriptAddress("host.js"), { type: "module" });
  host.addEventListener("message", ({ data }) => hear(data));
  host.addEventListener("error", restartHost);
  for (const file of rescued) host.postMessage(file);
}

/** @returns {void} */
function restartHost() {
  if (!host) return;
  host.terminate();
  host = null;
  for (const answer of awaited.values()) answer(null);
  awaited.clear();
  setTimeout(startHost, RESTART_MS);
}

/**
 * @param {FromHost} message
 * @returns {void}
 */
function hear({ replies, trouble, unstored, hasWritten }) {
  for (const { number, status, body } of replies) {
    awaited.get(number)?.(new Response(body, { status }));
    awaited.delete(number);
  }
  rescued = unstored;
  const download = { label: "Download everything", act: () => downloadBackup(request) };
  const text = `This browser's storage is ${trouble}, so what you do now lasts only as long as this tab.`;
  showNotice("storage", trouble && text, download);
  if (hasWritten && !hasAskedToPersist) {
    hasAskedToPersist = true;
    // Otherwise the browser may delete the saves when it is short of room.
    navigator.storage?.persist().catch(() => {});
  }
  if (!hasAnswered && replies.length > 0) {
    hasAnswered = true;
    // Not sooner, since it downloads every game's weights.
    setTimeout(workOffline, 1000);
  }
}

/**
 * @param {string} path
 * @param {string | Blob} [body] Makes it a POST.
 * @returns {Promise<Response | null>}
 */
export function request(path, body) {
  return new Promise((answer) => {
    if (!host) return answer(null);
    awaited.set(++lastNumber, answer);
    /** @type {ToHost} */
    const message = { number: lastNumber, path: `/api/${path}`, body };
    host.postMessage(message);
  });
}

addEventListener("beforeunload", (event) => rescued.length > 0 && event.preventDefault());
startHost();
