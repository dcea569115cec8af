// Two people who share a browser.
import assert from "node:assert/strict";
import { eventually } from "./stored.js";
import { visit } from "./visit.js";

visit("two tabs keep two people apart, and a reload loses nothing", {}, async (app, site) => {
  await app.open(site.url);
  await app.press("PLAY");
  await app.moveAndWait("o11-m11");
  const bob = await app.openSecondTab(site.url);
  await bob.press("Who is playing: You", "Add a person");
  await bob.type("Their name", "Bob");
  await bob.type("Your own name", "Ann");
  await bob.press("Save");
  await bob.waitFor("Who is playing: Bob");
  assert.ok(!(await bob.shows("CONTINUE")));
  await bob.press("Play Snail");
  await bob.moveAndWait("n10-m10");
  await eventually("Bob's game", async () => Object.keys(await bob.stored()).some((key) => /^profile-.*games\/game-/.test(key)));

  await app.page.bringToFront();
  await app.waitFor("Who is playing: Ann");
  await app.waitFor("m11, Red peg");
  await app.page.reload();
  await app.waitFor("Against Snail");
  await app.press("Who is playing: Bob", "Ann");
  await app.waitFor("Against Normal");
  assert.ok(!(await app.shows("Against Snail")));
});
