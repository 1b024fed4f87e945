// The engine's functions, with their types. They run in the worker.

import { outputOptions, toWords, without } from "./command.js";
import * as wasm from "./wasm.js";

/**
 * @import { Command } from "./command.js"
 * @import { Place } from "./places.js"
 * @import { Files } from "./state.js"
 *
 * @typedef {Place & { row: number, column: number }} Site
 * @typedef {Place & { given: string | null }} Piece
 * @typedef {{ kind: "board", players: string[], places: Site[], pieces: Piece[], outcomes: string[], positions: number, movers: (string | null)[][] }} BoardSurvey
 * @typedef {{ kind: "garden", cells: (number | null)[][], open: boolean[][] }} GardenSurvey `null` is a flower.
 * @typedef {{ kind: "large", rows: number, columns: number }} LargeGarden
 */

/** An edit that cannot be made, as opposed to a fault of the engine. */
export class Refusal extends Error {}

/**
 * @param {Command} command
 * @param {Files} [files]
 * @param {string} [stdin]
 * @returns {{ status: number, stdout: string, stderr: string }}
 */
export const run = (command, files, stdin) => JSON.parse(wasm.run(request(command, files, stdin)));

/**
 * What can be pointed at in the result of `command`, unless that fails or is too large.
 * @param {Command} command
 * @param {Files} files
 * @param {string} [stdin]
 * @returns {BoardSurvey | GardenSurvey | LargeGarden | null}
 */
export const survey = (command, files, stdin) =>
  JSON.parse(wasm.survey(request(without(command, ...outputOptions()), files, stdin)));

/** @type {(command: Command, files: Files, piece: string, goal: string) => string} */
export const findAction = (command, files, piece, goal) =>
  wasm.findAction(request(without(command, ...outputOptions()), files), piece, goal);

/**
 * @param {Command} command
 * @param {Files} files
 */
const request = (command, files = {}, stdin = "") =>
  JSON.stringify({ words: toWords(command), files, stdin }, (_, value) =>
    typeof value === "string" ? value.toWellFormed() : value,
  );
