// IndexedDB for the app: one store of bytes by key. No connection is kept, since a browser may drop one at any time,
// as iOS does in the background.

const NAME = "pegstar";
const STORE = "data";

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore, fail: (error: unknown) => void) => T} makeRequests
 * @returns {Promise<T>} What `makeRequests` gave, once the transaction is complete.
 */
async function transactOnce(mode, makeRequests) {
  const connection = await connect();
  try {
    return await new Promise((resolve, reject) => {
      const transaction = connection.transaction(STORE, mode);
      transaction.onabort = () => reject(transaction.error ?? new Error("aborted"));
      const requests = makeRequests(transaction.objectStore(STORE), (error) => {
        reject(error);
        // Otherwise the writes made so far would be committed alone.
        transaction.abort();
      });
      transaction.oncomplete = () => resolve(requests);
    });
  } finally {
    connection.close();
  }
}

/**
 * Tries twice, since the connection may be dropped under the first try.
 * @type {typeof transactOnce}
 */
function transact(mode, makeRequests) {
  return transactOnce(mode, makeRequests).catch(() => transactOnce(mode, makeRequests));
}

/** @returns {Promise<Map<IDBValidKey, Uint8Array>>} */
export async function readAll() {
  const { keys, values } = await transact("readonly", (store) => ({ keys: store.getAllKeys(), values: store.getAll() }));
  return new Map(keys.result.map((key, index) => [key, values.result[index]]));
}

/**
 * @param {string[]} keys
 * @param {IDBRequest<Uint8Array | undefined>[]} requests One for each key, and all answered.
 * @returns {Map<string, Uint8Array>} Those of the keys that are there.
 */
function found(keys, requests) {
  return new Map(requests.flatMap(({ result }, index) => (result ? [[keys[index], result]] : [])));
}

/** @param {string[]} keys */
export async function read(keys) {
  return found(keys, await transact("readonly", (store) => keys.map((key) => store.get(key))));
}

/**
 * Reads and writes in one transaction, so that no other tab can write in between.
 * @param {string[]} keys At least one.
 * @param {(stored: Map<string, Uint8Array>) => Map<string, Uint8Array | undefined>} decide Gives what to write. A key
 *   without data is removed.
 * @returns {Promise<void>}
 */
export function update(keys, decide) {
  return transact("readwrite", (store, fail) => {
    const requests = keys.map((key) => store.get(key));
    // Requests are answered in order.
    requests[keys.length - 1].onsuccess = () => {
      try {
        for (const [key, data] of decide(found(keys, requests))) {
          if (data) store.put(data, key);
          else store.delete(key);
        }
      } catch (error) {
        fail(error);
      }
    };
  });
}

/** @returns {Promise<boolean>} Whether the browser promises to keep the data. Over plain HTTP it cannot be asked. */
export async function askToPersist() {
  return (await navigator.storage?.persist?.()) ?? false;
}
