// A benchmark: the engine in Chromium beside the native one, how quickly it begins and stops, and a review's time.
// It needs `scripts/web build` and `cargo build --release` first.
import { readFileSync } from "node:fs";
import { App, launch } from "./app.js";
import { cli } from "./cli.js";
import { ROOT, Site } from "./site.js";

/** @type {(words: string[], input?: string) => string} */
const native = (words, input) => cli(words, input, "release");

/**
 * Runs in the page. A worker of the app's own ponders each position for a second, and is then stopped.
 * @param {string[]} positions
 * @returns {Promise<{ nodes: number, first: number, stop: number }[]>} The times are in milliseconds.
 */
async function ponderInWorker(positions) {
  const script = /** @type {HTMLScriptElement} */ (document.querySelector("script[src]"));
  const worker = Reflect.get(window, "pegstarWorker")();
  worker.postMessage(await WebAssembly.compileStreaming(fetch(new URL("pegstar_bg.wasm", script.src))));
  let id = 0;
  /** @type {(job: object) => Promise<any>} Gives the first answer. */
  const ask = (job) =>
    new Promise((done) => {
      worker.postMessage(JSON.stringify({ id: ++id, lane: "Analysis", job }));
      worker.onmessage = (/** @type {MessageEvent<string>} */ { data }) => JSON.parse(data).id === id && done(JSON.parse(data).answer);
    });
  const nothing = { Review: { turns: [], limit: { Nodes: 1 } } };
  await ask(nothing);
  const results = [];
  for (const position of positions) {
    const ponder = (/** @type {number} */ nodes) => ask({ Ponder: { position, query: { limit: { Nodes: nodes }, lines: 1, include: [] } } });
    const began = performance.now();
    await ponder(1e12);
    const first = performance.now() - began;
    await new Promise((done) => setTimeout(done, 1000 - first));
    // It has stopped once it has answered a job with nothing to do.
    const stopped = performance.now();
    await ask(nothing);
    const stop = performance.now() - stopped;
    results.push({ nodes: (await ponder(1)).Analysis.nodes, first, stop });
  }
  worker.terminate();
  return results;
}

/**
 * Runs in the page. Notes when each of the app's workers answers a review, and how many positions that was.
 */
function watchReviews() {
  const answers = /** @type {[number, number][]} */ ([]);
  Reflect.set(window, "reviewAnswers", answers);
  window.Worker = class extends Worker {
    /** @param {ConstructorParameters<typeof Worker>} details */
    constructor(...details) {
      super(...details);
      this.addEventListener("message", ({ data }) => answers.push([performance.now(), JSON.parse(data).answer?.Review?.length ?? 0]));
    }
  };
}

const [browser, site] = await Promise.all([launch(), Site.start()]);
const app = new App(await browser.newPage({ viewport: { width: 1000, height: 760 } }));
await app.page.addInitScript(watchReviews);
await app.page.goto(`${site.url}?labels`);
await app.waitFor("PLAY");

const link = native(["convert", "-", "--to", "link"], readFileSync(`${ROOT}/benches/hundred-moves.txt`, "utf8"));
const opened = await app.page.evaluate((link) => ((location.hash = link), performance.now()), link);
await app.waitFor("Reviewing");
while (await app.shows("Reviewing")) await app.page.waitForTimeout(100);
const seconds = (/** @type {number} */ time) => ((time - opened) / 1000).toFixed(1);
const ended = await app.page.evaluate(() => performance.now());
/** @type {[number, number][]} */
const answers = await app.page.evaluate(() => Reflect.get(window, "reviewAnswers"));
let studied = 0;
const [rough] = answers.find(([, positions]) => (studied += positions) > 100) ?? [NaN];
console.log(`review of 100 moves: every position in rough after ${seconds(rough)} s, complete after ${seconds(ended)} s`);

const positions = native(["bench", "--positions"]).split("\n").slice(0, 5);
const results = await app.page.evaluate(ponderInWorker, positions);
const inChromium = results.reduce((sum, { nodes }) => sum + nodes, 0);
const natively = positions.reduce((sum, position) => sum + JSON.parse(native(["analyse", position, "--ms", "1000", "--json"])).nodes, 0);
console.log(`nodes in 5 s: ${inChromium} in Chromium, ${natively} natively (${(inChromium / natively).toFixed(2)})`);
console.log(`first scores after ${results.map(({ first }) => first.toFixed(0))} ms, stops after ${results.map(({ stop }) => stop.toFixed(0))} ms`);

await browser.close();
site.stop();
