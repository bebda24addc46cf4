// Wires the parts of the page together.

/** @import { Command, Screen, State } from "./types.js" */
import { announce, announceChanges } from "./announcer.js";
import { Server } from "./api.js";
import { BoardView } from "./board.js";
import { copyOut, listenToClipboard } from "./clipboard.js";
import { listenOnLines, listenOnReview, showCoaching } from "./coaching.js";
import { listenToColours, showColours } from "./colours.js";
import { listenToControls, showControls } from "./controls.js";
import { choosePiece, isCovered, listenToDialogs, showDialogs } from "./dialogs.js";
import { find } from "./dom.js";
import { Pen } from "./drawing.js";
import { listenToEditor, showEditor } from "./editor.js";
import { Entry } from "./entry.js";
import { sharedPaints } from "./figures.js";
import { paint } from "./ground.js";
import { LEAVING, SILENCE } from "./line.js";
import { followLink } from "./link.js";
import { listenToNewGame, openNewGame } from "./new-game.js";
import { showNotice } from "./notice.js";
import { listenToChoices, listenToExplorer, showOpening } from "./openings.js";
import { showPanel } from "./panel.js";
import { listenOnBoard } from "./pointing.js";
import { listenToPractice, showPractice } from "./practice.js";
import { screenPresses } from "./presses.js";
import { listenToProgress, openProgress } from "./progress.js";
import { listenToRecords, openRecords } from "./records.js";
import { listenToReport, openReport, showReport } from "./report.js";
import { listenToStudy, showStudy } from "./study.js";
import { TreeView } from "./tree.js";

const board = new BoardView(find("#board", SVGSVGElement));
const entry = new Entry();
const tree = new TreeView();
const pen = new Pen(board, (cells, brush) =>
  act({ do: "arrow", with: [...cells, brush].join(" ") }, shown?.stamp),
);
const server = new Server(receive, (isConnected) => {
  showNotice("offline", isConnected ? null : SILENCE);
  if (!isConnected) return;
  followLink(server);
  holdIfCovered();
});
/** @type {State | null} */
let shown = null;
/** What the page itself has to say about the last request. @type {string | null} */
let problem = null;

/** @type {Partial<Record<Screen, () => void>>} */
const SCREENS = {
  help: () => find("#help", HTMLDialogElement).showModal(),
  colours: () => find("#colours", HTMLDialogElement).showModal(),
  copied: () => copyOut(shown?.view.copied ?? ""),
  menu: () => openRecords(server, "saves"),
  collection: () => openRecords(server, "file"),
  previous: () => openNewGame(server),
  record: () => openRecords(server, "saves"),
  report: () => openReport(server),
  progress: () => openProgress(server),
  exit: () => report(LEAVING),
};

/**
 * @param {State} state
 * @returns {void}
 */
function receive(state) {
  const hasMovedOn = state.stamp !== shown?.stamp;
  pen.isOn = state.view.treeRevision !== null;
  if (hasMovedOn) {
    entry.clear();
    pen.lift();
    problem = null;
  }
  if (!shown && state.view.gameNumber === 0 && !state.view.practice && !location.hash) openNewGame(server);
  announceChanges(shown?.view, state.view);
  shown = state;
  find("main", HTMLElement).hidden = false;
  find("#loading", HTMLElement).hidden = true;
  paint(document.documentElement, state.colours);
  showBoard();
  showPanel(state.view, problem);
  showCoaching(state.view);
  showOpening(state.view);
  showControls(state);
  tree.show(state, server);
  showStudy(state, tree);
  showEditor(state.view);
  showPractice(state.view);
  showReport(state.report);
  showColours(state);
  showDialogs(state, hasMovedOn);
}

/** @returns {void} */
function showBoard() {
  if (!shown) return;
  board.show(entry.scene(shown.view));
  const frame = board.layout?.frame;
  if (frame) document.documentElement.style.setProperty("--shape", String(frame.width / frame.height));
}

/**
 * @param {string | null} text
 * @returns {void}
 */
function report(text) {
  problem = text;
  if (problem) announce(problem);
  if (shown) showPanel(shown.view, problem);
}

/**
 * @param {Command} command
 * @param {number} [stamp]
 * @returns {Promise<void>}
 */
async function act(command, stamp) {
  const outcome = await server.send(command, stamp);
  report(outcome.problem);
  if (outcome.screen) SCREENS[outcome.screen]?.();
}

/** @returns {void} */
function holdIfCovered() {
  server.send({ do: "hold", with: isCovered() });
}

/**
 * The move shows at once, and the server's answer then adds whatever else it does.
 * @param {string} name
 * @returns {Promise<void>}
 */
async function point(name) {
  if (!shown) return;
  if (pen.isChosen) return pen.point(name);
  const { stamp, view } = shown;
  const move = entry.point(view, name);
  showBoard();
  if (!move) return;
  const choice = move.choices.length > 0 ? await choosePiece(move.choices, view.board.surface) : null;
  if (choice !== "") await act({ do: "move", with: { cells: move.cells, choice } }, stamp);
  if (shown.stamp === stamp && entry.sent.length > 0) putDown();
}

/**
 * @param {string} name
 * @returns {boolean}
 */
function pickUp(name) {
  const picksUp = shown !== null && entry.picksUp(shown.view, name);
  if (picksUp) point(name);
  return picksUp;
}

/** @returns {void} */
function putDown() {
  pen.lift();
  entry.clear();
  showBoard();
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether it was taken.
 */
async function type(text) {
  await act({ do: "type", with: text }, shown?.stamp);
  if (!shown || problem || shown.view.refused !== null) return false;
  const { stamp, view } = shown;
  const pieces = view.promotions.map(({ piece }) => piece);
  if (pieces.length > 0) {
    const choice = await choosePiece(pieces, view.board.surface);
    const index = pieces.findIndex(({ name }) => name === choice);
    await act(index < 0 ? { do: "deselect" } : { do: "pick", with: index }, stamp);
  }
  return true;
}

document.body.append(sharedPaints());
screenPresses();
listenOnBoard(
  board,
  listenToEditor(act, {
    point,
    pickUp,
    putDown,
    holding: () => entry.held.at(-1),
    isDrawing: () => pen.isChosen,
  }),
);
listenOnReview(act);
listenOnLines((moves) => act({ do: "line", with: moves }, shown?.stamp));
listenToStudy(act, tree, () => shown);
listenToControls(act, type);
listenToDialogs(act, holdIfCovered);
// Among several tabs, it is the one in use whose dialogs count.
addEventListener("focus", holdIfCovered);
addEventListener("hashchange", () => followLink(server));
listenToNewGame(server);
listenToRecords(server);
listenToReport(server);
listenToProgress(server);
listenToColours(server);
listenToExplorer(act);
listenToPractice(act);
listenToChoices(type);
listenToClipboard(server, act);
find("#open-help", HTMLElement).addEventListener("click", () => SCREENS.help?.());
find("#open-colours", HTMLElement).addEventListener("click", () => SCREENS.colours?.());
server.follow();
