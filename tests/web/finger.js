// Taps the canvas at a control, in any browser.
import { setTimeout } from "node:timers/promises";
import { eventually } from "./stored.js";

/** What has just opened ignores a press near the last one for a moment. Both figures leave room to spare. */
const NEAR = 80;
const DEAF_MS = 600;
const HOLE = /^[a-q]\d+, /;

/**
 * @typedef {[name: string, x: number, y: number, isDisabled: boolean]} Label
 * @typedef {{ evaluate(script: (argument: any) => unknown, argument?: unknown): Promise<any> }} Page
 */

/**
 * Runs in the page. If the control has changed by the time that the next tap lands, the app hears nothing of the tap.
 * @param {Label} label
 */
function guardNextTap(label) {
  const guard = new AbortController();
  let hasMissed = false;
  for (const name of ["pointerdown", "touchstart", "pointerup", "touchend"]) {
    const hear = (/** @type {Event} */ event) => {
      /** @type {Label[]} */
      const labels = JSON.parse(Reflect.get(window, "pegstarLabels"));
      if (name === "pointerdown") hasMissed = !labels.some((other) => other.join() === label.join());
      if (hasMissed) event.stopImmediatePropagation();
    };
    addEventListener(name, hear, { capture: true, signal: guard.signal });
  }
  Reflect.set(window, "endGuard", () => (guard.abort(), !hasMissed));
}

export class Finger {
  /** @type {Label | undefined} */
  lastTapped = undefined;

  /**
   * @param {Page} page
   * @param {(x: number, y: number) => Promise<void>} tapAt
   */
  constructor(page, tapAt) {
    this.page = page;
    this.tapAt = tapAt;
  }

  /** @returns {Promise<Label[]>} */
  async labels() {
    return JSON.parse(await this.page.evaluate(() => Reflect.get(window, "pegstarLabels") ?? "[]"));
  }

  /** @param {string} name The whole name of a control, or how it begins. */
  async find(name) {
    const labels = await this.labels();
    return labels.findLast(([label]) => label === name) ?? labels.findLast(([label]) => label.startsWith(name));
  }

  /** @param {number} count */
  async frames(count) {
    for (let frame = 0; frame < count; frame++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /**
   * Taps a control once it is there, is enabled and stands still.
   * @param {string} name
   */
  async tap(name) {
    await eventually(`${name} to take a tap`, async () => {
      const label = await this.find(name);
      if (!label || label[3]) return false;
      if (this.mayBeDeaf(label)) await setTimeout(DEAF_MS);
      // A dialog takes a few frames to find its size.
      await this.frames(3);
      await this.page.evaluate(guardNextTap, label);
      await this.tapAt(label[1], label[2]);
      const hasHit = await this.page.evaluate(() => Reflect.get(window, "endGuard")());
      if (hasHit) this.lastTapped = label;
      return hasHit;
    });
    await this.frames(2);
  }

  /** @param {Label} label */
  mayBeDeaf([name, x, y]) {
    if (!this.lastTapped) return false;
    const [lastName, lastX, lastY] = this.lastTapped;
    return Math.hypot(x - lastX, y - lastY) < NEAR && !(HOLE.test(name) && HOLE.test(lastName));
  }
}
