// Links that carry a position or a game in their fragment, which never leaves the browser.

/** @import { Server } from "./api.js" */
import { showNotice } from "./notice.js";

/**
 * @param {string} text As the program gives it: a game, a slash and a record.
 * @returns {string}
 */
export function linkTo(text) {
  // A chat or a mail would end the link at a bracket, and drop a last star or stop.
  const coded = encodeURIComponent(text).replace(/[()'!*]|\.$/g, (it) => `%${it.charCodeAt(0).toString(16)}`);
  return `${location.origin}${location.pathname}#${coded.replaceAll("%2F", "/")}`;
}

/**
 * Opens the link that the page has come by, and drops it so that a reload doesn't open it again.
 * @param {Server} server
 * @returns {Promise<void>}
 */
export async function followLink(server) {
  const fragment = location.hash.slice(1);
  if (!fragment) return;
  const refusal = await open(server, fragment);
  history.replaceState(null, "", location.pathname + location.search);
  showNotice("link", refusal, { label: "Close", act: () => showNotice("link", null) });
}

/**
 * @param {Server} server
 * @param {string} fragment
 * @returns {Promise<string | null>} Why it was refused, if it was.
 */
async function open(server, fragment) {
  let text;
  try {
    text = decodeURIComponent(fragment);
  } catch {
    return "The link can't be opened: it is cut short or garbled.";
  }
  const outcome = await server.attempt({ do: "link", with: text });
  if (outcome.isRefused) return outcome.text;
  for (const dialog of document.querySelectorAll("dialog")) if (dialog.id !== "question") dialog.close();
  return null;
}
