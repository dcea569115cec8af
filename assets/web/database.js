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
 * @param {(store: IDBObjectStore) => T} makeRequests
 * @returns {Promise<T>} What `makeRequests` gave, once the transaction is complete.
 */
async function transactOnce(mode, makeRequests) {
  const connection = await connect();
  try {
    return await new Promise((resolve, reject) => {
      const transaction = connection.transaction(STORE, mode);
      transaction.onabort = () => reject(transaction.error ?? new Error("aborted"));
      try {
        const requests = makeRequests(transaction.objectStore(STORE));
        transaction.oncomplete = () => resolve(requests);
      } catch (error) {
        reject(error);
        // Otherwise the requests made so far would be committed alone.
        transaction.abort();
      }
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
 * @returns {Promise<Map<string, Uint8Array>>} Those of the keys that are there.
 */
export async function read(keys) {
  const requests = await transact("readonly", (store) => keys.map((key) => store.get(key)));
  const found = new Map();
  for (const [index, request] of requests.entries()) {
    if (request.result) found.set(keys[index], request.result);
  }
  return found;
}

/**
 * @param {Map<string, Uint8Array | undefined>} changes A key without data is removed.
 * @returns {Promise<void>}
 */
export function commit(changes) {
  return transact("readwrite", (store) => {
    for (const [key, data] of changes) {
      if (data) {
        store.put(data, key);
      } else {
        store.delete(key);
      }
    }
  });
}

/** @returns {Promise<boolean>} Whether the browser promises to keep the data. Over plain HTTP it cannot be asked. */
export async function askToPersist() {
  return (await navigator.storage?.persist?.()) ?? false;
}
