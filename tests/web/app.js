// Works the app in Chromium by the names of its controls.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { chromium } from "playwright-core";
import { movesOf } from "./cli.js";
import { PATIENCE_MS, eventually, readDatabase } from "./stored.js";

/** A name for loopback that Chromium does not trust, so that a page there is on plain HTTP. */
export const PLAIN_HOST = "pegstar.test";

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
  const quiet = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
  const local = ["--no-proxy-server", `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`];
  return chromium.launch({ executablePath, args: [...quiet, ...local] });
}

export class App {
  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    this.touch = (page.viewportSize()?.width ?? 0) < 500;
    /** @type {Error[]} */
    this.errors = [];
    page.on("pageerror", (error) => this.errors.push(error));
    page.setDefaultTimeout(PATIENCE_MS);
  }

  /**
   * @param {string} url
   * @param {string} fragment
   */
  async open(url, fragment = "") {
    await this.page.goto(`${url}?labels${fragment}`);
  }

  /** @param {string} url */
  async openSecondTab(url) {
    const other = new App(await this.page.context().newPage());
    other.errors = this.errors;
    await other.open(url);
    await other.waitFor("PLAY");
    return other;
  }

  /** @returns {Promise<[string, number, number, boolean][]>} Each control's name and middle, and whether it is disabled. */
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
    return { x: found[1], y: found[2], isDisabled: found[3] };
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
      await this.waitUntilReady(name);
      await this.tap(name);
    }
  }

  /**
   * A dialog takes a few frames to find its size, and a new button takes no press at first.
   * @param {string} name
   */
  waitUntilReady(name) {
    return eventually(`${name} to stand still and take a press`, async () => {
      const before = await this.place(name);
      await this.frames(3);
      const after = await this.place(name);
      return before.x === after.x && before.y === after.y && !after.isDisabled;
    });
  }

  /** @param {string} move */
  async move(move) {
    const holes = move.split("-");
    await this.tap(`${holes[0]}, `);
    await this.tap(`${holes.at(-1)}, `);
  }

  /** @param {string} move */
  async moveAndSeeItLand(move) {
    const [from] = move.split("-");
    await this.waitUntilReady(`${from}, `);
    await this.move(move);
    await eventually(`${move} to be played`, async () => !(await this.shows("Your move")) || this.shows(`${from}, empty`));
  }

  /**
   * @param {string} name A text box.
   * @param {string} text
   */
  async type(name, text) {
    await this.press(name);
    await this.page.keyboard.type(text);
    await this.frames(2);
  }

  /** @param {string} move */
  async moveAndWait(move) {
    // Quoted, it is the status alone, and not a sentence that was spoken a round ago.
    await this.waitFor('"Your move"');
    await this.move(move);
    await this.waitFor(`"${move.split("-").at(-1)}, Red peg`);
    await this.waitFor('"Your move"', "Statistics");
  }

  /** Presses the page's own Reload button. */
  async reloadByButton() {
    const button = this.page.getByRole("button", { name: "Reload" });
    await button.waitFor();
    await Promise.all([this.page.waitForEvent("load"), button.click()]);
  }

  /** @param {string} title */
  async deleteFromLibrary(title) {
    await this.press(`Rename, resume or delete: ${title}`, "Delete");
  }

  /**
   * @param {string} name A control that starts a download.
   * @returns {Promise<string>} The file's text.
   */
  async download(name) {
    const download = this.page.waitForEvent("download");
    await this.press(name);
    return readFile(await (await download).path(), "utf8");
  }

  /** @returns {Promise<Record<string, string>>} Every file in IndexedDB, by key. */
  stored() {
    return this.page.evaluate(readDatabase);
  }

  /** @returns {Promise<string[]>} The records in IndexedDB, but for the samples. */
  async savedGames() {
    const files = Object.entries(await this.stored());
    return files.filter(([key]) => /^games\/(?!sample-)/.test(key)).map(([, record]) => record);
  }

  /**
   * @param {number} count
   * @returns {Promise<string[]>} The moves of a saved game, as soon as one has that many.
   */
  savedMoves(count) {
    return eventually(`a saved game of ${count} moves`, async () => {
      const games = (await this.savedGames()).map(movesOf);
      return games.find((moves) => moves.length === count);
    });
  }
}
