// Pasting and copying, and the dialog that has both with the editor and the diagram.

/** @import { Server } from "./api.js" */
/** @import { Act } from "./controls.js" */
/** @import { Part } from "./types.js" */
import { isCovered } from "./dialogs.js";
import { capitalised, download, find } from "./dom.js";
import { request, SILENCE } from "./line.js";
import { linkTo } from "./link.js";

const dialog = find("#position", HTMLDialogElement);
const box = find("#pasted", HTMLTextAreaElement);
const answer = find("#position-answer", HTMLElement);
/** What could be one move or one word, and so stays in the box for typing. */
const ONE_WORD = /^[^\s/:]{0,16}$/;

/**
 * @param {string} text
 * @param {boolean} isProblem
 * @returns {void}
 */
function say(text, isProblem) {
  answer.textContent = text;
  answer.classList.toggle("problem", isProblem);
}

/**
 * Where the browser withholds the clipboard, the text is selected for the player to copy.
 * @param {string} text
 * @returns {Promise<void>}
 */
export async function copyOut(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!dialog.open) dialog.showModal();
    box.value = text;
    box.select();
    say("The browser keeps its clipboard closed. Copy the text from the box.", true);
  }
}

/**
 * @param {Server} server
 * @param {Act} act
 * @returns {void}
 */
export function listenToClipboard(server, act) {
  /** @type {(...order: Parameters<Server["send"]>) => Promise<boolean>} */
  const isTaken = async (command) => {
    const { text, isRefused } = await server.attempt(command);
    say(text, isRefused);
    return !isRefused;
  };
  find("#open-position", HTMLElement).addEventListener("click", () => {
    box.value = "";
    say("", false);
    dialog.showModal();
  });
  find("#open-editor", HTMLElement).addEventListener("click", async () => {
    if (server.state?.view.editor || (await isTaken({ do: "edit" }))) dialog.close();
  });
  find("#download-diagram", HTMLElement).addEventListener("click", async () => {
    const game = server.state?.view.title.split(" ")[0]?.toLowerCase();
    say((await download(await request("diagram"), `${game}-diagram.svg`)) ?? "", true);
  });
  for (const part of ["position", "game"]) {
    find(`#link-${part}`, HTMLElement).addEventListener("click", async () => {
      const response = await request(`link/${part}`);
      if (!response) return say(SILENCE, true);
      const text = await response.text();
      say(response.ok ? `Copied a link to the ${part}.` : `${capitalised(text)}.`, !response.ok);
      if (response.ok) copyOut(linkTo(text));
    });
  }
  find("#take-pasted", HTMLElement).addEventListener("click", async () => {
    if (await isTaken({ do: "paste", with: box.value })) dialog.close();
  });
  for (const part of /** @type {Part[]} */ (["position", "moves", "record"])) {
    find(`#copy-${part}`, HTMLElement).addEventListener("click", async () => {
      if (await isTaken({ do: "copy", with: part })) copyOut(server.state?.view.copied ?? "");
    });
  }
  document.addEventListener("paste", (event) => {
    const { target, clipboardData } = event;
    const text = clipboardData?.getData("text/plain") ?? "";
    const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    const isTyped = isField && (target.id !== "typed" || target.value !== "" || ONE_WORD.test(text.trim()));
    if (isTyped || isCovered()) return;
    event.preventDefault();
    act({ do: "paste", with: text });
  });
}
