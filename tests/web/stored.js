// Reads and fills IndexedDB behind the app's back, in any browser.
import { readFileSync, readdirSync } from "node:fs";
import { setTimeout } from "node:timers/promises";

/** Generous, since a machine with no GPU draws in software. It only stops a broken test from hanging. */
export const PATIENCE_MS = Number(process.env.PEGSTAR_PATIENCE_MS ?? 120_000);

/**
 * @template T
 * @param {string} what
 * @param {() => Promise<T | undefined | false>} look
 * @returns {Promise<T>} The first thing that `look` finds.
 */
export async function eventually(what, look) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const found = await look();
    if (found) return found;
    await setTimeout(50);
  }
  throw new Error(`still waiting for ${what}`);
}

/**
 * @param {string} folder
 * @returns {Record<string, string>} Its files, by key.
 */
export function readFolder(folder) {
  const keys = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((key) => key.endsWith(".ron"));
  return Object.fromEntries(keys.map((key) => [key, readFileSync(`${folder}/${key}`, "utf8")]));
}

/**
 * Runs in the page.
 * @returns {Promise<Record<string, string>>}
 */
export function readDatabase() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("pegstar", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("data");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const store = opening.result.transaction("data").objectStore("data");
      const keys = store.getAllKeys();
      const values = store.getAll();
      values.onsuccess = () => {
        const texts = values.result.map((bytes) => new TextDecoder().decode(bytes));
        resolve(Object.fromEntries(keys.result.map((key, index) => [key, texts[index]])));
        opening.result.close();
      };
    };
  });
}

/**
 * Runs in the page.
 * @param {Record<string, string>} files
 * @returns {Promise<unknown>}
 */
export function fillDatabase(files) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("pegstar", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("data");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("data", "readwrite");
      for (const [key, text] of Object.entries(files)) {
        transaction.objectStore("data").put(new TextEncoder().encode(text), key);
      }
      transaction.oncomplete = () => resolve(opening.result.close());
    };
  });
}

/** Runs in the page. From now until a reload, every write to IndexedDB is aborted, but for as many as `allowWrites` says. */
export function beginOutage() {
  let allowed = 0;
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (/** @type {string} */ stores, /** @type {IDBTransactionMode} */ mode) {
    const begun = transaction.call(this, stores, mode);
    if (mode === "readwrite" && allowed-- <= 0) queueMicrotask(() => begun.abort());
    return begun;
  };
  Reflect.set(window, "allowWrites", (/** @type {number} */ count) => (allowed = count));
}
