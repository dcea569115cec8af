// A tab's requests. A browser has six connections to a server for all its tabs, so their polls go as one, through
// `shared-poll.js`.
import { request } from "./request.js";

export { request };

/** @type {SharedWorker[]} Connections to the shared poll that it has lately answered on. Each takes one call at a time. */
const idle = [];

/**
 * Polls together with the other tabs, or else alone.
 * @param {string} url
 * @param {AbortSignal} signal
 * @param {string} body A `Watch`.
 * @returns {Promise<import("./request.js").Answer>}
 */
export async function watch(url, signal, body) {
  return (await askSharedPoll(url, signal, body)) ?? request(url, signal, body);
}

/** @returns {SharedWorker | undefined} Nothing where the browser has no shared workers, or denies them to the site. */
function connect() {
  try {
    return new SharedWorker(new URL("shared-poll.js", import.meta.url), { type: "module" });
  } catch {
    return undefined;
  }
}

/**
 * @param {string} url
 * @param {AbortSignal} signal
 * @param {string} body
 * @returns {Promise<import("./request.js").Answer | undefined>} Nothing if the shared poll cannot be started.
 */
async function askSharedPoll(url, signal, body) {
  const worker = idle.pop() ?? connect();
  if (!worker) return undefined;
  const listening = new AbortController();
  const options = { signal: listening.signal };
  return new Promise((resolve, reject) => {
    // The connection goes too, since a worker that has died says nothing. The next one starts it again.
    const callOff = () => {
      worker.port.postMessage(null);
      worker.port.close();
      reject(new Error("called off"));
    };
    signal.addEventListener("abort", callOff, options);
    addEventListener("pagehide", callOff, options);
    worker.onerror = () => resolve(undefined);
    worker.port.onmessage = ({ data }) => {
      idle.push(worker);
      if ("failure" in data) reject(new Error(data.failure));
      else resolve(data);
    };
    worker.port.postMessage({ url, body });
  }).finally(() => listening.abort());
}
