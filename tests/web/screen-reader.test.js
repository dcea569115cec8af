// The app as a screen reader meets it: by roles and names alone, and with no `?labels`.
import assert from "node:assert/strict";
import axe from "axe-core";
import { cli } from "./cli.js";
import { eventually } from "./stored.js";
import { visit } from "./visit.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * A screen reader presses a control by sending it a click, with no pointer.
 * @param {Page} page
 * @param {"button" | "radio" | "checkbox" | "textbox"} role
 * @param {string} name
 */
function press(page, role, name) {
  return page.getByRole(role, { name, exact: true, disabled: false }).dispatchEvent("click");
}

/** @param {Page} page */
async function expectNothingSerious(page) {
  await page.evaluate(axe.source);
  /** @type {import("axe-core").AxeResults} */
  const { violations } = await page.evaluate(() => Reflect.get(window, "axe").run());
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
}

visit("a whole game is played and reviewed by roles and names, and axe finds nothing serious", {}, async (app, site) => {
  const { page } = app;
  await page.goto(site.url);
  await page.getByRole("radio", { name: "Normal", checked: true }).waitFor();
  await expectNothingSerious(page);
  await press(page, "button", "Who is playing: You");
  await press(page, "button", "Add a person");
  await page.getByRole("radio", { name: "Panda", checked: true }).waitFor();
  await expectNothingSerious(page);
  await press(page, "button", "Close");
  for (const name of ["Learn", "Course", "Openings", "Progress", "Play"]) {
    await press(page, "radio", name);
    await page.getByRole("radio", { name, exact: true, checked: true }).waitFor();
    await expectNothingSerious(page);
  }
  await press(page, "button", "Custom game");
  await page.getByRole("dialog", { name: "Custom game" }).waitFor({ state: "attached" });
  assert.equal(await page.getByRole("button", { name: "Custom game" }).count(), 0, "what is behind a dialog is hidden");
  await press(page, "radio", "Small board");
  await press(page, "textbox", "Name");
  await eventually("the box to take keys", () => page.evaluate(() => document.activeElement?.tagName === "INPUT"));
  await page.keyboard.type("Zoe");
  await page.getByRole("textbox", { name: "Name" }).getByText("Zoe").waitFor();
  await expectNothingSerious(page);
  await press(page, "button", "PLAY");

  const review = page.getByRole("button", { name: "Review" });
  const status = page.getByRole("status");
  /** @type {string[]} */
  const moves = [];
  while (!(await review.count())) {
    const line = cli(["play", "start board=small", ...moves]);
    const move = JSON.parse(cli(["analyse", line, "--nodes", "20000", "--json"])).lines[0].moves[0];
    const holes = move.split("-");
    const said = await status.textContent();
    await press(page, "button", `${holes[0]}, Red peg`);
    await press(page, "button", `${holes.at(-1)}, can be reached`);
    const reply = await eventually("an answer or the end", async () => {
      const words = (await status.textContent()) ?? "";
      return words !== said && /(Your move|You win!) ?$/.test(words) && words;
    });
    const answer = reply.match(/Blue: (\w+) to (\w+)/);
    if (answer) moves.push(move, `${answer[1]}-${answer[2]}`);
    else await review.waitFor();
  }
  await page.getByRole("paragraph").filter({ hasText: "You win by" }).waitFor();
  await expectNothingSerious(page);
  await press(page, "button", "Review");
  await press(page, "button", "Walk me through it");
  await page.getByRole("button", { name: "Next moment" }).waitFor();
  await expectNothingSerious(page);
});
