// The searching workers, as the host's worker sees them. Each starts with its first job.

/** @import { FromEngine, ToEngine } from "./messages.js" */
import { fail, hear } from "./host-module.js";
import { fetchModule } from "./modules.js";
import { scriptAddress } from "./scripts.js";

/** @type {Map<number, Worker>} */
const workers = new Map();
/** The jobs that await their last answer. @type {Map<number, { worker: number, token: string }>} */
const tickets = new Map();
/** @type {Promise<WebAssembly.Module> | undefined} */
let module;
let onNews = () => {};

/**
 * @param {() => void} listener Called after each answer.
 * @returns {void}
 */
export function listenToEngines(listener) {
  onNews = listener;
}

/**
 * @param {number} number
 * @returns {Worker}
 */
function start(number) {
  const worker = new Worker(scriptAddress("engine.js"), { type: "module" });
  worker.addEventListener("message", (/** @type {MessageEvent<FromEngine>} */ { data }) => {
    hear(data.ticket, data.answer);
    if (data.isLast) close(data.ticket);
    onNews();
  });
  worker.addEventListener("error", (event) => {
    // Otherwise it would count as a failure of this worker too.
    event.preventDefault();
    breakDown(
      number,
      event.message?.replace(/^(Uncaught )?\w*Error: /, "") ?? "the engine could not be started",
    );
  });
  workers.set(number, worker);
  return worker;
}

/**
 * @param {number} worker
 * @param {string} cause
 * @returns {void}
 */
function breakDown(worker, cause) {
  for (const [ticket, job] of tickets) if (job.worker === worker) fail(ticket, cause);
  dismiss(worker);
  onNews();
}

/**
 * @param {number} worker
 * @param {number} ticket
 * @param {string} job
 * @returns {void}
 */
export function queue(worker, ticket, job) {
  const token = URL.createObjectURL(new Blob());
  tickets.set(ticket, { worker, token });
  const engine = workers.get(worker) ?? start(worker);
  module ??= fetchModule("engine");
  module.then(
    (module) => engine.postMessage(/** @satisfies {ToEngine} */ ({ module, ticket, job, token })),
    (error) => {
      module = undefined;
      breakDown(worker, error.message);
    },
  );
}

/**
 * A busy worker hears no message, and the browser takes seconds to end one. But it can see that an
 * address has been revoked.
 * @param {number} ticket
 * @returns {void}
 */
export function stop(ticket) {
  const job = tickets.get(ticket);
  if (job) URL.revokeObjectURL(job.token);
}

/**
 * @param {number} ticket
 * @returns {void}
 */
function close(ticket) {
  stop(ticket);
  tickets.delete(ticket);
}

/**
 * @param {number} worker
 * @returns {void}
 */
export function dismiss(worker) {
  for (const [ticket, job] of tickets) if (job.worker === worker) close(ticket);
  workers.get(worker)?.terminate();
  workers.delete(worker);
}
