// The files that the player has chosen, by number.

/** @type {Map<number, Blob>} */
const files = new Map();
let lastNumber = 0;

/**
 * @param {Blob} file
 * @returns {number}
 */
export function hold(file) {
  files.set(++lastNumber, file);
  return lastNumber;
}

/** @type {(file: number) => void} */
export const release = (file) => void files.delete(file);
/** @type {(file: number) => number} */
export const size = (file) => files.get(file)?.size ?? 0;

/**
 * @param {number} file
 * @param {number} start
 * @param {number} length
 * @returns {Uint8Array}
 */
export function slice(file, start, length) {
  const part = files.get(file)?.slice(start, start + length) ?? new Blob();
  return new Uint8Array(new FileReaderSync().readAsArrayBuffer(part));
}
