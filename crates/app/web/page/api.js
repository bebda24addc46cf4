// What the page asks of the host, which holds the game and all its rules.

/** @import { Command, Library, ListOrder, ListPage, NewGame, Order, Palette, Pick, ProgressPage, Reply, ReportOrder, Screen, State, Tree } from "./types.js" */
import { capitalised } from "./dom.js";
import { request, SILENCE } from "./line.js";

const RETRY_MS = 1000;
/** A browser has only a few connections for one server, so a hidden tab keeps none waiting. */
const HIDDEN_POLL_MS = 2000;
const STALE = 409;

/**
 * @typedef {object} Outcome
 * @property {string | null} problem Why the request never reached the game, if so.
 * @property {Screen | null} screen
 */

/**
 * @template T
 * @param {string} path
 * @returns {Promise<T | null>}
 */
function get(path) {
  return request(path)
    .then((it) => (it?.ok ? it.json() : null))
    .catch(() => null);
}

/**
 * @param {Response | null} response
 * @returns {Promise<string>}
 */
async function refusal(response) {
  return response ? `${capitalised(await response.text())}.` : SILENCE;
}

export class Server {
  /** @type {State | null} */
  state = null;
  #onState;
  #onConnection;
  /** Changes go one at a time, so that they arrive in order. @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {(state: State) => void} onState
   * @param {(isConnected: boolean) => void} onConnection Called when that changes.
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
    /** @type {boolean | undefined} */
    let isConnected;
    for (;;) {
      const seen = document.hidden ? 0 : this.state?.version;
      /** @type {State | null} */
      const state = await get(isConnected ? `news/${seen}` : "state");
      if (state) this.#accept(state, !isConnected);
      if (isConnected !== (state !== null)) this.#onConnection(state !== null);
      isConnected = state !== null;
      if (!isConnected || document.hidden) {
        await new Promise((done) => setTimeout(done, isConnected ? HIDDEN_POLL_MS : RETRY_MS));
      }
    }
  }

  /**
   * @param {Command} command
   * @param {number} [stamp] That of the position on show when it is sent, unless it is meant for another.
   * @returns {Promise<Outcome>}
   */
  send(command, stamp) {
    /** @type {() => Order} */
    const order = () => ({ command, stamp: stamp ?? this.state?.stamp ?? 0 });
    return this.#post("command", () => JSON.stringify(order()));
  }

  /**
   * Sends a command, and says what the game made of it.
   * @param {Command} command
   * @returns {Promise<{ text: string, isRefused: boolean }>}
   */
  async attempt(command) {
    const { problem } = await this.send(command);
    const message = this.state?.view.message;
    return { text: problem ?? message?.text ?? "", isRefused: Boolean(problem || message?.isWarning) };
  }

  /**
   * @param {Palette} palette
   * @returns {Promise<Outcome>}
   */
  paint(palette) {
    return this.#post("colours", () => JSON.stringify(palette));
  }

  /**
   * @param {Pick} pick
   * @returns {Promise<Outcome>}
   */
  pick(pick) {
    return this.#post("open", () => JSON.stringify(pick));
  }

  /**
   * @param {ListOrder} order
   * @param {() => boolean} isWanted Asked when its turn comes, so that typing ahead piles nothing up.
   * @returns {Promise<ListPage | string>} The page, or why there is none.
   */
  list(order, isWanted) {
    return this.#inTurn(async () => {
      if (!isWanted()) return "";
      const response = await request("list", JSON.stringify(order));
      return response?.ok ? response.json() : refusal(response);
    });
  }

  /**
   * @param {Blob} file
   * @param {string} game
   * @returns {Promise<Outcome>}
   */
  importRecord(file, game) {
    return this.#post(`import/${game}`, () => file);
  }

  /**
   * @param {ReportOrder} order
   * @returns {Promise<Outcome>}
   */
  report(order) {
    return this.#post("report", () => JSON.stringify(order));
  }

  /** @returns {Promise<[string, number][] | null>} Those of the file's list, each with a number of games. */
  players() {
    return this.#inTurn(() => get("players"));
  }

  /** @returns {Promise<ProgressPage | null>} */
  progress() {
    return this.#inTurn(() => get("progress"));
  }

  /** @returns {Promise<NewGame | null>} */
  newGame() {
    return this.#inTurn(() => get("new-game"));
  }

  /** @returns {Promise<Tree | null>} */
  tree() {
    return get("tree");
  }

  /** @returns {Promise<Library | null>} */
  library() {
    return this.#inTurn(() => get("library"));
  }

  /**
   * @template T
   * @param {() => Promise<T>} request
   * @returns {Promise<T>}
   */
  #inTurn(request) {
    const answer = this.#queue.then(request);
    this.#queue = answer.catch(() => null);
    return answer;
  }

  /**
   * @param {string} path
   * @param {() => string | Blob} body
   * @returns {Promise<Outcome>}
   */
  #post(path, body) {
    return this.#inTurn(async () => {
      const response = await request(path, body());
      if (!response || (!response.ok && response.status !== STALE)) {
        return { problem: await refusal(response), screen: null };
      }
      /** @type {Reply} */
      const { state, screen } = await response.json();
      this.#accept(state, false);
      return { problem: response.ok ? null : "The game had moved on, so that was not done.", screen };
    });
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
