// Nothing that was saved is lost, whatever IndexedDB does.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { linkTo } from "./cli.js";
import { ROOT } from "./site.js";
import { eventually, fillDatabase } from "./stored.js";
import { visit } from "./visit.js";

/** @typedef {import("./app.js").App} App */

const WON_GAME = "games/game-20261225-131031-9725912c.ron";
const TITLES = Array.from({ length: 20 }, (_, index) => `Study number ${index + 10}`);

/**
 * Follows a link to each game, which puts it in the library.
 * @param {App} app
 * @param {string[]} titles
 */
async function saveGames(app, titles) {
  for (const title of titles) {
    await app.page.evaluate((link) => location.replace(link), linkTo(`${title}\no11-m11`));
    await app.page.waitForFunction(() => location.hash === "");
  }
}

/**
 * @param {App} app
 * @param {string[]} titles Exactly the games that IndexedDB must come to hold.
 */
async function expectSaved(app, titles) {
  await eventually(`IndexedDB to hold ${titles}`, async () => {
    const saved = (await app.savedGames()).map((record) => record.match(/title: "(.*)"/)?.[1]);
    return saved.sort().join() === titles.join();
  });
}

/**
 * From now until the next reload, or until `endOutage` is called in the page, every write to IndexedDB is aborted.
 * @param {App} app
 */
function beginOutage(app) {
  return app.page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (/** @type {string} */ stores, /** @type {IDBTransactionMode} */ mode) {
      const doomed = transaction.call(this, stores, mode);
      if (mode === "readwrite") queueMicrotask(() => doomed.abort());
      return doomed;
    };
    Reflect.set(window, "endOutage", () => (IDBDatabase.prototype.transaction = transaction));
  });
}

visit("with the connection dropped under every other write, all games reach IndexedDB", {}, async (app, site) => {
  await app.open(site.url);
  await app.waitFor("PLAY");
  await app.page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    let writes = 0;
    IDBDatabase.prototype.transaction = function (/** @type {string} */ stores, /** @type {IDBTransactionMode} */ mode) {
      if (mode === "readwrite" && writes++ % 2 === 0) this.close();
      return transaction.call(this, stores, mode);
    };
  });
  await saveGames(app, TITLES);
  await expectSaved(app, TITLES);
  assert.ok(!(await app.shows("Nothing can be saved")));
  await eventually("an empty mirror", () => app.page.evaluate(() => localStorage.length === 0));
});

visit("games saved and deleted while IndexedDB is down are so after a reload", {}, async (app, site) => {
  await app.open(site.url);
  await app.waitFor("PLAY");
  await saveGames(app, ["Unwanted"]);
  await expectSaved(app, ["Unwanted"]);

  await beginOutage(app);
  // The warning pushes the page down, so nothing is pressed until it is there.
  await saveGames(app, TITLES.slice(0, 1));
  await app.waitFor("Nothing can be saved");
  await app.press("Library");
  await app.deleteFromLibrary("Unwanted");
  await saveGames(app, TITLES.slice(1));
  await expectSaved(app, ["Unwanted"]);

  await app.page.reload();
  await expectSaved(app, TITLES);
});

visit("what fits nowhere is written as soon as IndexedDB is back, and the warning goes", {}, async (app, site) => {
  await app.open(site.url);
  await app.waitFor("PLAY");
  await app.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
  });
  await beginOutage(app);
  await saveGames(app, ["Homeless"]);
  await app.waitFor("Nothing can be saved");
  await app.page.evaluate(() => Reflect.get(window, "endOutage")());
  await expectSaved(app, ["Homeless"]);
  await eventually("the warning to go", async () => !(await app.shows("Nothing can be saved")));
});

visit("a visit that cannot open IndexedDB adds its games and replaces nothing", {}, async (app, site) => {
  await app.page.addInitScript(() => {
    if (!sessionStorage.getItem("shut")) return;
    IDBFactory.prototype.open = () => {
      throw new DOMException("lost", "UnknownError");
    };
  });
  await app.open(site.url);
  await app.press("Hard", "PLAY");
  await app.moveAndWait("o11-m11");
  await app.savedMoves(2);
  const settings = (await app.stored())["settings.ron"];
  await app.page.evaluate(() => localStorage.clear());

  await app.page.evaluate(() => sessionStorage.setItem("shut", "yes"));
  await app.page.reload();
  await app.waitFor("Nothing can be saved");
  await app.press("Easy", "PLAY");
  await app.moveAndWait("o11-m11");
  await app.moveAndWait("n13-m13");

  await app.page.evaluate(() => sessionStorage.clear());
  await app.page.reload();
  await app.savedMoves(4);
  await app.savedMoves(2);
  assert.equal((await app.stored())["settings.ron"], settings);
});

for (const [fault, methods] of Object.entries({ denied: ["IDBFactory", "open"], full: ["IDBObjectStore", "put"] })) {
  visit(`with storage ${fault}, play goes on with a warning and an export`, {}, async (app, site) => {
    await app.page.addInitScript(([owner, method]) => {
      const refuse = () => {
        throw new DOMException("no room", "QuotaExceededError");
      };
      Reflect.get(window, owner).prototype[method] = refuse;
      Storage.prototype.setItem = refuse;
    }, methods);
    await app.open(site.url);
    await app.waitFor("Nothing can be saved");
    await app.press("PLAY");
    await app.moveAndWait("o11-m11");
    assert.match(await app.download("Back up"), /games\/game-.*o11-m11/);
  });
}

visit("the browser is asked to keep the data after the first game, and a refusal is told once", {}, async (app, site) => {
  await app.page.addInitScript(() => {
    navigator.storage.persist = async () => {
      document.body.dataset.asked = "yes";
      return false;
    };
  });
  const wasAsked = () => app.page.evaluate(() => "asked" in document.body.dataset);
  await app.open(site.url);
  await eventually("the samples", async () => "games/sample-1.ron" in (await app.stored()));
  assert.ok(!(await wasAsked()));

  await saveGames(app, ["First"]);
  await eventually("the question", wasAsked);

  // The notice waits until there is a finished game to lose, and then for the home screen.
  await app.page.evaluate(fillDatabase, { [WON_GAME]: readFileSync(`${ROOT}/tests/fixtures/release-1/data/${WON_GAME}`, "utf8") });
  await app.page.reload();
  await app.waitFor("may clear");
  assert.match(await app.download("Back up"), /First/);

  await app.page.reload();
  await app.waitFor("PLAY");
  await eventually("the question", wasAsked);
  await app.frames(5);
  assert.ok(!(await app.shows("may clear")));
});
