// Stands between a browser and a real server, to see its polls and to lose their answers.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { buffer } from "node:stream/consumers";

/** @typedef {{ id: string, connected: number[] | null }} Watched */

export class Relay {
  /** @type {Set<Watched[]>} The games of each poll that is open. */
  polls = new Set();
  /** So many answers with news will never arrive. */
  answersToLose = 0;
  url = "";
  server = createServer((asked, answer) => this.pass(asked, answer).catch(() => answer.destroy()));

  /** @param {string} target */
  constructor(target) {
    this.target = target;
  }

  /** @param {string} target */
  static async start(target) {
    const relay = new Relay(target);
    await once(relay.server.listen(0, "127.0.0.1"), "listening");
    relay.url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (relay.server.address()).port}/`;
    return relay;
  }

  /**
   * @param {import("node:http").IncomingMessage} asked
   * @param {import("node:http").ServerResponse} answer
   */
  async pass(asked, answer) {
    const closed = new AbortController();
    answer.on("close", () => closed.abort());
    const body = await buffer(asked);
    const games = asked.url?.endsWith("/watch") ? JSON.parse(body.toString()).games : undefined;
    if (games && !closed.signal.aborted) {
      this.polls.add(games);
      answer.on("close", () => this.polls.delete(games));
    }
    const onward = request(this.target, { path: asked.url, method: asked.method, headers: asked.headers, signal: closed.signal });
    const [reply] = await once(onward.on("error", () => {}).end(body), "response");
    const data = await buffer(reply);
    if (games && this.answersToLose > 0 && data.includes('"state"')) this.answersToLose--;
    else answer.writeHead(reply.statusCode, reply.headers).end(data);
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}
