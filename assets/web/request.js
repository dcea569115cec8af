// One request to a game server, from a page or from the shared poll.

/** @typedef {{ status: number, body: string }} Answer */

/**
 * @param {string} url
 * @param {AbortSignal} signal
 * @param {string} [body] JSON. A request that has it is a POST.
 * @param {string} [token]
 * @returns {Promise<Answer>}
 */
export async function request(url, signal, body, token) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  // With the cache, a request would also queue behind any other for the same URL.
  const response = await fetch(url, { method: body ? "POST" : "GET", body, headers, signal, cache: "no-store" });
  return { status: response.status, body: await response.text() };
}
