// Wires the parts of the page together.

/** @import { State } from "./types.js" */
import { announce, announceChanges } from "./announcer.js";
import { Server } from "./api.js";
import { BoardView } from "./board.js";
import { listenOnGraph, showCoaching } from "./coaching.js";
import { listenToColours, showColours } from "./colours.js";
import { listenToControls, showControls } from "./controls.js";
import { capitalised, find, html } from "./dom.js";
import { Entry } from "./entry.js";
import { icon, sharedPaints } from "./figures.js";
import { paint } from "./ground.js";
import { listenToNewGame, openNewGame } from "./new-game.js";
import { showPanel } from "./panel.js";
import { listenOnBoard } from "./pointing.js";
import { screenPresses } from "./presses.js";
import { listenToRecords } from "./records.js";

const view = new BoardView(find("#board", SVGSVGElement));
const entry = new Entry();
const server = new Server(receive, (isConnected) => {
  find("#offline", HTMLElement).hidden = isConnected;
});
/** @type {State | null} */
let shown = null;
/** Why the last request did nothing. @type {string | null} */
let problem = null;

/**
 * @param {State} state
 * @returns {void}
 */
function receive(state) {
  if (state.stamp !== shown?.stamp) {
    entry.clear();
    problem = null;
    find("#choice", HTMLDialogElement).close("");
  }
  if (!shown && state.isNew) openNewGame(server);
  announceChanges(shown, state);
  shown = state;
  find("main", HTMLElement).hidden = false;
  paint(document.documentElement, state.board);
  showBoard();
  showPanel(state, problem);
  showCoaching(state);
  showControls(state);
  showColours(state);
}

/** @returns {void} */
function showBoard() {
  if (!shown) return;
  view.show(entry.scene(shown));
  const frame = view.layout?.frame;
  if (frame) document.documentElement.style.setProperty("--shape", String(frame.width / frame.height));
}

/**
 * @param {string} command
 * @param {Record<string, unknown>} details
 * @returns {Promise<void>}
 */
async function act(command, details = {}) {
  problem = await server.act(command, details);
  if (problem) announce(problem);
  if (shown) showPanel(shown, problem);
}

/**
 * The move shows at once, and the server's answer then adds whatever else it does.
 * @param {string} name
 * @returns {Promise<void>}
 */
async function point(name) {
  if (!shown) return;
  const { stamp } = shown;
  const move = entry.point(shown, name);
  showBoard();
  if (!move) return;
  const choice = move.choices.length > 0 ? await choose(shown, move.choices) : null;
  if (choice !== "") await act("point", { cells: move.cells, choice, stamp });
  if (shown.stamp === stamp && entry.sent.length > 0) putDown();
}

/**
 * @param {string} name
 * @returns {boolean}
 */
function pickUp(name) {
  const picksUp = shown !== null && entry.picksUp(shown, name);
  if (picksUp) point(name);
  return picksUp;
}

/** @returns {void} */
function putDown() {
  entry.clear();
  showBoard();
}

/**
 * @param {State} state
 * @param {string[]} names
 * @returns {Promise<string>} The piece's name, or "" if the player thinks better of it.
 */
function choose({ players, turn, board }, names) {
  const dialog = find("#choice", HTMLDialogElement);
  const emblem = players[turn]?.emblem;
  const buttons = names.map((name) => {
    const picture = emblem ? [icon({ ...emblem, figure: name, name }, board.surface)] : [];
    return html("button", { value: name, "aria-label": capitalised(name) }, ...picture);
  });
  find("#choices", HTMLElement).replaceChildren(...buttons);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((done) =>
    dialog.addEventListener("close", () => done(dialog.returnValue), { once: true }),
  );
}

document.body.append(sharedPaints());
screenPresses();
listenOnBoard(view, { point, pickUp, putDown, holding: () => entry.held.at(-1) });
listenOnGraph((share) => act("show", { plies: Math.round(share * (shown?.moves.length ?? 0)) }));
listenToControls(act);
listenToNewGame(server);
listenToRecords(server);
listenToColours(server);
server.follow();
