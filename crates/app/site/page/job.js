// The job that a searching worker is doing.

/** @import { FromEngine } from "./messages.js" */
import { fetchNow } from "./downloads.js";

/** Each look is a call to another process. */
const LOOK_MS = 40;

let job = { ticket: 0, token: "", isStopped: false, nextLook: 0 };

/**
 * @param {number} ticket
 * @param {string} token An address that lasts until the job is to stop.
 * @returns {void}
 */
export function begin(ticket, token) {
  job = { ticket, token, isStopped: false, nextLook: 0 };
}

/** @returns {boolean} */
export function isStopped() {
  if (!job.isStopped && Date.now() >= job.nextLook) {
    job.isStopped = fetchNow(job.token) === null;
    job.nextLook = Date.now() + LOOK_MS;
  }
  return job.isStopped;
}

/**
 * @param {string} answer
 * @param {boolean} isLast
 * @returns {void}
 */
export function tell(answer, isLast) {
  /** @type {FromEngine} */
  const message = { ticket: job.ticket, answer, isLast };
  postMessage(message);
}
