// The dialog that starts a game.

/** @import { Server } from "./api.js" */
/** @import { Kind, Lobby, Rules } from "./types.js" */
import { thumbnail } from "./board.js";
import { capitalised, find, html, offer } from "./dom.js";

const dialog = find("#new-game", HTMLDialogElement);
const problem = find("#new-game .problem", HTMLElement);
const variant = find("#variant", HTMLSelectElement);
const width = find("#width", HTMLInputElement);
const height = find("#height", HTMLInputElement);
const inARow = find("#in-a-row", HTMLInputElement);
const first = find("#first", HTMLSelectElement);
const second = find("#second", HTMLSelectElement);
const level = find("#level", HTMLSelectElement);
const clock = find("#clock", HTMLSelectElement);

/**
 * @param {Server} server
 * @returns {Promise<void>}
 */
export async function openNewGame(server) {
  const lobby = await server.lobby();
  if (!lobby) return;
  const { last } = lobby;
  find("#kinds", HTMLElement).replaceChildren(...lobby.games.map((kind) => card(kind, last)));
  const levels = Array.from({ length: lobby.levels }, (_, index) => {
    const remark = index === 0 ? " (easiest)" : index + 1 === lobby.levels ? " (strongest)" : "";
    return { value: String(index + 1), label: `${index + 1}${remark}` };
  });
  offer(level, levels, String(last.level));
  offer(clock, [{ value: "", label: "None" }, ...lobby.clocks], last.clock);
  [first.value = "", second.value = ""] = last.seats;
  showLevel();
  problem.textContent = "";
  dialog.showModal();
  find("#kinds :checked", HTMLElement).focus();
}

/**
 * @param {Server} server
 * @returns {void}
 */
export function listenToNewGame(server) {
  find("#open-new", HTMLElement).addEventListener("click", () => openNewGame(server));
  dialog.addEventListener("change", showLevel);
  find("#plan", HTMLFormElement).addEventListener("submit", async (event) => {
    event.preventDefault();
    /** @type {(input: HTMLInputElement) => number | null} */
    const number = (input) => (input.disabled ? null : input.valueAsNumber);
    problem.textContent = await server.act("start", {
      game: find("#kinds :checked", HTMLInputElement).value,
      variant: variant.value,
      width: number(width),
      height: number(height) ?? number(width),
      inARow: number(inARow),
      first: first.value,
      second: second.value,
      level: Number(level.value),
      clock: clock.value || null,
    });
    if (!problem.textContent) dialog.close();
  });
}

/**
 * @param {Kind} kind
 * @param {Lobby["last"]} last
 * @returns {HTMLElement}
 */
function card(kind, last) {
  const radio = html("input", { type: "radio", name: "game", value: kind.name, class: "unseen" });
  radio.addEventListener("change", () => {
    showRules(kind, kind.rules);
    level.value = String(kind.name === last.game ? last.level : kind.level);
  });
  radio.checked = kind.name === last.game;
  if (radio.checked) showRules(kind, last.rules);
  return html("label", {}, radio, thumbnail(kind.board), kind.title);
}

/**
 * Only the options that the game has are enabled, and so shown.
 * @param {Kind} kind
 * @param {Rules} rules
 * @returns {void}
 */
function showRules({ variants, sides, isSquare }, rules) {
  offer(
    variant,
    variants.map((value) => ({ value, label: capitalised(value) })),
    rules.variant,
  );
  variant.disabled = variants.length < 2;
  /** @type {[HTMLInputElement, number | null][]} */
  const numbers = [
    [width, rules.width],
    [height, isSquare ? null : rules.height],
    [inARow, rules.inARow],
  ];
  for (const [input, value] of numbers) {
    input.disabled = value === null;
    input.value = String(value ?? "");
  }
  find("#width-name", HTMLElement).textContent = isSquare ? "Size" : "Width";
  find("#first-name", HTMLElement).textContent = `${sides[0]} (moves first)`;
  find("#second-name", HTMLElement).textContent = sides[1] ?? "";
}

/** @returns {void} */
function showLevel() {
  level.disabled = first.value === "human" && second.value === "human";
}
