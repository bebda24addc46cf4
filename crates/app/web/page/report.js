// The dialog that reviews a file's games, and shows what recurs in them.

/** @import { Server } from "./api.js" */
/** @import { FindingRow, ReportOrder, ReportPage } from "./types.js" */
import { find, html, offer, redraw } from "./dom.js";

const dialog = find("#report", HTMLDialogElement);
const player = find("#report-player", HTMLSelectElement);
const problem = find("#report .problem", HTMLElement);
const findings = find("#findings", HTMLElement);

/**
 * @param {Server} server
 * @returns {Promise<void>}
 */
export async function openReport(server) {
  const players = await server.players();
  const choices = (players ?? []).map(([value, games]) => ({ value, label: `${value} (${games})` }));
  offer(player, [{ value: "", label: "All players" }, ...choices], player.value);
  find("#report-form", HTMLElement).hidden = !players;
  problem.textContent = players ? "" : "Open a file of games first, under Games.";
  dialog.showModal();
}

/**
 * @param {Server} server
 * @returns {void}
 */
export function listenToReport(server) {
  /** @type {(order: ReportOrder) => Promise<boolean>} */
  const send = async (order) => {
    problem.textContent = (await server.report(order)).problem;
    return !problem.textContent;
  };
  for (const id of ["#review-list", "#open-report"]) {
    find(id, HTMLElement).addEventListener("click", () => openReport(server));
  }
  find("#report-form", HTMLElement).addEventListener("submit", (event) => {
    event.preventDefault();
    const isRunning = typeof server.state?.report?.percent === "number";
    send(isRunning ? { do: "stop" } : { do: "start", with: player.value || null });
  });
  findings.addEventListener("click", async ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (!button || !(await send({ do: "open", with: JSON.parse(button.value) }))) return;
    dialog.close();
    find("#records", HTMLDialogElement).close();
  });
}

/**
 * @param {ReportPage | null} report
 * @returns {void}
 */
export function showReport(report) {
  const percent = report?.percent ?? null;
  const progress = find("#report-progress", HTMLProgressElement);
  progress.hidden = percent === null;
  progress.value = percent ?? 0;
  find("#report-form button", HTMLElement).textContent = percent === null ? "Review them" : "Stop";
  find("#open-report", HTMLElement).hidden = !report;
  const overview = find("#overview", HTMLElement);
  // A screen reader would otherwise speak after every game.
  overview.ariaBusy = String(percent !== null);
  redraw(overview, report?.overview, () => [report?.overview ?? ""]);
  redraw(findings, report?.sections, () =>
    (report?.sections ?? []).flatMap(([title, rows]) => [
      html("h3", {}, title),
      html("ul", {}, ...rows.map(row)),
    ]),
  );
}

/**
 * @param {FindingRow} finding
 * @returns {HTMLElement}
 */
function row({ name, figures, example }) {
  const item = html("li", {}, html("b", {}, name), html("span", { class: "faint" }, figures));
  if (example) item.append(html("button", { type: "button", value: JSON.stringify(example[0]) }, example[1]));
  return item;
}
