// A smoke test in Firefox. It has WebGL only with a display, so on a server run it under `xvfb-run`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { movesOf } from "./cli.js";
import { Finger } from "./finger.js";
import { Site } from "./site.js";
import { PATIENCE_MS, eventually, readDatabase } from "./stored.js";

const PREFERENCES = {
  // Software rendering is on Firefox's list of drivers to refuse.
  "webgl.force-enabled": true,
  // Answers yes to the question whether the site may keep its data.
  "dom.storageManager.prompt.testing": true,
  "dom.storageManager.prompt.testing.allow": true,
};

test("in Firefox the app starts, a game outlasts a reload, and an overflowing stack is reported", async (run) => {
  const executablePath = process.env.FIREFOX ?? execFileSync("sh", ["-c", "which firefox-esr || which firefox"]).toString().trim();
  const site = await Site.start();
  run.after(() => site.stop());
  const browser = await launch({ browser: "firefox", executablePath, headless: false, extraPrefsFirefox: PREFERENCES, timeout: PATIENCE_MS });
  run.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  /** @type {unknown[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));

  const finger = new Finger(page, (x, y) => page.mouse.click(x, y));
  const find = (/** @type {string} */ name) => eventually(name, () => finger.find(name));

  await page.goto(`${site.url}?labels`);
  await finger.tap("PLAY");
  await find("Your move");
  await finger.tap("o11, ");
  await finger.tap("m11, ");
  const moves = await eventually("the computer's reply", async () => {
    const files = Object.entries(await page.evaluate(readDatabase));
    const games = files.filter(([key]) => key.startsWith("games/game-")).map(([, record]) => movesOf(record));
    return games.find((moves) => moves.length === 2);
  });

  await page.reload();
  await finger.tap("CONTINUE");
  await find("m11, Red peg");
  await find(`${moves[1].split("-").at(-1)}, Blue peg`);
  assert.deepEqual(errors, []);

  await page.evaluate(() => {
    /** @returns {number} */
    const recurse = () => recurse() + 1;
    Reflect.set(window, "pegstarScreenReader", { mirror: recurse });
  });
  await finger.tap("Menu");
  await eventually("the message", () => page.evaluate(() => document.body.innerText.includes("stopped because of a fault")));
});
