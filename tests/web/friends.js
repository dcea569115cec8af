// What the tests of games with friends share: a real server, and a person who takes a seat and plays.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { cli, program } from "./cli.js";
import { DIST } from "./site.js";

/** @returns {Promise<{ url: string, stop: () => Promise<void> }>} */
export async function startServer() {
  const data = mkdtempSync(join(tmpdir(), "pegstar-server-"));
  const flags = ["--listen", "127.0.0.1:0", "--data", data, "--site", DIST, "--log", "warn"];
  const server = spawn(program("pegstar-server"), flags, { stdio: ["ignore", "pipe", "inherit"] });
  const [address] = await once(createInterface(server.stdout), "line");
  const stop = async () => {
    server.kill();
    await once(server, "exit");
    rmSync(data, { recursive: true });
  };
  return { url: `${address}/`, stop };
}

/**
 * @param {string} start
 * @param {string[]} moves
 * @returns {string} A good move after those.
 */
export function goodMove(start, moves) {
  const line = moves.length > 0 ? cli(["play", start, ...moves]) : start;
  return JSON.parse(cli(["analyse", line, "--nodes", "20000", "--json"])).lines[0].moves[0];
}

/**
 * @param {string} invitation
 * @returns {Promise<{ position: string, moves: string[], result: string | null, seats: { name: string }[] }>}
 */
export async function stateOf(invitation) {
  return (await fetch(invitation.replace("#live=", "api/v1/games/"))).json();
}

/**
 * @param {import("./app.js").App} app
 * @param {string} link
 */
export function follow(app, link) {
  const [url, fragment] = link.split("#");
  return app.open(url, `#${fragment}`);
}

/**
 * @param {import("./app.js").App} app
 * @param {string} invitation
 * @param {string} name
 */
export async function takeSeat(app, invitation, name) {
  await follow(app, invitation);
  await app.type("Your name", name);
  await app.press("Take a seat");
  await app.waitFor("Leave the table", "Invite to watch");
}

/**
 * Waits for this person's turn in a live game, and moves.
 * @param {import("./app.js").App} app
 * @param {string} invitation
 * @returns {Promise<boolean>} Whether there was a move to make before the game ended.
 */
export async function takeTurn(app, invitation) {
  await app.waitFor("Your move", "Review");
  if (await app.shows("Review")) return false;
  const { position, moves } = await stateOf(invitation);
  await app.moveAndSeeItLand(goodMove(position, moves));
  return true;
}
