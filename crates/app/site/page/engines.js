// The searching workers, as the host's worker sees them. Each starts with its first job.

/** @import { FromEngine, ToEngine } from "./messages.js" */
import { scriptAddress } from "./scripts.js";
import { fail, hear } from "./site.js";

/** @type {Map<number, Worker>} */
const workers = new Map();
/** The jobs that await their last answer. @type {Map<number, { worker: number, token: string }>} */
const tickets = new Map();
/** @type {WebAssembly.Module} */
let module;
let onNews = () => {};

/**
 * @param {WebAssembly.Module} compiled
 * @param {() => void} listener Called after each answer.
 * @returns {void}
 */
export function connectEngines(compiled, listener) {
  module = compiled;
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
    const cause = event.message?.replace(/^(Uncaught )?\w*Error: /, "") ?? "the engine could not be started";
    for (const [ticket, job] of tickets) if (job.worker === number) fail(ticket, cause);
    dismiss(number);
    onNews();
  });
  workers.set(number, worker);
  return worker;
}

/**
 * @param {number} worker
 * @param {number} ticket
 * @param {string} job
 * @returns {void}
 */
export function queue(worker, ticket, job) {
  /** @type {ToEngine} */
  const message = { module, ticket, job, token: URL.createObjectURL(new Blob()) };
  tickets.set(ticket, { worker, token: message.token });
  (workers.get(worker) ?? start(worker)).postMessage(message);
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
