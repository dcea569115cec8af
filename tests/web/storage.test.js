// Nothing that was saved is lost, whatever IndexedDB does.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { linkTo } from "./cli.js";
import { startServer, takeSeat } from "./friends.js";
import { newOpponent } from "./opponent.js";
import { ROOT } from "./site.js";
import { beginOutage, eventually, fillDatabase, readFolder } from "./stored.js";
import { visit } from "./visit.js";

/** @typedef {import("./app.js").App} App */

const WON_GAME = "games/game-20261225-131031-9725912c.ron";
const SECOND_RELEASE = `${ROOT}/tests/fixtures/release-2`;
const LINK_GAME = "by-link/64de6b9e4f6e5c5e.ron";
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
  await app.waitForCommits();
});

visit("games saved and deleted while IndexedDB is down are so after a reload", {}, async (app, site) => {
  await app.open(site.url);
  await app.waitFor("PLAY");
  await saveGames(app, ["Unwanted"]);
  await expectSaved(app, ["Unwanted"]);

  await app.page.evaluate(beginOutage);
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
  await app.page.evaluate(beginOutage);
  await saveGames(app, ["Homeless"]);
  await app.waitFor("Nothing can be saved");
  await app.endOutage();
  await expectSaved(app, ["Homeless"]);
  await eventually("the warning to go", async () => !(await app.shows("Nothing can be saved")));
});

/**
 * Reloads, into a visit that can or cannot open IndexedDB.
 * @param {App} app
 * @param {"open" | "shut"} database
 */
async function visitWith(app, database) {
  await app.page.addInitScript(() => {
    if (sessionStorage.getItem("database") !== "shut") return;
    IDBFactory.prototype.open = () => {
      throw new DOMException("lost", "UnknownError");
    };
  });
  await app.page.evaluate((database) => sessionStorage.setItem("database", database), database);
  await app.page.reload();
  await app.waitFor(database === "shut" ? "Nothing can be saved" : "PLAY");
}

visit("a visit that cannot open IndexedDB adds its games and replaces no setting", {}, async (app, site) => {
  await app.open(site.url);
  await app.press("Hard", "PLAY");
  await app.moveAndWait("o11-m11");
  await app.savedMoves(2);
  await app.waitForCommits();

  await visitWith(app, "shut");
  await app.press("Easy", "PLAY");
  await app.moveAndWait("o11-m11");
  await app.moveAndWait("n13-m13");

  await visitWith(app, "open");
  await app.savedMoves(4);
  await app.savedMoves(2);
  await app.waitForCommits();
  assert.match((await app.stored())["settings.ron"], /level: Hard/);
});

visit("what a visit without IndexedDB learns and plays by link is merged with what was there", {}, async (app, site) => {
  const { [LINK_GAME]: linkGame, "learning.ron": learning } = readFolder(`${SECOND_RELEASE}/indexed-db`);
  const lastLink = readFileSync(`${SECOND_RELEASE}/links.txt`, "utf8").match(/#turn=.*/)?.[0];
  await app.page.goto(`${site.url}OFL.txt`);
  // The same game on the friend's device, which has yet to see the last move.
  const friends = linkGame.replace("seats: [1]", "seats: [4]").replace("shared_plies: 3", "shared_plies: 2").replace(/ *\\"n13-m13\\",\\n/, "");
  assert.doesNotMatch(friends, /n13-m13|seats: \[1]/);
  await app.page.evaluate(fillDatabase, { [LINK_GAME]: friends, "learning.ron": learning });
  await app.open(site.url);

  await visitWith(app, "shut");
  await app.press("Today’s puzzle", "Solution");
  await app.waitFor("The solution");
  await app.open(site.url, lastLink);
  await app.press("I am Blue");
  await app.move("d8-e8");
  await app.waitFor("Now send your move");

  await visitWith(app, "open");
  await eventually("the moves", async () => /n13-m13.*d8-e8/s.test((await app.stored())[LINK_GAME]));
  await eventually("all three tries", async () => (await app.stored())["learning.ron"].match(/clean:/g)?.length === 3);
  assert.match((await app.stored())["learning.ron"], /"first": 2/);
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

/**
 * Has the browser refuse to keep the data.
 * @param {App} app
 * @returns {Promise<() => Promise<boolean>>} Tells whether it has been asked since the page was loaded.
 */
async function refuseToKeepData(app) {
  await app.page.addInitScript(() => {
    navigator.storage.persist = async () => {
      document.body.dataset.asked = "yes";
      return false;
    };
  });
  return () => app.page.evaluate(() => "asked" in document.body.dataset);
}

visit("the browser is asked to keep the data of somebody who has only been invited", {}, async (app) => {
  const wasAsked = await refuseToKeepData(app);
  const server = await startServer();
  try {
    await takeSeat(app, server.url + (await newOpponent(server.url)).fragment, "Ann");
    await eventually("the question", wasAsked);
    assert.deepEqual(await app.savedGames(), []);
  } finally {
    await server.stop();
  }
});

visit("the browser is asked to keep the data after the first game, and a refusal is told quietly", { viewport: { width: 1200, height: 1000 } }, async (app, site) => {
  const wasAsked = await refuseToKeepData(app);
  await app.open(site.url);
  await eventually("the samples", async () => "games/sample-1.ron" in (await app.stored()));
  assert.ok(!(await wasAsked()));

  await saveGames(app, ["First"]);
  await eventually("the question", wasAsked);

  // The word on it is a quiet line on the home screen, until a backup has been made.
  await app.page.evaluate(fillDatabase, { [WON_GAME]: readFileSync(`${ROOT}/tests/fixtures/release-1/data/${WON_GAME}`, "utf8") });
  await app.page.reload();
  await app.waitFor("may clear");
  assert.match(await app.download("This browser may clear"), /First/);

  await app.page.reload();
  await app.waitFor("PLAY");
  await eventually("the question", wasAsked);
  await app.frames(5);
  assert.ok(!(await app.shows("may clear")));
});
