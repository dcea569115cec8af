// A photograph in Chromium: its time, the longest wait of the screen, and the memory. Run `node picture-speed.js FILE`.
import { App, launch } from "./app.js";
import { Site } from "./site.js";

const [browser, site] = await Promise.all([launch(), Site.start()]);
const app = new App(await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true }));
await app.open(site.url);
await app.press("Editor");
const chooser = app.page.waitForEvent("filechooser");
await app.press("From a picture");
await app.page.evaluate(() => {
  const longest = { task: 0 };
  Reflect.set(window, "longest", longest);
  const note = (/** @type {PerformanceObserverEntryList} */ list) => {
    longest.task = Math.max(longest.task, ...list.getEntries().map(({ duration }) => duration));
  };
  new PerformanceObserver(note).observe({ type: "longtask" });
});
const began = performance.now();
await (await chooser).setFiles(process.argv[2]);
await app.waitFor("Tap a hole to change it");
const seconds = ((performance.now() - began) / 1000).toFixed(1);
const longest = await app.page.evaluate(() => Reflect.get(window, "longest").task);
const memory = async (/** @type {import("playwright-core").Worker} */ worker) =>
  worker.evaluate(async () => (await import(new URL("pegstar.js", location.href).href)).initSync({}).memory.buffer.byteLength);
const most = Math.max(...(await Promise.all(app.page.workers().map(memory))));
console.log(`read in ${seconds} s; the page's longest task took ${longest} ms; a worker's memory reached ${Math.round(most / 1e6)} MB`);

await browser.close();
site.stop();
