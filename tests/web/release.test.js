// What each release stored in a browser opens whole.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { movesOf } from "./cli.js";
import { ROOT } from "./site.js";
import { eventually, fillDatabase, readFolder } from "./stored.js";
import { visit } from "./visit.js";

const FIRST = `${ROOT}/tests/fixtures/release-1`;
const SECOND = `${ROOT}/tests/fixtures/release-2`;
const UNFINISHED_GAME = "games/game-20261225-131035-2d8128f6.ron";

const files = readFolder(`${FIRST}/data`);

/**
 * Runs in the page. The first release kept its last twelve writes in localStorage, with a list of them.
 * @param {[string, string][]} latest
 */
function fillMirror(latest) {
  for (const [key, text] of latest) localStorage.setItem(`pegstar:${key}`, text);
  localStorage.setItem("pegstar:.recent", latest.map(([key]) => key).join("\n"));
}

visit("the first release's IndexedDB and mirror open whole", {}, async (app, site) => {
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

visit("the first release's links open", {}, async (app, site) => {
  const links = readFileSync(`${FIRST}/links.txt`, "utf8").trim().split("\n");
  const [game, position] = links.map((link) => link.slice(link.indexOf("#")));
  await app.open(site.url, game);
  await app.press("Go to the start");
  await app.waitFor("Before the first move: café");
  await eventually("the side line", async () => /n10-m10", "d5-e5/.test((await app.savedGames()).join()));
  await app.open(site.url, position);
  await app.waitFor("i11, Blue peg");
});

visit("the second release's IndexedDB and mirrors open whole", { viewport: { width: 1000, height: 1000 } }, async (app, site) => {
  const files = readFolder(`${SECOND}/indexed-db`);
  // One file had not reached IndexedDB, and another comes from a visit that could not open it.
  const { "editor.ron": board, "solved.ron": solved, ...committed } = files;
  await app.page.goto(`${site.url}OFL.txt`);
  await app.page.evaluate(fillDatabase, committed);
  const mirrored = { "pegstar:editor.ron": board, "pegstar-blind:solved.ron": solved, "pegstar-removed:games/sample-4.ron": "" };
  await app.page.evaluate((items) => void Object.assign(localStorage, items), mirrored);
  // The seat's server is long gone.
  await app.page.addInitScript(() => Reflect.deleteProperty(window, "SharedWorker"));
  await app.page.route("**/api/v1/**", (route) => route.abort());

  await app.open(site.url);
  for (const words of ["Against 2 × Hard", "Red – Vic", "Red – Blue"]) await app.waitFor(words);
  await app.press("Editor");
  await app.waitFor("i9, Red peg");
  await app.press("This position");
  await app.waitFor("Three-way");
  await app.press("Close", "Learn");
  for (const words of ["1 puzzle solved", '"1021"']) await app.waitFor(words);
  await app.press("Replay");
  for (const words of ["Against Easy", "Against Squirrel", "Against Frog", "Against Normal"]) await app.waitFor(words);
  await app.press("Zoë’s study");
  await app.waitFor("Read the 2 notes");
  await app.page.keyboard.press("Home");
  await app.press("Forward one move");
  await app.waitFor("A café opening");

  await app.waitForCommits();
  const stored = await app.stored();
  const keysOf = (/** @type {object} */ files) => Object.keys(files).filter((key) => !key.startsWith("reviews/"));
  assert.deepEqual(keysOf(stored).sort(), keysOf(files).filter((key) => key !== "games/sample-4.ron").sort());
  for (const key of keysOf(files).filter((key) => key.startsWith("games/game-"))) {
    assert.deepEqual(movesOf(stored[key]), movesOf(files[key]), key);
  }
  assert.match(stored["settings.ron"], /pace: Instant.*hole_names: true.*master_ms: 3000.*Dark/s);
});

visit("the second release's links open", {}, async (app, site) => {
  const links = readFileSync(`${SECOND}/links.txt`, "utf8").trim().split("\n");
  const [game, position, turn] = links.map((link) => link.slice(link.indexOf("#")));
  await app.open(site.url, game);
  await app.press("Go to the start", "Forward one move");
  await app.waitFor("A café opening");
  await app.open(site.url, position);
  await app.waitFor("i9, Red peg");
  await app.open(site.url, turn);
  await app.press("I am Blue");
  await app.waitFor("m13, Red peg");
});
