// Playing, reviewing and sharing.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { cli, linkTo, movesOf } from "./cli.js";
import { PHONE, visit } from "./visit.js";

visit("the computer answers a move, and CONTINUE resumes after a reload", {}, async (app, site) => {
  await app.open(site.url);
  await app.press("Master", "PLAY");
  await app.moveAndWait("o11-m11");
  assert.match((await app.page.textContent("#announcer")) ?? "", /Blue: .* Your move$/);
  const pegs = async () => (await app.labels()).map(([name]) => name).filter((name) => name.endsWith(" peg")).sort();
  const before = await pegs();
  assert.ok(before.some((name) => /^e\d+, Blue/.test(name)));
  await app.page.reload();
  await app.press("CONTINUE");
  await app.waitFor("Your move");
  assert.deepEqual(await pegs(), before);
  await app.savedMoves(2);
});

visit("by touch on a phone, a game is finished and reviewed, and a mistake is retried", PHONE, async (app, site) => {
  await app.open(site.url);
  await app.press("Easy", "PLAY");
  await app.moveAndWait("o11-m11");
  await app.moveAndWait("m11-o11");
  for (let played = 4; !(await app.shows("Statistics")); played += 2) {
    const line = cli(["play", "start", ...(await app.savedMoves(played))]);
    await app.moveAndWait(JSON.parse(cli(["analyse", line, "--nodes", "20000", "--json"])).lines[0].moves[0]);
  }
  await app.waitFor("You win by");
  await app.press("Review");
  await app.press("Walk me through it");
  await app.waitFor("Next moment");
  // Going straight back may not be the first of the key moments.
  while (!(await app.shows("Red: m11 to o11"))) await app.press("Next moment");
  await app.press("Try it again");
  await app.waitFor("Find a better move");
  const [record] = await app.savedGames();
  await app.move(record.match(/ply: 2,.*best: "(.*?)"/)?.[1] ?? "");
  await app.waitFor("That is the best move!");
});

visit("a shared link opens, and its game is exported under a name", {}, async (app, site) => {
  const text = "Shared game\no11-m11 c5-e5 n13-m13";
  await app.open(site.url, linkTo(text));
  await app.waitFor("Unfinished, in round 2");
  const download = app.page.waitForEvent("download");
  await app.press("This game", "Share…", "Save the game as a file");
  assert.equal((await download).suggestedFilename(), "pegstar-shared-game.ron");
  assert.deepEqual(movesOf(readFileSync(await (await download).path(), "utf8")), movesOf(text));

  await app.page.evaluate(() => Reflect.set(window, "isDrawing", true));
  const picture = app.page.waitForEvent("download");
  await app.press("Save a picture");
  assert.ok(statSync(await (await picture).path()).size > 20_000);

  await app.open(site.url, linkTo("position start:3"));
  await app.waitFor("Yellow pegs: 10 of 10");
});

visit("an emulated dense screen shows the app at its true size", { ...PHONE, deviceScaleFactor: 2 }, async (app, site) => {
  await app.open(site.url);
  await app.waitFor("PLAY");
  assert.equal(await app.page.getAttribute("#app", "width"), "780");
  await app.press("PLAY");
  await app.moveAndWait("o11-m11");
});
