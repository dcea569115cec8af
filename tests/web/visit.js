// A test as one visit to a fresh site in a fresh profile. It needs `scripts/web build` and `cargo build --features server` first.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { App, launch, skipDrawing } from "./app.js";
import { Site } from "./site.js";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const browser = await launch();
after(() => browser.close());

/** Runs in the page. Chromium refuses a site that it has never seen, and the app's notice would be in every test. */
function promiseToKeepData() {
  Object.defineProperty(navigator, "storage", { value: { persist: async () => true }, configurable: true });
}

/** @typedef {import("playwright-core").BrowserContextOptions} Options */

/**
 * @param {string} name
 * @param {Options} options
 * @param {(app: App, site: Site, newVisitor: (options: Options) => Promise<App>) => Promise<void>} journey
 */
export function visit(name, options, journey) {
  test(name, async (run) => {
    const site = await Site.start();
    /** @type {App[]} */
    const apps = [];
    run.after(() => Promise.all(apps.map((app) => app.page.context().close())).finally(() => site.stop()));
    const newVisitor = async (/** @type {Options} */ options) => {
      const context = await browser.newContext({ viewport: { width: 1000, height: 760 }, reducedMotion: "reduce", ...options });
      await context.addInitScript(promiseToKeepData);
      await context.addInitScript(skipDrawing);
      const app = new App(await context.newPage());
      apps.push(app);
      return app;
    };
    await journey(await newVisitor(options), site, newVisitor);
    assert.deepEqual(apps.flatMap((app) => app.errors), []);
  });
}
