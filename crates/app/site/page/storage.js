// The saves and settings, as files in IndexedDB.
//
// The program reads and writes a copy in memory. Each of its turns lies within one transaction, which
// keeps other tabs out. What can't be stored stays in the copy, and is tried again after each change.

/** @import { StoredFile, Trouble } from "./messages.js" */

/** It only says which tab has the game, so no version of it is worth keeping. */
const CLAIM = "last-opened";
/** How long a failure is left alone, unless more is written. */
const RETRY_MS = 5000;

/** @type {Map<string, StoredFile>} */
const files = new Map();
/** The files that differ from the stored ones, each with the stamp that it had there. @type {Map<string, number | undefined>} */
const unstored = new Map();
/** For each file of which another tab's version was kept beside ours, the name of that copy. @type {Map<string, string | undefined>} */
const copies = new Map();
/** That of the last transaction which the copy has taken in. @type {number | undefined} */
let knownStamp;
/** @type {IDBDatabase | null} */
let database = null;
/** @type {Trouble | null} */
let trouble = null;
let retryAt = 0;

/** @returns {string[]} */
export const names = () => [...files.keys()];
/** @type {(name: string) => string | undefined} */
export const read = (name) => files.get(name)?.text;
/** @type {(name: string) => number} */
export const modified = (name) => files.get(name)?.modified ?? 0;

/**
 * @param {string} name
 * @param {string} text
 * @param {number} modified
 * @returns {void}
 */
export function write(name, text, modified) {
  remove(name);
  files.set(name, { name, text, modified });
}

/**
 * @param {string} name
 * @returns {void}
 */
export function remove(name) {
  if (!unstored.has(name)) unstored.set(name, files.get(name)?.stamp);
  files.delete(name);
  retryAt = 0;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
async function open() {
  const request = indexedDB.open("boardgames", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("files", { keyPath: "name" });
    request.result.createObjectStore("state");
  };
  const opened = await resultOf(request);
  opened.onversionchange = () => opened.close();
  return opened;
}

/**
 * @param {StoredFile[]} stored
 * @returns {StoredFile[]} Those that another tab has changed while this one could not store its own.
 */
function catchUp(stored) {
  const rivals = [];
  for (const name of names()) if (!unstored.has(name)) files.delete(name);
  for (const file of stored) {
    if (!unstored.has(file.name)) {
      files.set(file.name, file);
    } else if (unstored.get(file.name) !== file.stamp) {
      unstored.set(file.name, file.stamp);
      if (file.name !== CLAIM) rivals.push(file);
    }
  }
  return rivals;
}

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<void>}
 */
async function store(transaction) {
  const [stamp, shelf] = [Math.random(), transaction.objectStore("files")];
  for (const name of unstored.keys()) {
    const file = files.get(name);
    if (file) shelf.put(Object.assign(file, { stamp }));
    else shelf.delete(name);
  }
  transaction.objectStore("state").put(stamp, "stamp");
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  unstored.clear();
  copies.clear();
  knownStamp = stamp;
}

/**
 * @param {unknown} error
 * @returns {null}
 */
function fail(error) {
  trouble = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "not available";
  retryAt = performance.now() + RETRY_MS;
  if (trouble !== "full") {
    database?.close();
    database = null;
  }
  return null;
}

/** @returns {Promise<{ transaction: IDBTransaction, rivals: StoredFile[] } | null>} */
async function begin() {
  if (!database && performance.now() < retryAt) return null;
  database ??= await open();
  const transaction = database.transaction(["files", "state"], "readwrite", { durability: "strict" });
  const stamp = await resultOf(transaction.objectStore("state").get("stamp"));
  const rivals =
    stamp === knownStamp ? [] : catchUp(await resultOf(transaction.objectStore("files").getAll()));
  knownStamp = stamp;
  return { transaction, rivals };
}

/**
 * Only the other tab's latest version is kept. If that can't be merged, it stands in place of ours.
 * @param {StoredFile} rival
 * @param {(rival: StoredFile) => boolean} adopt
 * @returns {void}
 */
function settle(rival, adopt) {
  const earlier = copies.get(rival.name);
  if (earlier) remove(earlier);
  const before = new Set(names());
  if (!adopt(rival)) files.set(rival.name, rival);
  copies.set(
    rival.name,
    names().find((name) => !before.has(name)),
  );
}

/**
 * Does `work` once, on the files as they now are, and stores what it has written.
 * @param {() => void} work
 * @param {(rival: StoredFile) => boolean} adopt Merges another tab's version of a file into ours.
 * @returns {Promise<{ trouble: Trouble | null, unstored: StoredFile[], hasWritten: boolean }>}
 */
export async function withStorage(work, adopt) {
  const begun = await begin().catch(fail);
  for (const rival of begun?.rivals ?? []) settle(rival, adopt);
  work();
  const hasWritten = unstored.size > 0;
  if (begun && (!hasWritten || performance.now() >= retryAt)) {
    trouble = null;
    if (hasWritten) await store(begun.transaction).catch(fail);
  }
  return { trouble, hasWritten, unstored: [...unstored.keys()].flatMap((name) => files.get(name) ?? []) };
}
