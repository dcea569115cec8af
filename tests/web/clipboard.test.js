// Copying and pasting, where the browser allows it and where it does not.
import assert from "node:assert/strict";
import { PLAIN_HOST } from "./app.js";
import { linkTo, movesOf } from "./cli.js";
import { PHONE, visit } from "./visit.js";

const GAME = "Passed on\no11-m11 c5-e5 n13-m13";
const COPY_LINK = ["This game", "Share…", "Copy link"];
const PASTE = ["Menu", "Open…", "Paste"];
const ALLOWED = { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] };

/** @param {import("./site.js").Site} site */
function overPlainHttp(site) {
  return site.url.replace("127.0.0.1", PLAIN_HOST);
}

visit("a link that is said to be copied is on the clipboard", ALLOWED, async (app, site) => {
  await app.open(site.url, linkTo(GAME));
  await app.press(...COPY_LINK);
  await app.page.locator("#announcer", { hasText: "Copied" }).waitFor({ state: "attached" });
  assert.deepEqual(movesOf(await app.page.evaluate(() => navigator.clipboard.readText())), movesOf(GAME));
});

visit("over plain HTTP nothing is said to be copied, and the link is there to select", PHONE, async (app, site) => {
  await app.open(overPlainHttp(site), linkTo(GAME));
  await app.press(...COPY_LINK);
  const box = app.page.locator("dialog textarea");
  const selected = await box.evaluate((/** @type {HTMLTextAreaElement} */ area) => area.value.slice(area.selectionStart, area.selectionEnd));
  assert.deepEqual(movesOf(selected), movesOf(GAME));
  await app.page.getByRole("button", { name: "OK" }).tap();
  await box.waitFor({ state: "detached" });
  assert.doesNotMatch((await app.page.textContent("#announcer")) ?? "", /Copied/);
  assert.match(await app.download("Save the moves as text"), /o11-m11/, "the app takes taps again");
});

visit("on a phone, Paste opens the game on the clipboard", ALLOWED, async (app, site) => {
  await app.open(site.url);
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), GAME);
  await app.press(...PASTE);
  await app.savedMoves(3);
});

visit("where the clipboard is shut, Paste gives a box to paste into, which can be cancelled", PHONE, async (app, site) => {
  await app.open(overPlainHttp(site));
  await app.press(...PASTE);
  const box = app.page.locator("dialog textarea");
  await box.fill("o11-m11");
  await app.page.locator("dialog").getByRole("button", { name: "Close" }).tap();
  await box.waitFor({ state: "detached" });

  await app.press("Paste");
  await box.fill(GAME);
  await app.page.getByRole("button", { name: "OK" }).tap();
  await app.savedMoves(3);
  assert.equal((await app.savedGames()).length, 1);
});
