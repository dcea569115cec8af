// Following live games: from many tabs, without frames, and through a reload.
import assert from "node:assert/strict";
import { PLAIN_HOST } from "./app.js";
import { startServer, takeSeat } from "./friends.js";
import { newOpponent } from "./opponent.js";
import { Relay } from "./relay.js";
import { eventually } from "./stored.js";
import { visit } from "./visit.js";

/** @typedef {import("./app.js").App} App */

const SMALL = { viewport: { width: 700, height: 560 } };

/**
 * A visit to a real server, through a relay.
 * @param {string} name
 * @param {(app: App, relay: Relay, newVisitor: (options: object) => Promise<App>) => Promise<void>} journey
 */
function visitServer(name, journey) {
  visit(name, SMALL, async (app, _, newVisitor) => {
    const server = await startServer();
    const relay = await Relay.start(server.url);
    try {
      await journey(app, relay, newVisitor);
    } finally {
      relay.stop();
      await server.stop();
    }
  });
}

/**
 * @param {Relay} relay
 * @param {number} count
 */
function expectOnePollWithGamesOnScreen(relay, count) {
  return eventually(`one poll, with ${count} games on screen`, async () => {
    const [games] = relay.polls;
    return relay.polls.size === 1 && new Set(games.filter((game) => game.connected).map((game) => game.id)).size === count;
  });
}

/** Runs in the page. A hidden tab's frames come from a timer that eframe sets, and here that never rings. */
function hideAndStopFrames() {
  const { setTimeout } = window;
  Reflect.set(window, "setTimeout", (/** @type {() => void} */ action, /** @type {number} */ delay) => {
    return new Error().stack?.includes("pegstar_bg.wasm") ? 0 : setTimeout(action, delay);
  });
  Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: "hidden" } });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}

/** @param {App} app */
function waitForTurnInTitle(app) {
  return eventually("the title to announce the turn", async () => (await app.page.title()).startsWith("Your move"));
}

visitServer("over plain HTTP, eight tabs make one poll, and a move arrives in each", async (first, relay) => {
  const site = relay.url.replace("127.0.0.1", PLAIN_HOST);
  const tables = [];
  for (let count = 0; count < 8; count++) {
    const app = count === 0 ? first : await first.newTab();
    const opponent = await newOpponent(relay.target);
    await takeSeat(app, site + opponent.fragment, "Ann");
    tables.push({ app, opponent });
  }
  await expectOnePollWithGamesOnScreen(relay, 8);

  // The first tab is the one that started the shared poll.
  await tables.shift()?.app.page.close();
  await expectOnePollWithGamesOnScreen(relay, 7);
  for (const { app, opponent } of tables) {
    await opponent.move(0, "o11-m11");
    await app.waitFor('"m11, Red peg');
  }
});

/** @type {Record<string, () => unknown>} Each runs in the page. */
const WITHOUT_SHARING = {
  "has no shared workers": () => Reflect.deleteProperty(window, "SharedWorker"),
  "cannot fetch the shared poll": () => Reflect.set(window, "SharedWorker", SharedWorker.bind(null, "missing.js")),
};

for (const [name, lack] of Object.entries(WITHOUT_SHARING)) {
  visitServer(`a tab that ${name} polls by itself`, async (app, relay) => {
    await app.page.addInitScript(lack);
    const opponent = await newOpponent(relay.target);
    await takeSeat(app, relay.url + opponent.fragment, "Ann");
    await expectOnePollWithGamesOnScreen(relay, 1);
    await opponent.move(0, "o11-m11");
    await app.waitFor('"m11, Red peg');
  });
}

visitServer("a hidden tab with no frames announces its turn, though an answer is lost", async (app, relay) => {
  const opponent = await newOpponent(relay.target, { seconds: 3600, increment: 0 });
  await takeSeat(app, relay.url + opponent.fragment, "Ann");
  await opponent.move(0, "o11-m11");
  await app.waitFor('"Your move');
  await app.move("c5-e5");
  await eventually("the move to be acknowledged", async () => (await app.shows("Waiting for")) && !(await app.shows("Sending…")));
  await app.page.evaluate(hideAndStopFrames);
  assert.equal(await app.page.title(), "Pegstar");

  relay.answersToLose = 1;
  await opponent.move(2, "n13-m13");
  await waitForTurnInTitle(app);
  assert.equal(relay.answersToLose, 0);
  assert.ok(await app.shows("m13, empty"), "no frame has been drawn");
});

visitServer("a reload returns to the game in the address, for a watcher too", async (app, relay, newVisitor) => {
  const clock = { seconds: 3600, increment: 0 };
  const opponents = [await newOpponent(relay.target, clock), await newOpponent(relay.target, clock)];
  const moves = ["o11-m11", "n13-m13"];
  for (const [index, opponent] of opponents.entries()) {
    await takeSeat(app, relay.url + opponent.fragment, "Ann");
    await opponent.move(0, moves[index]);
  }

  const watcher = await newVisitor(SMALL);
  for (const [index, { fragment }] of opponents.entries()) {
    for (const person of [app, watcher]) {
      const peg = `"${moves[index].split("-")[1]}, Red peg`;
      await person.open(relay.url, fragment);
      await person.waitFor(peg);
      await person.page.reload();
      await person.waitFor(peg);
      await person.page.waitForFunction((fragment) => location.hash === fragment, fragment);
    }
  }
  await watcher.waitFor("You are watching");

  await watcher.pressBack();
  await watcher.waitFor("PLAY");
  await watcher.page.waitForFunction(() => location.hash === "");
  await watcher.frames(5);
  assert.ok(await watcher.shows("PLAY"), "the entry that Back fell to does not open the game again");
});
