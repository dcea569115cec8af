// A benchmark: how soon a live move is noticed in a Chromium that throttles its hidden tabs, as a person's does.
// It needs a display, `scripts/web build` and `cargo build --features server`, and takes five minutes.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "puppeteer-core";
import { CHROMIUM } from "./app.js";
import { Finger } from "./finger.js";
import { startServer } from "./friends.js";
import { newOpponent } from "./opponent.js";
import { PATIENCE_MS, eventually } from "./stored.js";

const HIDDEN_MS = 120_000;
/** Drivers pass these unless they are told not to. */
const NO_THROTTLING = ["--disable-background-timer-throttling", "--disable-backgrounding-occluded-windows", "--disable-renderer-backgrounding"];

const server = await startServer();
const browser = await launch({
  executablePath: CHROMIUM.executablePath,
  args: [...CHROMIUM.args, "--no-sandbox", "--enable-unsafe-swiftshader"],
  ignoreDefaultArgs: NO_THROTTLING,
  headless: false,
  defaultViewport: { width: 700, height: 560 },
  timeout: PATIENCE_MS,
});

/** Opens a tab in front of the others, and takes a seat there against a new opponent. */
async function sitDown() {
  const [page, opponent] = [await browser.newPage(), await newOpponent(server.url)];
  const finger = new Finger(page, (x, y) => page.mouse.click(x, y));
  // A peg's flight is no part of the delay.
  await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  await page.goto(`${server.url}?labels${opponent.fragment}`, { timeout: PATIENCE_MS });
  await finger.tap("Your name");
  await page.keyboard.type("Ann");
  await finger.tap("Take a seat");
  await eventually("the game", () => finger.find("o11, Red peg"));
  return { page, opponent, finger };
}

/** Runs in the page. Notes the longest gap in a chain of timers that should ring ten times a second. */
function chainTimers() {
  let [last, longest] = [Date.now(), 0];
  const longestGap = () => Math.max(longest, Date.now() - last);
  const ring = () => {
    [last, longest] = [Date.now(), longestGap()];
    setTimeout(ring, 100);
  };
  Object.assign(window, { longestGap });
  ring();
}

/**
 * @param {Awaited<ReturnType<typeof sitDown>>} table
 * @param {() => Promise<unknown>} hasNoticed
 * @returns {Promise<string>} How long after the opponent began to send a move.
 */
async function timeMove({ opponent }, hasNoticed) {
  assert.ok(!(await hasNoticed()));
  const began = performance.now();
  await opponent.move(0, "o11-m11");
  await eventually("the move to be noticed", hasNoticed);
  return `${((performance.now() - began) / 1000).toFixed(2)} s`;
}

try {
  const hidden = await sitDown();
  await hidden.page.evaluate(chainTimers);
  await browser.newPage();
  await sleep(HIDDEN_MS);
  const [visibility, gap] = await hidden.page.evaluate(() => [document.visibilityState, Reflect.get(window, "longestGap")()]);
  assert.equal(visibility, "hidden");
  // Chrome begins after a minute to hold them for the next whole minute.
  assert.ok(gap > 20_000, `chained timers are not throttled: their longest gap was ${gap} ms`);
  const delay = await timeMove(hidden, async () => (await hidden.page.title()).startsWith("Your move"));
  console.log(`hidden for two minutes, with chained timers ${Math.round(gap / 1000)} s apart: the title changes after ${delay}`);

  const tables = [hidden];
  while (tables.length < 8) tables.push(await sitDown());
  const delays = [];
  for (const table of tables.slice(1)) {
    await table.page.bringToFront();
    await sleep(5000);
    delays.push(await timeMove(table, () => table.finger.find("m11, Red peg")));
  }
  console.log(`eight tabs, each on its own game: a move is drawn after ${delays.join(", ")}`);
} finally {
  await browser.close();
  await server.stop();
}
