// A shared worker that makes one poll of each server for all tabs. A tab posts `{ url, body }` and is answered once,
// unless it first posts `null`.
import { request } from "./request.js";

/** Tabs that have had an answer together ask again together. */
const GATHERING_MS = 20;
/** `POLL_WAIT` in `src/online/api.rs`. */
const LONGEST_WAIT_MS = 25_000;

/**
 * @typedef {object} Call
 * @property {string[]} games Each entry of its `Watch`, as JSON.
 * @property {number} due When its wait is over.
 */

class Poll {
  /** @type {Map<MessagePort, Call>} */
  calls = new Map();
  underWay = new AbortController();
  isGathering = false;

  /** @param {string} url */
  constructor(url) {
    this.url = url;
  }

  /**
   * @param {MessagePort} port
   * @param {{ games: unknown[], wait_ms: number | null }} watch
   */
  add(port, watch) {
    const due = performance.now() + Math.min(watch.wait_ms ?? Infinity, LONGEST_WAIT_MS);
    this.calls.set(port, { games: watch.games.map((game) => JSON.stringify(game)), due });
    this.askAfresh();
  }

  /** @param {MessagePort} port */
  remove(port) {
    if (this.calls.delete(port)) this.askAfresh();
  }

  // Giving up a request loses nothing: news is whatever differs from the versions that the next one names.
  askAfresh() {
    this.underWay.abort();
    if (this.isGathering) return;
    this.isGathering = true;
    setTimeout(() => {
      this.isGathering = false;
      if (this.calls.size > 0) this.ask();
    }, GATHERING_MS);
  }

  async ask() {
    const calls = [...this.calls.values()];
    const games = [...new Set(calls.flatMap((call) => call.games))];
    const wait = Math.max(0, Math.ceil(Math.min(...calls.map((call) => call.due)) - performance.now()));
    this.underWay = new AbortController();
    const { signal } = this.underWay;
    const answerTo = await request(this.url, signal, `{"games":[${games}],"wait_ms":${wait}}`)
      .then((answer) => shareOut(answer, games))
      .catch((error) => () => ({ failure: String(error) }));
    if (signal.aborted) return;
    for (const [port, call] of this.calls) port.postMessage(answerTo(call));
    this.calls.clear();
  }
}

/**
 * @param {import("./request.js").Answer} answer
 * @param {string[]} games What was asked.
 * @returns {(call: Call) => import("./request.js").Answer} A call's own part of a `Bulletin`, or all of a refusal.
 */
function shareOut(answer, games) {
  if (answer.status !== 200) return () => answer;
  const bulletin = JSON.parse(answer.body);
  if (bulletin.games.length !== games.length) throw new Error("the answer is not to this poll");
  const news = new Map(games.map((game, index) => [game, bulletin.games[index]]));
  return (call) => ({ ...answer, body: JSON.stringify({ ...bulletin, games: call.games.map((game) => news.get(game)) }) });
}

/** @type {Map<string, Poll>} By URL. */
const polls = new Map();

/** @type {SharedWorkerGlobalScope} */ (/** @type {unknown} */ (self)).onconnect = ({ ports: [port] }) => {
  port.onmessage = ({ data }) => {
    if (data) {
      const poll = polls.get(data.url) ?? new Poll(data.url);
      polls.set(data.url, poll);
      poll.add(port, JSON.parse(data.body));
    } else {
      for (const poll of polls.values()) poll.remove(port);
    }
  };
};
