// Lessons and puzzles, whose card takes the place of the game's panel.

/** @import { Act } from "./controls.js" */
/** @import { Command, Contents, PracticeView, View } from "./types.js" */
import { find, html, redraw } from "./dom.js";

const section = find("#practice", HTMLElement);
/** More steps or puzzles than these get no marks of their own. */
const MOST_MARKS = 24;

/**
 * @param {View} view
 * @returns {void}
 */
export function showPractice({ practice, players, status, message }) {
  document.body.classList.toggle("practising", practice !== null);
  section.hidden = !practice;
  if (!practice) return;
  const { contents, feedback, place, buttons } = practice;
  const focused = section.contains(document.activeElement) ? document.activeElement?.id : undefined;
  section.classList.toggle("listing", contents !== null);
  find("#practice-heading", HTMLElement).textContent = practice.heading;
  find("#practice-detail", HTMLElement).textContent = practice.detail;
  find("#practice-text", HTMLElement).textContent = practice.text;
  const tallies = players.flatMap(({ name, tally }) => (tally === null ? [] : `${name} ${tally}`));
  find("#practice-status", HTMLElement).textContent = status;
  find("#practice-tally", HTMLElement).textContent = contents ? "" : tallies.join(" · ");
  const said = find("#practice-feedback", HTMLElement);
  said.textContent = (message ?? feedback)?.text ?? "";
  said.className = message ? (message.isWarning ? "wrong" : "plain") : (feedback?.tone ?? "");
  redraw(find("#practice-place", HTMLElement), place, () => marks(place));
  redraw(find("#practice-contents", HTMLElement), contents, () => (contents ? list(contents) : []));
  redraw(find("#practice-buttons", HTMLElement), buttons, () => (contents ? [] : row(practice)));
  find("#practice-leave", HTMLElement).textContent = contents ? "Close" : "List";
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * @param {string} id
 * @param {Command} command
 * @param {(Node | string)[]} face
 * @returns {HTMLElement}
 */
function button(id, command, ...face) {
  return html("button", { type: "button", id, "data-command": JSON.stringify(command) }, ...face);
}

/**
 * @param {[number, number]} place
 * @returns {HTMLElement[]}
 */
function marks([at, count]) {
  const length = Math.min(count, MOST_MARKS);
  return Array.from({ length }, (_, index) =>
    html("i", { class: index * count <= at * length ? "reached" : "" }),
  );
}

/**
 * @param {PracticeView} practice
 * @returns {HTMLElement[]}
 */
function row({ buttons }) {
  return buttons.map(({ label, command, isEnabled, isPrimary }, index) => {
    const it = button(`practice-button-${index}`, command, label);
    it.ariaDisabled = String(!isEnabled);
    it.classList.toggle("primary", isPrimary);
    return it;
  });
}

/**
 * @param {Contents} contents
 * @returns {HTMLElement[]}
 */
function list({ games, game, lessons, next }) {
  const tabs = games.map((offer, index) => {
    const tab = button(
      `practice-${offer.game}`,
      { do: "practice", with: { lessons: offer.game } },
      offer.title,
    );
    tab.ariaPressed = String(index === game);
    return tab;
  });
  const rows = lessons.map(({ title, isFinished }, index) => {
    const tick = { class: "finished", role: "img", "aria-label": "Finished:" };
    const mark = isFinished ? html("span", tick, "✓") : html("span", {}, String(index + 1));
    const it = button(`lesson-${index}`, { do: "practice", with: { lesson: index } }, mark, title);
    if (index === next && !isFinished) it.ariaCurrent = "step";
    return html("li", {}, it);
  });
  const { lessons: done = "", puzzles: due = "" } = games[game] ?? {};
  return [
    html("div", { id: "practice-games", role: "group", "aria-label": "Game" }, ...tabs),
    button(
      "deal",
      { do: "practice", with: { puzzles: "" } },
      html("b", {}, "Puzzles"),
      html("span", {}, due),
    ),
    html("h3", {}, "Lessons", html("span", { class: "faint" }, done)),
    html("ol", {}, ...rows),
  ];
}

/**
 * @param {Act} act
 * @returns {void}
 */
export function listenToPractice(act) {
  find("#open-practice", HTMLElement).addEventListener("click", () =>
    act({ do: "practice", with: { lessons: "" } }),
  );
  section.addEventListener("click", ({ target }) => {
    const pressed = target instanceof Element ? target.closest("button") : null;
    const command = pressed?.ariaDisabled === "true" ? undefined : pressed?.dataset.command;
    if (!command) return;
    act(JSON.parse(command));
    // On a phone the list lies below the board.
    if (pressed?.matches("#deal, li *")) scrollTo(0, 0);
  });
}
