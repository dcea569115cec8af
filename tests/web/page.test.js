// The browser round the app: its Back button, its sound, and what it may take away.
import assert from "node:assert/strict";
import { linkTo } from "./cli.js";
import { eventually } from "./stored.js";
import { PHONE, visit } from "./visit.js";

visit("Back goes back within the app, and leaves the site only from its first screen", {}, async (app, site) => {
  await app.page.goto(new URL("/neighbour", site.url).href);
  await app.open(site.url);
  await app.press("PLAY");
  await app.moveAndWait("o11-m11");
  await app.press("Menu");
  await app.waitFor("Settings");

  await app.pressBack();
  await eventually("the menu to close", async () => !(await app.shows("Settings")));
  await app.pressBack();
  await app.waitFor("CONTINUE");
  await app.pressBack();
  await app.page.getByText("Another page").waitFor();
});

visit("no entry is added to the history between presses of Back, which would have Chrome skip the page", {}, async (app, site) => {
  await app.open(site.url);
  await app.press("PLAY", "Menu");
  await app.waitFor("Settings");
  await app.page.evaluate(() => (history.pushState = () => void (document.body.dataset.pushed = "yes")));

  await app.pressBack();
  await eventually("the menu to close", async () => !(await app.shows("Settings")));
  await app.pressBack();
  await app.waitFor("PLAY");
  assert.equal(await app.page.getAttribute("body", "data-pushed"), null);
});

visit("after a reload in a game, one Back still leaves from the first screen", {}, async (app, site) => {
  await app.page.goto(new URL("/neighbour", site.url).href);
  await app.open(site.url);
  await app.press("PLAY");
  await app.moveAndWait("o11-m11");
  await app.page.reload();
  await app.waitFor("CONTINUE");
  await app.pressBack();
  await app.page.getByText("Another page").waitFor();
});

visit("a link followed during a game is no press of Back, and Back does not open it again", {}, async (app, site) => {
  await app.open(site.url);
  await app.press("PLAY");
  await app.waitFor("Your move");
  await app.open(site.url, linkTo("Linked\no11-m11"));
  await app.waitFor("Unfinished, in round");
  await app.pressBack();
  await eventually("the game to close", async () => !(await app.shows("Unfinished, in round")));
  assert.equal(app.page.url(), `${site.url}?labels`);
});

/** @type {Record<string, () => unknown>} Each runs in the page. */
const MISHAPS = {
  "losing the graphics": () => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("app"));
    canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
  },
  // eframe panics without a clock.
  "a panic": () => Object.defineProperty(window, "performance", { value: undefined }),
};

for (const [name, mishap] of Object.entries(MISHAPS)) {
  visit(`after ${name} the page offers a reload, and the game goes on`, {}, async (app, site) => {
    await app.open(site.url);
    await app.press("PLAY");
    await app.moveAndWait("o11-m11");
    await app.page.evaluate(mishap);
    await app.reloadByButton();
    await app.press("CONTINUE");
    await app.waitFor('"m11, Red peg');
    app.errors = app.errors.filter((error) => !error.message.includes("unreachable"));
  });
}

visit("a thinker that dies is restarted", {}, async (app, site) => {
  await app.open(site.url);
  await app.waitFor("PLAY");
  await app.page.evaluate(() => {
    const healthy = Reflect.get(window, "pegstarWorker");
    Reflect.set(window, "pegstarWorker", () => {
      Reflect.set(window, "pegstarWorker", healthy);
      const doomed = new Worker(URL.createObjectURL(new Blob(["onmessage = () => { throw new Error('lost') }"])));
      doomed.addEventListener("error", (event) => event.preventDefault());
      return doomed;
    });
  });
  await app.press("PLAY");
  await app.moveAndWait("o11-m11");
  await app.savedMoves(2);
  app.errors = app.errors.filter((error) => !error.message.includes("lost"));
});

visit("the audio context rests after a silence, and wakes for the next sound", {}, async (app, site) => {
  await app.page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        this.addEventListener("statechange", () => (document.body.dataset.audio = this.state));
      }
    };
  });
  await app.open(site.url);
  await app.press("PLAY");
  await app.moveAndWait("o11-m11");
  await app.page.waitForSelector("[data-audio=suspended]", { state: "attached" });
  await app.press("n13, ");
  await app.page.waitForSelector("[data-audio=running]", { state: "attached" });
});

visit("a stroke that the system cancels in the Editor ends there", PHONE, async (app, site) => {
  const pegs = async () => (await app.labels()).map(([name]) => name).filter((name) => name.endsWith(" peg"));
  await app.open(site.url, linkTo("position start:2"));
  await app.press("Clear the board");
  await eventually("an empty board", async () => (await pegs()).length === 0);
  const system = await app.page.context().newCDPSession(app.page);
  for (const [type, hole] of /** @type {const} */ ([["touchStart", "i5, "], ["touchMove", "i6, "]])) {
    const [, x, y] = await eventually(hole, () => app.finger.find(hole));
    await system.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    await app.frames(3);
  }
  await app.waitFor("i6, Red peg");
  await system.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
  await app.frames(3);
  const before = await pegs();

  await app.press("i12, ");
  await app.waitFor("i12, Red peg");
  assert.deepEqual((await pegs()).sort(), [...before, "i12, Red peg"].sort());
});

visit("an app on an iPhone's home screen says that it is apart from Safari", PHONE, async (app, site) => {
  await app.open(site.url);
  await app.waitFor("PLAY");
  assert.ok(!(await app.shows("Safari")));
  await app.page.addInitScript(() => Reflect.set(navigator, "standalone", true));
  await app.page.reload();
  await app.waitFor("does not share Safari");
});

visit("without WebGL the page says so, in the browser's language", { locale: "fr" }, async (app, site) => {
  await app.page.addInitScript(() => Reflect.set(HTMLCanvasElement.prototype, "getContext", () => null));
  await app.page.goto(site.url);
  await app.page.getByText("Pegstar a besoin de WebGL").waitFor();
  assert.ok(await app.page.locator("progress").isHidden());
});
