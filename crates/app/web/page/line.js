// Carries the page's requests to the server. The static site has a module of its own in its place.

export const SILENCE = "The server is not answering. The game goes on as soon as it is started again.";
export const LEAVING = "The game stays saved if you close this tab. Ctrl-C in its terminal stops the server.";

/**
 * @param {string} path
 * @param {string | Blob} [body] Makes it a POST.
 * @returns {Promise<Response | null>}
 */
export function request(path, body) {
  return fetch(`api/${path}`, { method: body === undefined ? "GET" : "POST", body }).catch(() => null);
}
