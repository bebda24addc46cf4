// The opening's name.

/** @import { View } from "./types.js" */
import { find } from "./dom.js";

/**
 * @param {View} view
 * @returns {void}
 */
export function showOpening({ opening }) {
  const name = find("#opening", HTMLElement);
  name.textContent = name.title = opening ?? "";
}
