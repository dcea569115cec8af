// What the first release stored in a browser opens whole.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { ROOT } from "./site.js";
import { eventually, fillDatabase } from "./stored.js";
import { visit } from "./visit.js";

const FIXTURE = `${ROOT}/tests/fixtures/release-1`;
const UNFINISHED_GAME = "games/game-20261225-131035-2d8128f6.ron";

/** @type {Record<string, string>} */
const files = {};
for (const key of readdirSync(`${FIXTURE}/data`, { recursive: true, encoding: "utf8" })) {
  if (key.endsWith(".ron")) files[key] = readFileSync(`${FIXTURE}/data/${key}`, "utf8");
}

/**
 * Runs in the page. The release kept its last twelve writes in localStorage, with a list of them.
 * @param {[string, string][]} latest
 */
function fillMirror(latest) {
  for (const [key, text] of latest) localStorage.setItem(`pegstar:${key}`, text);
  localStorage.setItem("pegstar:.recent", latest.map(([key]) => key).join("\n"));
}

visit("the release's IndexedDB and mirror open whole", {}, async (app, site) => {
  // The tab closed before IndexedDB had the last round, so only the mirror holds it.
  const behind = files[UNFINISHED_GAME].replace(/( +"[a-q][-\w]+",\n){3}( +\],)/, "$2");
  assert.notEqual(behind, files[UNFINISHED_GAME]);
  const earlier = Object.entries(files).filter(([key]) => key !== UNFINISHED_GAME);
  /** @type {[string, string][]} */
  const latest = [...earlier.slice(-11), [UNFINISHED_GAME, files[UNFINISHED_GAME]]];
  await app.page.goto(`${site.url}OFL.txt`);
  await app.page.evaluate(fillDatabase, { ...files, [UNFINISHED_GAME]: behind });
  await app.page.evaluate(fillMirror, latest);

  await app.open(site.url);
  await app.press("CONTINUE");
  await app.waitFor("Your move");
  await eventually("the last round", async () => (await app.stored())[UNFINISHED_GAME] === files[UNFINISHED_GAME]);
  const stored = await app.stored();
  assert.deepEqual(Object.keys(stored).filter((key) => key.startsWith("set-aside/")), []);
  for (const key of Object.keys(files)) {
    assert.ok(key in stored, key);
    if (key.startsWith("games/")) assert.equal(stored[key], files[key]);
  }
  assert.equal(Object.keys(stored).filter((key) => key.startsWith("results/")).length, 3);
  assert.match(stored["settings.ron"], /level: Hard.*master_ms: 3000.*skin: Card.*text_percent: 115/s);

  await app.press("Editor");
  for (const words of ["e5, Red peg", "f5, Red peg", "i9, Blue peg", "i11, Blue peg"]) await app.waitFor(words);
  await app.press("This position");
  await app.waitFor("Three-way");
  await app.press("Close");
  await app.press("Learn");
  await app.waitFor("2 puzzles solved");
  await app.press("Replay");
  await app.waitFor("Crazy – Master");
  await app.press("Zoë’s study");
  await app.press("Go to the start");
  await app.waitFor("Before the first move: café");
});

visit("the release's links open", {}, async (app, site) => {
  const links = readFileSync(`${FIXTURE}/links.txt`, "utf8").trim().split("\n");
  const [game, position] = links.map((link) => link.slice(link.indexOf("#")));
  await app.open(site.url, game);
  await app.press("Go to the start");
  await app.waitFor("Before the first move: café");
  await eventually("the side line", async () => /n10-m10", "d5-e5/.test((await app.savedGames()).join()));
  await app.open(site.url, position);
  await app.waitFor("i11, Blue peg");
});
