// Serves dist/ from a sub-folder on loopback, and works the app in Chromium by the names of its controls.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, resolve } from "node:path";
import { chromium } from "playwright-core";

const FOLDER = "/games/pegstar/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".svg": "image/svg+xml" };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** @param {string[]} flags */
export function launch(flags = []) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
  const quiet = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
  return chromium.launch({ executablePath, args: [...quiet, ...flags] });
}

export class Site {
  /** With a name, the site serves its build under that name, as a new deployment would. */
  rebuiltAs = "";
  server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname;
    const file = path.slice(FOLDER.length).replace(/^build-new/, "build-") || "index.html";
    const data = path.startsWith(FOLDER) && (await readFile(resolve("dist", file)).catch(() => null));
    if (!data) return void response.writeHead(404).end();
    const renamed = this.rebuiltAs && ["index.html", "offline.js"].includes(file);
    response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream", "Cache-Control": "max-age=600" });
    response.end(renamed ? data.toString().replace("build-", this.rebuiltAs) : data);
  });
  url = "";

  static async start() {
    const site = new Site();
    await once(site.server.listen(0, "127.0.0.1"), "listening");
    site.url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (site.server.address()).port}${FOLDER}`;
    return site;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}

export class App {
  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    this.touch = (page.viewportSize()?.width ?? 0) < 500;
    /** @type {Error[]} */
    this.errors = [];
    page.on("pageerror", (error) => this.errors.push(error));
    // Generous, since a machine with no GPU draws in software.
    page.setDefaultTimeout(120_000);
  }

  /** @returns {Promise<[string, number, number][]>} Each control's name and middle. */
  async labels() {
    return JSON.parse(await this.page.evaluate(() => Reflect.get(window, "pegstarLabels") ?? "[]"));
  }

  /** @param {string} words */
  async shows(words) {
    return (await this.labels()).some(([name]) => name.includes(words));
  }

  /** @param {string[]} choices Words, any of which ends the wait. */
  async waitFor(...choices) {
    const shown = (/** @type {string[]} */ choices) => choices.some((words) => Reflect.get(window, "pegstarLabels")?.includes(words));
    await this.page.waitForFunction(shown, choices, { polling: 20 }).catch(async () => {
      throw new Error(`no ${choices} among ${(await this.labels()).map(([name]) => name).filter((name) => !name.endsWith("empty"))}`);
    });
  }

  /** @param {number} count */
  async frames(count) {
    for (let frame = 0; frame < count; frame++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** @param {string} name The whole name of a control, or how it begins. */
  async place(name) {
    const labels = await this.labels();
    const found = labels.findLast(([label]) => label === name) ?? labels.findLast(([label]) => label.startsWith(name));
    if (!found) throw new Error(`no control begins with ${name}`);
    return { x: found[1], y: found[2] };
  }

  /** @param {string} name */
  async tap(name) {
    const { x, y } = await this.place(name);
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.frames(2);
  }

  /** @param {string[]} names */
  async press(...names) {
    for (const name of names) {
      await this.waitFor(`"${name}`);
      await this.frames(3);
      await this.tap(name);
    }
  }

  /** @param {string} move */
  async move(move) {
    const holes = move.split("-");
    await this.tap(`${holes[0]}, `);
    await this.tap(`${holes.at(-1)}, `);
  }

  /** @returns {Promise<string>} The record of the game that was saved last. */
  async savedGame() {
    return this.page.evaluate(() => {
      const key = localStorage.getItem("pegstar:.recent")?.split("\n").findLast((key) => key.startsWith("games/"));
      return localStorage.getItem(`pegstar:${key}`) ?? "";
    });
  }
}

/**
 * @param {string[]} words
 * @param {string} input
 * @param {"debug" | "release"} profile
 */
export function cli(words, input = "", profile = "debug") {
  const program = resolve(process.env.CARGO_TARGET_DIR ?? "target", profile, "pegstar-cli");
  return execFileSync(program, words, { input, stdio: "pipe" }).toString().trim();
}

/** @param {string} record */
export function movesOf(record) {
  return cli(["convert", "-", "--to", "text"], record).match(/\b[a-q]\d+(-[a-q]\d+)+/g) ?? [];
}
