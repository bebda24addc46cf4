// The strips along the foot of the page, for what is not about the game.

import { find, html, redraw } from "./dom.js";

/**
 * @param {string} topic A new notice takes the place of the last on its topic.
 * @param {string | null} text With none, that one goes.
 * @param {{ label: string, act: () => void }} [action]
 * @returns {void}
 */
export function showNotice(topic, text, action) {
  const id = `${topic}-notice`;
  const strip = document.getElementById(id) ?? html("p", { id, role: "alert" });
  if (!text) return strip.remove();
  redraw(strip, text, () => {
    if (!action) return [text];
    const button = html("button", { type: "button" }, action.label);
    button.addEventListener("click", action.act);
    return [text, button];
  });
  if (!strip.isConnected) find("#strips", HTMLElement).append(strip);
}
