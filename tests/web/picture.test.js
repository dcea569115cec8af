// From a photograph of a board to its best move.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { ROOT } from "./site.js";
import { PHONE, visit } from "./visit.js";

const PHOTOGRAPH = `${ROOT}/tests/fixtures/three-players.jpg`;

visit("on a phone a photograph of three players reaches its best move in four taps, and is not sent", PHONE, async (app, site) => {
  /** @type {string[]} */
  const sent = [];
  app.page.on("request", (request) => request.method() !== "GET" && sent.push(request.url()));
  await app.open(site.url);
  await app.press("Editor");
  const chooser = app.page.waitForEvent("filechooser");
  await app.press("From a picture");
  await (await chooser).setFiles(PHOTOGRAPH);
  await app.waitFor("Tap a hole to change it");
  await app.press("Use this position");
  await app.waitFor("’s best move");
  const armies = (await app.labels()).filter(([name]) => name.endsWith("pegs: 10 of 10"));
  assert.equal(armies.length, 3);
  assert.deepEqual(sent, []);
});

visit("a photograph can be pasted", {}, async (app, site) => {
  await app.open(site.url);
  await app.waitFor("PLAY");
  await app.page.evaluate((bytes) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(bytes)], "board.jpg", { type: "image/jpeg" }));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, [...readFileSync(PHOTOGRAPH)]);
  await app.waitFor("Tap a hole to change it");
});
