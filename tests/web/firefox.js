// A smoke test in Firefox. It has WebGL only with a display, so on a server run it under `xvfb-run`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { movesOf } from "./cli.js";
import { Site } from "./site.js";
import { PATIENCE_MS, eventually, readDatabase } from "./stored.js";

const PREFERENCES = {
  // Software rendering is on Firefox's list of drivers to refuse.
  "webgl.force-enabled": true,
  // Answers yes to the question whether the site may keep its data.
  "dom.storageManager.prompt.testing": true,
  "dom.storageManager.prompt.testing.allow": true,
};

test("in Firefox the app starts, the computer answers a move, and the game outlasts a reload", async (run) => {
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

  /** @returns {Promise<[string, number, number][]>} */
  async function labels() {
    return JSON.parse(await page.evaluate(() => Reflect.get(window, "pegstarLabels") ?? "[]"));
  }

  /** @param {string} name How a control's name begins. */
  function find(name) {
    return eventually(name, async () => (await labels()).findLast(([label]) => label.startsWith(name)));
  }

  /** @param {string} name */
  async function press(name) {
    await find(name);
    // A dialog takes a few frames to find its size.
    for (let frame = 0; frame < 5; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
    const [, x, y] = await find(name);
    await page.mouse.click(x, y);
  }

  await page.goto(`${site.url}?labels`);
  await press("PLAY");
  await find("Your move");
  await press("o11, ");
  await press("m11, ");
  const moves = await eventually("the computer's reply", async () => {
    const files = Object.entries(await page.evaluate(readDatabase));
    const games = files.filter(([key]) => key.startsWith("games/game-")).map(([, record]) => movesOf(record));
    return games.find((moves) => moves.length === 2);
  });

  await page.reload();
  await press("CONTINUE");
  await find("m11, Red peg");
  await find(`${moves[1].split("-").at(-1)}, Blue peg`);
  assert.deepEqual(errors, []);
});
