// The other player of a live game, who has the first seat and speaks to the server directly.
import assert from "node:assert/strict";

/**
 * @param {string} url
 * @param {object} body
 * @param {Record<string, string>} headers
 */
async function post(url, body, headers = {}) {
  const response = await fetch(url, { method: "POST", body: JSON.stringify(body), headers });
  const text = await response.text();
  assert.ok(response.ok, text);
  return JSON.parse(text);
}

/**
 * Makes a table for two.
 * @param {string} server
 * @param {{ seconds: number, increment: number }} [clock]
 */
export async function newOpponent(server, clock) {
  const { id, token } = await post(`${server}api/v1/games`, { position: "start:2", name: "Opponent", clock });
  return {
    fragment: `#live=${id}`,
    /** @type {(ply: number, move: string) => Promise<unknown>} */
    move: (ply, move) => post(`${server}api/v1/games/${id}/moves`, { ply, move }, { Authorization: `Bearer ${token}` }),
  };
}
