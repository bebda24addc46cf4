// The controls of a study: the tree's moves, the comment, the mark, and playing on from the cursor.

/** @import { Act } from "./controls.js" */
/** @import { TreeView } from "./tree.js" */
/** @import { State } from "./types.js" */
import { find, offer } from "./dom.js";

const marks = find("#mark", HTMLSelectElement);
const comment = find("#comment", HTMLDialogElement);
const words = find("#words", HTMLTextAreaElement);
const sparring = find("#sparring", HTMLDialogElement);
const levels = find("#sparring-level", HTMLSelectElement);

/**
 * @param {State} state
 * @param {TreeView} tree
 * @returns {Promise<void>}
 */
export async function showStudy({ view, levels: [usual, highest] }, tree) {
  const can = (/** @type {string} */ name) =>
    view.treeRevision !== null && view.enabled.some((it) => it.do === name);
  find("main", HTMLElement).classList.toggle("studying", view.treeRevision !== null || view.phase === "quiz");
  marks.disabled = !can("mark");
  find("#pen", HTMLSelectElement).disabled = view.treeRevision === null;
  find("#open-comment", HTMLElement).ariaDisabled = String(!can("comment"));
  find("#open-sparring", HTMLElement).ariaDisabled = String(!can("play-from"));
  if (!sparring.open) {
    const options = Array.from({ length: highest }, (_, at) => ({
      value: `${at + 1}`,
      label: `${at + 1} of ${highest}`,
    }));
    offer(levels, options, String(usual));
  }
  await tree.drawn;
  marks.value = tree.current?.mark.split(" ")[0] ?? "";
}

/**
 * @param {Act} act
 * @param {TreeView} tree
 * @param {() => State | null} shown
 * @returns {void}
 */
export function listenToStudy(act, tree, shown) {
  /** Another tab may move the cursor while the words are typed. @type {number | undefined} */
  let commented;
  find("#tree", HTMLElement).addEventListener("click", ({ target, currentTarget }) => {
    const node = target instanceof Element ? target.closest("button")?.dataset.node : undefined;
    // The indices of a tree that is being replaced mean other moves.
    const isStale = currentTarget instanceof Element && currentTarget.ariaBusy === "true";
    if (node && !isStale) act({ do: "select", with: Number(node) });
  });
  marks.addEventListener("change", () => act({ do: "mark", with: marks.value }));
  const write = find("#open-comment", HTMLElement);
  write.addEventListener("click", async () => {
    if (write.ariaDisabled === "true") return;
    await tree.drawn;
    commented = shown()?.stamp;
    words.value = words.defaultValue = shown()?.view.comment ?? "";
    find("#comment-title", HTMLElement).textContent = `Comment on ${tree.current?.text ?? "the start"}`;
    comment.showModal();
  });
  words.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    words.form?.requestSubmit();
  });
  words.form?.addEventListener("submit", () => {
    if (words.value !== words.defaultValue) act({ do: "comment", with: words.value }, commented);
  });
  const play = find("#open-sparring", HTMLElement);
  play.addEventListener("click", () => play.ariaDisabled === "true" || sparring.showModal());
  levels.form?.addEventListener("submit", () => act({ do: "play-from", with: Number(levels.value) }));
}
