// The worker that has a tab's game. It takes the page's requests and the engines' answers in turns.

/** @import { FromHost, StoredFile, ToHost } from "./messages.js" */
import { listenToEngines } from "./engines.js";
import start, { Host } from "./host-module.js";
import { fetchModule } from "./modules.js";
import { withStorage, write } from "./storage.js";
import { hold } from "./uploads.js";

/** @type {ToHost[]} */
const requests = [];
let isDue = true;
let wake = () => {};

/** @returns {void} */
function askForTurn() {
  isDue = true;
  wake();
}

/**
 * @param {Host} host
 * @returns {FromHost["replies"]}
 */
function takeTurn(host) {
  isDue = false;
  for (const { number, path, body } of requests.splice(0)) {
    const [text, file] = body instanceof Blob ? ["", hold(body)] : [body ?? "", undefined];
    host.ask(number, body === undefined ? "GET" : "POST", path, text, file);
  }
  return host.step().map((reply) => {
    const { number, status, body } = reply;
    reply.free();
    return { number, status, body };
  });
}

/** @returns {Promise<never>} */
async function run() {
  await start({ module_or_path: fetchModule("host") });
  listenToEngines(askForTurn);
  const host = new Host(navigator.hardwareConcurrency);
  for (;;) {
    /** @type {FromHost["replies"]} */
    let replies = [];
    const work = () => {
      replies = takeTurn(host);
    };
    const outcome = await withStorage(work, ({ name, modified, text }) => host.adopt(name, modified, text));
    // Only now, so that a move is stored before it is confirmed.
    postMessage({ replies, ...outcome });
    if (!isDue) {
      const timer = setTimeout(askForTurn, host.timeout());
      await new Promise((resolve) => {
        wake = () => resolve(null);
      });
      clearTimeout(timer);
    }
  }
}

addEventListener("message", (/** @type {MessageEvent<ToHost | StoredFile>} */ { data }) => {
  if ("name" in data) write(data.name, data.text, data.modified);
  else requests.push(data);
  askForTurn();
});
// The page then starts another, which finds the game in the storage.
run().catch((error) => reportError(error));
