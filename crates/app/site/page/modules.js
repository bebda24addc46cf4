// The program's two large modules, which a small one unpacks.

import start, { unpack } from "./unpacker-module.js";

/**
 * @param {string} name
 * @returns {Promise<ArrayBuffer>}
 */
async function download(name) {
  const response = await fetch(new URL(name, import.meta.url)).catch(() => null);
  if (!response?.ok) throw new Error("the program can't be downloaded; reload the page when you are online");
  return response.arrayBuffer();
}

/** @type {Promise<unknown> | undefined} */
let unpacker;

/**
 * @param {"host" | "engine"} name
 * @returns {Promise<WebAssembly.Module>}
 */
export async function fetchModule(name) {
  unpacker ??= start({ module_or_path: download("unpacker.wasm") });
  const [packed] = await Promise.all([download(`${name}.lzma`), unpacker]);
  const bytes = unpack(new Uint8Array(packed));
  if (!bytes) throw new Error("the program's download is damaged; reload the page");
  return WebAssembly.compile(/** @type {Uint8Array<ArrayBuffer>} */ (bytes));
}
