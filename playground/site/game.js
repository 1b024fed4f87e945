// A figure as steps, whether its command has them as `--move` or in a log. The engine reads and writes
// their text, so this runs in the worker.

import { adding, has, replacing, setting, valueOf, valuesOf, without } from "./command.js";
import { formerIndices } from "./edited-turns.js";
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
 * @property {boolean} isLog Whether it has to stay a log, unless it becomes a single picture.
 * @property {string[]} lastComments
 * @property {string} [columns] Those of its panels, also while it is shown in another layout.
 */

const LOG = "game.txt";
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

/** @type {(roll: string | undefined) => string[]} */
const asRolls = (roll) => (roll ? [roll] : []);

/** @type {(step: Step | undefined) => string} */
const rollOf = (step) => step?.rolls.join(" ") ?? "";

/**
 * @param {Command} command
 * @param {State} state
 * @param {number} positions How many the command draws.
 * @returns {Game}
 */
export function read(command, { files, rolls = [], columns }, positions) {
  const from = valueOf(command, "--from");
  /** @type {{ steps: Step[], lastComments: string[] }} */
  const log = JSON.parse(wasm.readLog(from === undefined ? "" : (files[from] ?? "")));
  if (log.steps.length === 0) log.steps.push(position(command.operands.join(" ") || "[]"));

  const moves = valuesOf(command, "--move").map(move);
  const former = formerIndices(
    rolls.map(([text]) => text),
    moves.map(({ text }) => text),
  );
  moves.forEach((turn, index) => (turn.rolls = asRolls(rolls[former[index] ?? -1]?.[1])));
  const steps = [...log.steps, ...moves];
  // `--roll` belongs to the last turn, unless it is what the page wrote for a turn that was last then.
  const roll = valueOf(command, "--roll") ?? "";
  const isSameGame = moves.length === 0 || former.some((index) => index >= 0);
  const last = steps.at(-1);
  if (last && from === undefined && !(isSameGame && roll === rolls.at(-1)?.[1]))
    last.rolls = asRolls(roll);

  const isLog = from !== undefined || positions > 1;
  return {
    ...log,
    steps,
    isLog,
    layout: layoutOf(command, isLog),
    columns: valueOf(command, "--columns") ?? columns,
  };
}

/**
 * `command` with the roll of the turn that is now its last, and the record of all its rolls.
 * @param {Command} command
 * @param {Game} game
 * @returns {{ command: Command, rolls: NonNullable<State["rolls"]> }}
 */
export function withRolls(command, { steps }) {
  if (has(command, "--from")) return { command, rolls: [] };
  const roll = rollOf(steps.at(-1));
  const turns = steps.slice(1);
  return {
    command: roll ? replacing(command, "--roll", roll) : without(command, "--roll"),
    rolls: turns.some(rollOf) ? turns.map((turn) => [turn.text, rollOf(turn)]) : [],
  };
}

/** @type {(command: Command, isLog: boolean) => Layout} */
function layoutOf(command, isLog) {
  if (
    valueOf(command, "--format") === "html" ||
    /\.html?$/i.test(valueOf(command, "--output") ?? "")
  )
    return "replay";
  if (has(command, "--animate")) return "animation";
  return isLog || has(command, "--columns") ? "panels" : "single";
}

/**
 * The change that makes `command` draw `game`.
 * @param {Command} command
 * @param {Game} game
 * @returns {{ command: Command, files: Files, rolls: NonNullable<State["rolls"]>, columns: string }}
 */
export function write(command, game) {
  const { steps, layout, lastComments } = game;
  const [setUp = position("[]"), ...turns] = steps;
  // `--move` has no roll or annotations of its own, and one turn by itself is drawn as one panel.
  const hasOwn = steps.some(({ rolls, options }) => rolls.length + options.length > 0);
  const isLog = layout !== "single" && (game.isLog || turns.length < 2 || hasOwn);
  // Beside a log, `--roll` holds for every step.
  const replaced = isLog && has(command, "--from") ? [] : ["--roll"];
  const rest = inLayout(
    without(command, "--move", ...replaced, ...(isLog ? [] : ["--from"])),
    game,
    isLog,
  );
  const columns =
    has(rest, "--columns") || game.columns === USUAL_COLUMNS ? "" : (game.columns ?? "");
  if (isLog) {
    const name = valueOf(command, "--from") ?? LOG;
    const files = { [name]: wasm.writeLog(JSON.stringify({ steps, lastComments })) };
    return {
      command: { ...replacing(rest, "--from", name), operands: [] },
      files,
      rolls: [],
      columns,
    };
  }

  const listed = {
    ...rest,
    operands: setUp.text === command.operands.join(" ") ? command.operands : operandsOf(setUp.text),
  };
  const moved = turns.reduce((all, turn) => adding(all, "--move", withLabel(turn)), listed);
  return { ...withRolls(moved, game), files: {}, columns };
}

/** @param {string} list */
function operandsOf(list) {
  const code = list.replace(/#.*/g, "").trim();
  return /[[({]/.test(code) ? [code] : code.split(/\s+/);
}

/** @param {Step} step */
const withLabel = ({ text, label }) => (label ? `${text}=${label}` : text);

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
    ...(wasReplay || layout === "replay" ? ["--format", "--output"] : []),
  );
  if (layout === "replay") return setting(plain, "--format", "html");
  if (layout === "animation") return adding(plain, "--animate");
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
