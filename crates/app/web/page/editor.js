// The editor's controls, which take the place of the game's, and its hand on the board.

/** @import { Act } from "./controls.js" */
/** @import { EditorChange, EditorView, View } from "./types.js" */
/** @import { Hand } from "./pointing.js" */
import { find, html, redraw } from "./dom.js";
import { icon } from "./figures.js";

const section = find("#editor", HTMLElement);
/** @type {View | null} */
let shown = null;

/**
 * @param {View} view
 * @returns {void}
 */
export function showEditor(view) {
  const { editor } = view;
  shown = editor && view;
  const hadFocus = section.contains(document.activeElement);
  document.body.classList.toggle("editing", editor !== null);
  section.hidden = !editor;
  if (!editor) return;
  const focused = hadFocus ? document.activeElement?.id : undefined;
  const data = [editor, view.turn, view.title];
  redraw(find("#palette", HTMLElement), data, () => palette(view, editor));
  redraw(find("#rights", HTMLElement), data, () => rights(view, editor));
  redraw(find("#faults", HTMLElement), editor.faults, () =>
    editor.faults.map(({ text }) => html("li", {}, text)),
  );
  find("#finish", HTMLElement).ariaDisabled = String(editor.faults.length > 0);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * @param {string} id
 * @param {EditorChange} change
 * @param {boolean} isPressed
 * @param {string} label
 * @param {Node | string} face
 * @returns {HTMLElement}
 */
function choice(id, change, isPressed, label, face) {
  const state = { "aria-label": label, "aria-pressed": String(isPressed), "data-repeats": "" };
  return html(
    "button",
    { type: "button", id, title: label, "data-change": JSON.stringify(change), ...state },
    face,
  );
}

/**
 * @param {View} view
 * @param {EditorView} editor
 * @returns {HTMLElement[]}
 */
function palette({ board }, { tools, tool }) {
  return tools.map(({ name, piece }, index) => {
    const face = piece ? icon(piece, board.surface) : "Erase";
    const button = choice(`tool-${index}`, { tool: index }, index === tool, name, face);
    button.classList.add(piece ? "piece" : "eraser");
    return button;
  });
}

/**
 * @param {View} view
 * @param {EditorView} editor
 * @returns {HTMLElement[]}
 */
function rights({ players, turn }, { castling }) {
  return players.map(({ name }, side) => {
    const moves = `${name} to move`;
    const own = (castling ?? []).filter((right) => right.side === side);
    return html(
      "div",
      {},
      choice(`turn-${side}`, { turn: side }, side === turn, moves, moves),
      ...own.map((it) => choice(`right-${it.letter}`, it.toggle, it.isGiven, `${name} ${it.name}`, it.name)),
    );
  });
}

/**
 * @param {Act} act
 * @param {Hand} playing The hand while the editor is closed.
 * @returns {Hand}
 */
export function listenToEditor(act, playing) {
  section.addEventListener("click", ({ target }) => {
    const change = target instanceof Element ? target.closest("button")?.dataset.change : undefined;
    if (change) act({ do: "change", with: JSON.parse(change) });
  });
  /** The cell of the piece under a pointer that is down. @type {string | undefined} */
  let pressed;
  find("#board", SVGSVGElement).addEventListener("lostpointercapture", () => {
    pressed = undefined;
  });
  return {
    ...playing,
    holding: () => (shown ? pressed : playing.holding()),
    pickUp(name) {
      if (!shown) return playing.pickUp(name);
      // The press may yet be a tap, so nothing is taken in hand.
      pressed = shown.board.rows.flat().find((cell) => cell.name === name && cell.piece)?.name;
      return false;
    },
    point(name) {
      if (!shown) return playing.point(name);
      const cells = pressed && pressed !== name ? [pressed, name] : [name];
      act({ do: "move", with: { cells, choice: null } });
    },
  };
}
