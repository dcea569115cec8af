// A benchmark: the engine in Chromium beside the native one, and the time that a review takes.
// It needs `scripts/web build` and `cargo build --release` first.
import { readFileSync } from "node:fs";
import { App, launch } from "./app.js";
import { cli } from "./cli.js";
import { ROOT, Site } from "./site.js";

/** @type {(words: string[], input?: string) => string} */
const native = (words, input) => cli(words, input, "release");

/**
 * Runs in the page.
 * @param {string} position
 * @returns {Promise<number>} The nodes of a search of one second, in a worker of the app's own.
 */
async function searchInWorker(position) {
  const script = /** @type {HTMLScriptElement} */ (document.querySelector("script[src]"));
  const worker = Reflect.get(window, "pegstarWorker")();
  worker.postMessage(await WebAssembly.compileStreaming(fetch(new URL("pegstar_bg.wasm", script.src))));
  const query = { limit: { Time: { secs: 1, nanos: 0 } }, lines: 1, include: [] };
  worker.postMessage(JSON.stringify({ id: 1, lane: "Analysis", job: { Analyse: { position, query } } }));
  return new Promise((done) => {
    worker.onmessage = (/** @type {MessageEvent<string>} */ { data }) => {
      const analysis = JSON.parse(data).answer.Analysis;
      if (analysis) done((worker.terminate(), analysis.nodes));
    };
  });
}

const [browser, site] = await Promise.all([launch(), Site.start()]);
const app = new App(await browser.newPage({ viewport: { width: 1000, height: 760 } }));
await app.page.goto(`${site.url}?labels`);
await app.waitFor("PLAY");

let [inChromium, natively] = [0, 0];
for (const position of native(["bench", "--positions"]).split("\n").slice(0, 5)) {
  inChromium += await app.page.evaluate(searchInWorker, position);
  natively += JSON.parse(native(["analyse", position, "--ms", "1000", "--json"])).nodes;
}
console.log(`nodes in 5 s: ${inChromium} in Chromium, ${natively} natively (${(inChromium / natively).toFixed(2)})`);

const moves = readFileSync(`${ROOT}/benches/hundred-moves.txt`, "utf8");
const link = native(["convert", "-", "--to", "link"], moves);
const began = performance.now();
const seconds = () => ((performance.now() - began) / 1000).toFixed(1);
await app.page.goto(`${site.url}?labels${link}`);
await app.waitFor("Reviewing");
while (await app.shows("Reviewing")) await app.page.waitForTimeout(100);
console.log(`review of 100 moves: complete after ${seconds()} s`);

await browser.close();
site.stop();
