// The web build in Chromium. It needs `scripts/web build` and `cargo build` first.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { App, PHONE, Site, cli, launch, movesOf } from "./site.js";

const browser = await launch();
after(() => browser.close());

/**
 * @param {string} name
 * @param {import("playwright-core").BrowserContextOptions} options
 * @param {(app: App, site: Site) => Promise<void>} journey
 */
function visit(name, options, journey) {
  test(name, async (run) => {
    const site = await Site.start();
    const context = await browser.newContext({ viewport: { width: 1000, height: 760 }, reducedMotion: "reduce", ...options });
    run.after(() => context.close().finally(() => site.stop()));
    const app = new App(await context.newPage());
    await journey(app, site);
    assert.deepEqual(app.errors, []);
  });
}

/**
 * @param {App} app
 * @param {string} move
 */
async function moveAndWait(app, move) {
  await app.waitFor("Your move");
  await app.move(move);
  await app.waitFor(`"${move.split("-").at(-1)}, Red peg`);
  await app.waitFor("Your move", "Statistics");
}

visit("the computer answers a move, and CONTINUE resumes after a reload", {}, async (app, site) => {
  await app.page.goto(`${site.url}?labels`);
  await app.press("Master", "PLAY");
  await moveAndWait(app, "o11-m11");
  assert.match((await app.page.textContent("#announcer")) ?? "", /^Blue: .* Your move$/);
  const pegs = async () => (await app.labels()).map(([name]) => name).filter((name) => name.endsWith(" peg")).sort();
  const before = await pegs();
  assert.ok(before.some((name) => /^e\d+, Blue/.test(name)));
  await app.page.reload();
  await app.press("CONTINUE");
  await app.waitFor("Your move");
  assert.deepEqual(await pegs(), before);

  // IndexedDB alone holds it too.
  await app.page.evaluate(() => localStorage.clear());
  await app.page.reload();
  await app.waitFor("after 2 moves");
});

visit("by touch on a phone, a game is finished and reviewed, and a mistake is retried", PHONE, async (app, site) => {
  await app.page.goto(`${site.url}?labels`);
  await app.press("Easy", "PLAY");
  await moveAndWait(app, "o11-m11");
  await moveAndWait(app, "m11-o11");
  while (!(await app.shows("Statistics"))) {
    const line = cli(["play", "start", ...movesOf(await app.savedGame())]);
    await moveAndWait(app, JSON.parse(cli(["analyse", line, "--nodes", "20000", "--json"])).lines[0].moves[0]);
  }
  await app.waitFor("You win!");
  await app.press("Review");
  await app.waitFor("The lead of Red");
  while (await app.shows("Reviewing")) await app.page.waitForTimeout(200);
  await app.press("Next mistake");
  // The first move is on the edge of being marked too.
  if (await app.shows("o11-m11?")) await app.press("Next mistake");
  await app.waitFor("m11-o11?");
  await app.press("Retry");
  await app.waitFor("Find a better move");
  await app.move((await app.savedGame()).match(/ply: 2,.*best: "(.*?)"/)?.[1] ?? "");
  await app.waitFor("That is the best move!");
});

visit("a shared link opens, and its game is exported under a name", {}, async (app, site) => {
  const text = "Shared game\no11-m11 c5-e5 n13-m13";
  await app.page.goto(`${site.url}?labels${cli(["convert", "-", "--to", "link"], text)}`);
  await app.waitFor("0 / 3");
  const download = app.page.waitForEvent("download");
  await app.press("Game", "Share…", "Save the whole record");
  assert.equal((await download).suggestedFilename(), "pegstar-shared-game.ron");
  assert.deepEqual(movesOf(readFileSync(await (await download).path(), "utf8")), movesOf(text));

  const picture = app.page.waitForEvent("download");
  await app.press("Save a picture");
  assert.ok(statSync(await (await picture).path()).size > 20_000);

  await app.page.goto(`${site.url}?labels${cli(["convert", "-", "--to", "link"], "position start:3")}`);
  await app.waitFor("Yellow pegs: 10 of 10");
});

visit("a game starts offline, and a new build is picked up", PHONE, async (app, site) => {
  const build = () => app.page.getAttribute("script", "src");
  await app.page.goto(`${site.url}?labels`);
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
  site.rebuiltAs = "build-new";
  await app.page.goto(`${site.url}?labels`);
  assert.match((await build()) ?? "", /^build-new/);
  await app.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (!registration.waiting) await new Promise((done) => setTimeout(done, 50));
  });

  site.stop();
  await app.page.context().setOffline(true);
  await app.page.reload();
  assert.match((await build()) ?? "", /^build-new/);
  await app.press("PLAY");
  await moveAndWait(app, "o11-m11");
  assert.equal(movesOf(await app.savedGame()).length, 2);
});

for (const [fault, methods] of Object.entries({ denied: ["IDBFactory", "open"], full: ["IDBObjectStore", "put"] })) {
  visit(`with storage ${fault}, play goes on with a warning and an export`, {}, async (app, site) => {
    await app.page.addInitScript(([owner, method]) => {
      const refuse = () => {
        throw new DOMException("no room", "QuotaExceededError");
      };
      Reflect.get(window, owner).prototype[method] = Storage.prototype.setItem = refuse;
    }, methods);
    await app.page.goto(`${site.url}?labels`);
    await app.waitFor("Nothing can be saved");
    await app.press("PLAY");
    await moveAndWait(app, "o11-m11");
    const download = app.page.waitForEvent("download");
    await app.press("Back up");
    assert.match(readFileSync(await (await download).path(), "utf8"), /games\/game-.*o11-m11/);
  });
}

visit("two tabs on one game keep both versions", {}, async (app, site) => {
  await app.page.goto(`${site.url}?labels`);
  await app.press("PLAY");
  await app.waitFor("Your move");
  const other = new App(await app.page.context().newPage());
  await other.page.goto(`${site.url}?labels`);
  await other.press("CONTINUE");
  await moveAndWait(other, "o11-m11");
  await app.page.bringToFront();
  await app.move("n13-m13");
  await app.waitFor("Both versions are in the library");
  await app.page.reload();
  await app.press("Close", "Replay");
  await app.waitFor("Search the games");
  assert.equal((await app.labels()).filter(([name]) => name.endsWith("delete: Red, Blue")).length, 2);
});

visit("a thinker that dies is restarted", {}, async (app, site) => {
  await app.page.goto(`${site.url}?labels`);
  await app.waitFor("PLAY");
  await app.page.evaluate(() => {
    const healthy = Reflect.get(window, "pegstarWorker");
    Reflect.set(window, "pegstarWorker", () => {
      Reflect.set(window, "pegstarWorker", healthy);
      const doomed = new Worker(URL.createObjectURL(new Blob(["onmessage = () => { throw new Error('lost') }"])));
      doomed.addEventListener("error", (event) => event.preventDefault());
      return doomed;
    });
  });
  await app.press("PLAY");
  await moveAndWait(app, "o11-m11");
  assert.equal(movesOf(await app.savedGame()).length, 2);
  app.errors = app.errors.filter((error) => !error.message.includes("lost"));
});

visit("an emulated dense screen shows the app at its true size", { ...PHONE, deviceScaleFactor: 2 }, async (app, site) => {
  await app.page.goto(`${site.url}?labels`);
  await app.waitFor("PLAY");
  assert.equal(await app.page.getAttribute("#app", "width"), "780");
  await app.press("PLAY");
  await moveAndWait(app, "o11-m11");
});

visit("without WebGL the page says so, in the browser's language", { locale: "fr" }, async (app, site) => {
  await app.page.addInitScript(() => Reflect.set(HTMLCanvasElement.prototype, "getContext", () => null));
  await app.page.goto(site.url);
  await app.page.getByText("Pegstar a besoin de WebGL").waitFor();
  assert.equal(await app.page.locator("progress").count(), 0);
});

test("the whole site is at most 4 MB gzipped", () => {
  const paths = readdirSync("dist", { recursive: true }).map((name) => `dist/${name}`);
  const sizes = paths.filter((path) => statSync(path).isFile()).map((path) => gzipSync(readFileSync(path)).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) <= 4e6);
});
