// Two real tabs on one profile.
import assert from "node:assert/strict";
import { linkTo } from "./cli.js";
import { eventually } from "./stored.js";
import { visit } from "./visit.js";

/** Shows the whole of the settings without scrolling. */
const TALL = { viewport: { width: 700, height: 1100 } };

/** Runs in the page. The tabs then hear of each other only through IndexedDB and their channel. */
function denyLocalStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("denied", "SecurityError");
    },
  });
}

for (const localStorageIs of ["allowed", "denied"]) {
  visit(`a tab sees what another saves and deletes, with localStorage ${localStorageIs}`, TALL, async (app, site) => {
    if (localStorageIs === "denied") await app.page.context().addInitScript(denyLocalStorage);
    await app.open(site.url);
    await app.press("Replay");
    const other = await app.openSecondTab(site.url);

    await other.open(site.url, linkTo("From next door\no11-m11"));
    await app.waitFor("From next door");
    await app.press("Menu", "Settings");
    assert.match(await app.download("Back up"), /From next door/);
    await app.press("Close");

    await other.press("This game", "Library");
    await other.deleteFromLibrary("From next door");
    await eventually("the game to go", async () => !(await app.shows("From next door")));
    await eventually("an empty library", async () => (await app.savedGames()).length === 0);
  });
}

visit("a tab takes up another's settings, and keeps them when it changes one of its own", {}, async (app, site) => {
  await app.open(site.url);
  await app.waitFor("PLAY");
  const other = await app.openSecondTab(site.url);
  await other.press("Menu", "Settings", "Français");
  await app.press("Difficile");
  await eventually("both settings", async () => /level: Hard.*French/s.test((await app.stored())["settings.ron"]));
});

visit("two tabs take turns at one game, and no move is lost", {}, async (app, site) => {
  await app.open(site.url);
  await app.press("PLAY");
  await app.moveAndWait("o11-m11");
  const other = await app.openSecondTab(site.url);
  await other.press("CONTINUE");
  await other.moveAndWait("n13-m13");
  await app.waitFor('"m13, Red peg');
  await app.moveAndWait("n10-m10");
  const moves = await app.savedMoves(6);
  assert.deepEqual([moves[0], moves[2], moves[4]], ["o11-m11", "n13-m13", "n10-m10"]);
  assert.equal((await app.savedGames()).length, 1);
});
