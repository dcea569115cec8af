// A student's work on the analysis board from start to end, and a friend who follows the link.
import assert from "node:assert/strict";
import { linkTo } from "./cli.js";
import { eventually } from "./stored.js";
import { visit } from "./visit.js";

const GAME = "Sunday\no11-m11 c5-e5 m11-o11 d8-e8 n13-m13 c7-e7";
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const SCREENS = {
  wide: { viewport: { width: 1200, height: 720 }, ...CLIPBOARD },
  "on a phone": { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true, ...CLIPBOARD },
};

/** @typedef {import("./app.js").App} App */

/**
 * A phone has the note and the edits in a box.
 * @param {App} app
 * @param {string} text
 */
async function writeNote(app, text) {
  if (app.touch) await app.press("Note, mark or edit");
  await app.type("Note on this position", text);
  await app.press("Marked ! good");
  if (app.touch) await app.press("Done");
}

/**
 * @param {App} app
 * @param {string} from
 * @param {string} to
 */
async function drawArrow(app, from, to) {
  await app.press("Draw arrows");
  await app.waitFor("Green ink");
  const ends = await Promise.all([from, to].map((hole) => app.finger.find(`${hole}, `)));
  const [start, end] = ends.map((label) => ({ x: label?.[1] ?? 0, y: label?.[2] ?? 0 }));
  const input = await app.page.context().newCDPSession(app.page);
  const middle = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
  for (const [index, point] of [start, middle, end].entries()) {
    if (app.touch) {
      await input.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [point] });
    } else {
      await app.page.mouse.move(point.x, point.y);
      if (index === 0) await app.page.mouse.down();
    }
    await app.frames(3);
  }
  await (app.touch ? input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }) : app.page.mouse.up());
  await eventually("an arrow to rub out", async () => (await app.finger.find("Rub out"))?.[3] === false);
  await app.press("Done");
}

/**
 * @param {App} app
 * @param {string} move
 */
async function tryMove(app, move) {
  await app.move(move);
  await app.waitFor(`"${move.split("-")[0]}, empty`);
}

for (const [screen, options] of Object.entries(SCREENS)) {
  visit(`${screen}, a student keeps, notes and compares lines, and a friend follows the link`, options, async (app, site, newVisitor) => {
    await app.open(site.url, linkTo(GAME));
    await app.waitFor("Walk me through it");
    await app.press("Forward one move", "Forward one move");

    // Two alternatives to the retreat, and a branch of the second.
    await tryMove(app, "n10-m10");
    await app.press("Back one move");
    await tryMove(app, "q13-m9");
    await writeNote(app, "The ladder");
    await drawArrow(app, "m9", "i9");
    await tryMove(app, "c7-e7");
    await app.press("Back one move");
    await tryMove(app, "d8-e8");
    await writeNote(app, "Or this");

    await app.press("Analysis");
    await app.waitFor("Depth ");
    await app.press("Pause the engine");
    await app.waitFor("paused");
    await app.press("1: ");
    await app.waitFor("Keep this line");

    await app.press("Back one move", "Back one move");
    if (app.touch) await app.press("Moves");
    await eventually("a score on the side line", async () => /^2\. n10-m10\S* [+−]?\d/.test((await app.finger.find("2. n10-m10"))?.[0] ?? ""));
    await app.press("2. n10-m10");
    if (app.touch) await app.press("Note, mark or edit");
    await app.press("Compare with another line");
    await app.waitFor("n10-m10 ends");
    await app.press("Stop comparing", "Back one move");
    await tryMove(app, "q13-m9");

    await app.press("This game", "Share…", "Copy link");
    await app.page.locator("#announcer", { hasText: "Copied" }).waitFor({ state: "attached" });
    const link = await app.page.evaluate(() => navigator.clipboard.readText());

    const friend = await newVisitor(options);
    await friend.open(site.url, new URL(link).hash);
    await friend.waitFor("“The ladder”");
    assert.ok(await friend.shows("m9, Red peg"));
    await friend.press("Draw arrows");
    await eventually("the student's arrow", async () => (await friend.finger.find("Rub out"))?.[3] === false);
    await friend.press("Done", "Next note · 2 of 2");
    await friend.waitFor("“Or this”");
    await friend.waitFor("e8, Blue peg");
    await friend.press("Back to the summary");
  });
}
