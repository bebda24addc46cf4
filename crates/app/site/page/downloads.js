// What a search waits for.

/**
 * Blocks until the answer is there, since it is called from within a search.
 * @param {string | URL} address
 * @returns {ArrayBuffer | null}
 */
export function fetchNow(address) {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", address, false);
    request.responseType = "arraybuffer";
    request.send();
  } catch {
    return null;
  }
  return request.status === 200 ? request.response : null;
}

/**
 * @param {string} name
 * @returns {Uint8Array}
 */
export function fetchWeights(name) {
  const bytes = fetchNow(new URL(name, import.meta.url));
  if (!bytes) throw new Error("this game's weights can't be downloaded; reload the page when you are online");
  return new Uint8Array(bytes);
}
