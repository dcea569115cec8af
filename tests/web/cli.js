// The command line, which reads the games that the page saves and makes links for it.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { ROOT } from "./site.js";

/**
 * @param {string} name
 * @param {"debug" | "release"} profile
 */
export function program(name, profile = "debug") {
  return resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", profile, name);
}

/**
 * @param {string[]} words
 * @param {string} input
 * @param {"debug" | "release"} profile
 */
export function cli(words, input = "", profile = "debug") {
  return execFileSync(program("pegstar-cli", profile), words, { input, stdio: "pipe" }).toString().trim();
}

/** @param {string} record */
export function movesOf(record) {
  return cli(["convert", "-", "--to", "text"], record).match(/\b[a-q]\d+(-[a-q]\d+)+/g) ?? [];
}

/**
 * @param {string} text A game or a position.
 * @returns {string} A link to it, from the `#` on.
 */
export function linkTo(text) {
  return cli(["convert", "-", "--to", "link"], text);
}
