// A test as one visit to a fresh site in a fresh profile. It needs `scripts/web build` and `cargo build` first.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { App, launch } from "./app.js";
import { Site } from "./site.js";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const browser = await launch();
after(() => browser.close());

/** Runs in the page. Chromium refuses a site that it has never seen, and the app's notice would be in every test. */
function promiseToKeepData() {
  Object.defineProperty(navigator, "storage", { value: { persist: async () => true }, configurable: true });
}

/**
 * @param {string} name
 * @param {import("playwright-core").BrowserContextOptions} options
 * @param {(app: App, site: Site) => Promise<void>} journey
 */
export function visit(name, options, journey) {
  test(name, async (run) => {
    const site = await Site.start();
    const context = await browser.newContext({ viewport: { width: 1000, height: 760 }, reducedMotion: "reduce", ...options });
    run.after(() => context.close().finally(() => site.stop()));
    await context.addInitScript(promiseToKeepData);
    const app = new App(await context.newPage());
    await journey(app, site);
    assert.deepEqual(app.errors, []);
  });
}
