// The line to the server, which holds the game and all its rules.

/** @import { Lobby, State } from "./types.js" */
import { capitalised } from "./dom.js";

const RETRY_MS = 1000;
/** A browser has only a few connections for one server, so a hidden tab keeps none waiting. */
const HIDDEN_POLL_MS = 2000;
const STALE = 409;

export class Server {
  /** @type {State | null} */
  state = null;
  #onState;
  #onConnection;

  /**
   * @param {(state: State) => void} onState
   * @param {(isConnected: boolean) => void} onConnection
   */
  constructor(onState, onConnection) {
    this.#onState = onState;
    this.#onConnection = onConnection;
  }

  /**
   * Follows the game for as long as the page is open, through any restart of the server.
   * @returns {Promise<never>}
   */
  async follow() {
    let isConnected = false;
    for (;;) {
      const seen = document.hidden ? 0 : this.state?.version;
      /** @type {string} */
      const path = isConnected ? `api/news/${seen}` : "api/state";
      /** @type {State | null} */
      const state = await fetch(path)
        .then((it) => (it.ok ? it.json() : null))
        .catch(() => null);
      if (state) this.#accept(state, !isConnected);
      isConnected = state !== null;
      this.#onConnection(isConnected);
      if (!isConnected || document.hidden) {
        await new Promise((done) => setTimeout(done, isConnected ? HIDDEN_POLL_MS : RETRY_MS));
      }
    }
  }

  /**
   * @param {string} command
   * @param {Record<string, unknown>} details
   * @returns {Promise<string | null>} Why nothing was done, if so.
   */
  act(command, details = {}) {
    return this.#post("api/act", JSON.stringify({ do: command, stamp: this.state?.stamp, ...details }));
  }

  /**
   * @param {Blob} file
   * @param {string} game
   * @param {number} index
   * @returns {Promise<string | null>} Why it was not opened, if so.
   */
  importRecord(file, game, index) {
    return this.#post(`api/import/${game}/${index}`, file);
  }

  /** @returns {Promise<Lobby | null>} */
  lobby() {
    return fetch("api/lobby")
      .then((it) => (it.ok ? it.json() : null))
      .catch(() => null);
  }

  /**
   * @param {string} path
   * @param {string | Blob} body
   * @returns {Promise<string | null>}
   */
  async #post(path, body) {
    const response = await fetch(path, { method: "POST", body }).catch(() => null);
    if (!response) return "The server is not answering.";
    if (!response.ok && response.status !== STALE) return `${capitalised(await response.text())}.`;
    this.#accept(await response.json(), false);
    return response.ok ? null : "The game had moved on, so that was not done.";
  }

  /**
   * @param {State} state
   * @param {boolean} isFresh Whether the server may be another than before.
   * @returns {void}
   */
  #accept(state, isFresh) {
    if (!isFresh && this.state && state.version <= this.state.version) return;
    this.state = state;
    this.#onState(state);
  }
}
