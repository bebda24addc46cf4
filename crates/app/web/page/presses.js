// Drops the presses that nobody aimed: the second half of a double click, the click that a tap leaves
// behind on a dialog that it opened, and the repeats of a held key.

const DOUBLE_MS = 400;
/** How far, in pixels, a pointer may stray and still be in the same place. */
const SLOP = { mouse: 6, finger: 14 };
/** Pressing these again does more of the same. */
const REPEATABLE = "[data-repeats], input:not([type=radio], [type=file]), select";

/** @type {{ down: PointerEvent, time: number, isRepeat: boolean } | null} */
let press = null;

/**
 * @param {PointerEvent} from
 * @param {PointerEvent} to
 * @returns {boolean}
 */
export function isSamePlace(from, to) {
  const distance = Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);
  return distance <= (to.pointerType === "mouse" ? SLOP.mouse : SLOP.finger);
}

/** @returns {boolean} Whether the latest press is the second of a double click. */
export function isRepeat() {
  return press?.isRepeat ?? false;
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {Element | null}
 */
function within({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * @param {Event} event
 * @returns {void}
 */
function drop(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @param {PointerEvent} down */
function notePress(down) {
  const first = press && down.timeStamp - press.time < DOUBLE_MS ? press.down : null;
  const control = within(down, REPEATABLE);
  const isRepeat =
    first !== null && isSamePlace(first, down) && !(control && control === within(first, REPEATABLE));
  press = { down, time: down.timeStamp, isRepeat };
}

/** @param {MouseEvent} event */
function screenClick(event) {
  // The keyboard and screen readers click with no press.
  if (!press || event.detail === 0 || event.timeStamp - press.time > DOUBLE_MS) return;
  const isStray = within(event, "dialog") !== within(press.down, "dialog");
  if (isStray || (press.isRepeat && within(event, "button, label, input, #graph"))) drop(event);
}

/** @param {KeyboardEvent} event */
function screenKey(event) {
  press = null;
  if (event.repeat && ["Enter", " "].includes(event.key) && !within(event, REPEATABLE)) drop(event);
}

/** @returns {void} */
export function screenPresses() {
  addEventListener("pointerdown", notePress, true);
  addEventListener(
    "pointerup",
    ({ timeStamp }) => {
      if (press) press.time = timeStamp;
    },
    true,
  );
  addEventListener("mousedown", screenClick, true);
  addEventListener("click", screenClick, true);
  addEventListener("keydown", screenKey, true);
}
