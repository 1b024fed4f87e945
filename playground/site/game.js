// A figure as steps, whether its command has them as `--move` or in a log. The engine reads and writes
// their text, so this runs in the worker.

import { adding, has, replacing, setting, valueOf, valuesOf, without } from "./command.js";
import { withLabel } from "./labels.js";
import * as wasm from "./wasm.js";

/**
 * @import { Command, Option } from "./command.js"
 * @import { Files, State } from "./state.js"
 *
 * @typedef {"single" | "panels" | "animation" | "replay"} Layout
 *
 * @typedef {object} Step The set-up, a turn, or a further position of a log.
 * @property {boolean} isMove
 * @property {string} text A move without its label, or a piece list.
 * @property {string} label
 * @property {string[]} rolls
 * @property {Option[]} options Its own caption and annotations.
 * @property {string[]} comments The lines of a log that stand above it.
 * @property {(string | null)[]} [players] Who makes each of its moves. No edit may change that.
 *
 * @typedef {object} Game
 * @property {Step[]} steps The first is the set-up.
 * @property {Layout} layout
 * @property {boolean} isLog Whether it has to stay a log.
 * @property {string} logName The file that holds its log, or would hold it.
 * @property {boolean} hasCommonMoves Whether `--move` is played after each of several steps, and so is no turn.
 * @property {string[]} lastComments
 * @property {string} [columns] Those of its panels, also while it is shown in another layout.
 */

const USUAL_COLUMNS = "3";

/** @type {(text: string) => Step} */
const position = (text) => ({
  isMove: false,
  text,
  label: "",
  rolls: [],
  options: [],
  comments: [],
});

/** @type {(turn: string) => Step} */
export const move = (turn) => JSON.parse(wasm.readTurn(turn));

/** @param {Step} step */
export const movesPieces = ({ isMove, text }) => isMove && text.toLowerCase() !== "pass";

/**
 * @param {Command} command
 * @param {State} state
 * @param {number} positions How many the command draws.
 * @returns {Game}
 */
export function read(command, { files, columns }, positions) {
  const from = valueOf(command, "--from");
  /** @type {{ steps: Step[], lastComments: string[] }} */
  const log = JSON.parse(wasm.readLog(from === undefined ? "" : (files[from] ?? "")));
  if (log.steps.length === 0) log.steps.push(position(command.operands.join(" ") || "[]"));

  const isSeries = log.steps.length > 1 || (positions > 1 && !has(command, "--step"));
  const steps = [...log.steps, ...(isSeries ? [] : valuesOf(command, "--move").map(move))];
  // Without a log, `--roll` belongs to the last turn.
  const [last, roll] = [steps.at(-1), valueOf(command, "--roll")];
  if (last && roll && from === undefined) last.rolls = [roll];
  const isLog = from !== undefined || positions > 1;
  return {
    ...log,
    steps,
    isLog,
    logName: from ?? freeLogName(files),
    hasCommonMoves: isSeries && has(command, "--move"),
    layout: layoutOf(command, isLog),
    columns: valueOf(command, "--columns") ?? columns,
  };
}

/** @type {(files: Files, copy?: number) => string} */
function freeLogName(files, copy = 1) {
  const name = copy === 1 ? "game.txt" : `game-${copy}.txt`;
  return files[name] ? freeLogName(files, copy + 1) : name;
}

/** @param {Command} command */
export const isReplay = (command) =>
  valueOf(command, "--format") === "html" || /\.html?$/i.test(valueOf(command, "--output") ?? "");

/** @type {(command: Command, isLog: boolean) => Layout} */
function layoutOf(command, isLog) {
  if (isReplay(command)) return "replay";
  if (has(command, "--animate")) return "animation";
  const step = valueOf(command, "--step");
  const isOne = step === "last" || (step === undefined && !isLog);
  return isOne && !has(command, "--columns") ? "single" : "panels";
}

/**
 * A command has room only for the last roll, so the others need a log.
 * @param {Game} game
 */
export const hasEarlierRolls = ({ steps }) =>
  steps.slice(0, -1).some(({ rolls }) => rolls.length > 0);

/**
 * The change that makes `command` draw `game`.
 * @param {Command} command
 * @param {Game} game
 * @returns {{ command: Command, files: Files, columns: string }}
 */
export function write(command, game) {
  const { steps, layout, lastComments, logName } = game;
  const [setUp = position("[]"), ...turns] = steps;
  // `--move` has no roll or annotations of its own, and one turn by itself is drawn as one panel.
  const hasOwn = steps.some(({ rolls, options }) => rolls.length + options.length > 0);
  const isLog =
    game.isLog || (layout === "single" ? hasEarlierRolls(game) : turns.length < 2 || hasOwn);
  // Beside a log, `--roll` holds for every step.
  const replaced = isLog && has(command, "--from") ? [] : ["--roll"];
  if (!game.hasCommonMoves) replaced.push("--move");
  if (!isLog) replaced.push("--from");
  const rest = inLayout(without(command, ...replaced), game, isLog);
  const columns =
    has(rest, "--columns") || game.columns === USUAL_COLUMNS ? "" : (game.columns ?? "");
  if (isLog) {
    const files = { [logName]: wasm.writeLog(JSON.stringify({ steps, lastComments })) };
    return { command: { ...replacing(rest, "--from", logName), operands: [] }, files, columns };
  }

  const listed = {
    ...rest,
    operands: setUp.text === command.operands.join(" ") ? command.operands : operandsOf(setUp.text),
  };
  const moved = turns.reduce(
    (all, turn) => adding(all, "--move", withLabel(turn.text, turn.label)),
    listed,
  );
  const roll = steps.at(-1)?.rolls.join(" ");
  // The game has left its log, which would otherwise be a second copy.
  const files = has(command, "--from") ? { [logName]: "" } : {};
  return { command: roll ? adding(moved, "--roll", roll) : moved, files, columns };
}

/** @param {string} list */
function operandsOf(list) {
  const code = list.replace(/#.*/g, "").trim();
  return /[[({]/.test(code) ? [code] : code.split(/\s+/);
}

/**
 * @param {Command} command
 * @param {Game} game
 * @param {boolean} isLog
 */
function inLayout(command, { layout, columns }, isLog) {
  if (layoutOf(command, isLog) === layout) return command;
  const wasReplay = layoutOf(command, isLog) === "replay";
  const plain = without(
    command,
    "--animate",
    "--columns",
    "--step",
    ...(wasReplay || layout === "replay" ? ["--format", "--output"] : []),
  );
  if (layout === "replay") return setting(plain, "--format", "html");
  if (layout === "animation") return adding(plain, "--animate");
  if (layout === "single" && isLog) return adding(plain, "--step", "last");
  const count = columns ?? (isLog ? undefined : USUAL_COLUMNS);
  return layout === "panels" && count ? adding(plain, "--columns", count) : plain;
}

/**
 * `game` up to and including `step`.
 * @param {Game} game
 * @param {number} step
 * @returns {Game}
 */
export const upTo = (game, step) => ({ ...game, steps: game.steps.slice(0, step + 1) });

/**
 * `game` with other details in one step.
 * @param {Game} game
 * @param {number} step
 * @param {Partial<Step>} details
 * @returns {Game}
 */
export const withStep = (game, step, details) => ({
  ...game,
  steps: game.steps.map((old, index) => (index === step ? { ...old, ...details } : old)),
});
