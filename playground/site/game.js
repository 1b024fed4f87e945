// A figure as a set-up and its turns, whether its command has them as `--move` or in a log.

import { adding, has, replacing, setting, valueOf, valuesOf, without } from "./command.js";

/**
 * @import { Command } from "./command.js"
 * @import { Files, State } from "./state.js"
 *
 * @typedef {"single" | "panels" | "animation" | "replay"} Layout
 *
 * @typedef {object} Step The set-up, a turn, or a further position of a log.
 * @property {boolean} isMove
 * @property {string} text A move without its label, or a piece list.
 * @property {string} label
 * @property {string} roll
 * @property {string[]} comments The lines of a log that stand above it.
 *
 * @typedef {object} Game
 * @property {Step[]} steps The first is the set-up.
 * @property {Layout} layout
 * @property {boolean} isLog Whether it has to stay a log, unless it becomes a single picture.
 * @property {string[]} lastComments
 */

const LOG = "game.txt";
const USUAL_COLUMNS = "3";

/** @type {(text: string) => Step} */
const position = (text) => ({ isMove: false, text, label: "", roll: "", comments: [] });

/**
 * @param {string} turn With any label.
 * @returns {Step}
 */
export function move(turn) {
  const [, text = "", label = ""] = /^([^=]*)=?(.*)$/s.exec(turn) ?? [];
  return { ...position(text.trim()), isMove: true, label: label.trim() };
}

/**
 * @param {Command} command
 * @param {State} state
 * @param {number} positions How many the command draws.
 * @returns {Game}
 */
export function read(command, { files, rolls = [] }, positions) {
  const from = valueOf(command, "--from");
  const log =
    from === undefined
      ? { steps: [position(command.operands.join(" ") || "[]")], lastComments: [] }
      : readLog(files[from] ?? "");
  const moves = valuesOf(command, "--move").map(move);
  for (const [index, [text, roll]] of rolls.entries()) {
    if (moves[index]?.text === text) Object.assign(moves[index], { roll });
  }
  const steps = [...log.steps, ...moves];
  const last = steps.at(-1);
  if (last) last.roll = valueOf(command, "--roll") ?? (moves.length > 0 ? "" : last.roll);
  const isLog = from !== undefined || positions > 1;
  return { ...log, steps, isLog, layout: layoutOf(command, isLog) };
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

/** @param {string} text One that the engine has read. */
function readLog(text) {
  /** @type {Step[]} */
  const steps = [];
  /** @type {string[]} */
  let comments = [];
  let [roll, open] = ["", 0];
  for (const line of text.trimEnd().split("\n")) {
    const [, keyword = "", rest = ""] = /^\s*(move|roll)\s+(?!:)(.*)$/i.exec(line) ?? [];
    const [code = "", last] = [line.split("#")[0], steps.at(-1)];
    if (open > 0 && last) {
      last.text += `\n${line}`;
    } else if (/^\s*(#|```|$)/.test(line)) {
      comments.push(line);
    } else {
      // A comment at the end of a line would swallow a label that is added.
      const [, content = rest, comment] = /^([^=]*?)\s+(#\s.*)$/.exec(rest) ?? [];
      comments.push(...(comment ? [comment] : []));
      if (keyword.toLowerCase() === "roll") {
        roll = `${roll} ${content}`.trim();
      } else {
        steps.push({ ...(keyword ? move(content) : position(line)), roll, comments });
        [roll, comments] = ["", []];
      }
    }
    if (!keyword) open += code.split(/[[({]/).length - code.split(/[\])}]/).length;
  }
  return { steps: steps.length > 0 ? steps : [position("[]")], lastComments: comments };
}

/**
 * The change that makes `command` draw `game`.
 * @param {Command} command
 * @param {Game} game
 * @returns {{ command: Command, files: Files, rolls: NonNullable<State["rolls"]> }}
 */
export function write(command, game) {
  const { steps, layout } = game;
  const [setUp = position("[]"), ...turns] = steps;
  // `--move` has no roll of its own, and one turn by itself is drawn as one panel.
  const needsLog = game.isLog || turns.length < 2 || turns.some(({ roll }) => roll);
  const isLog = layout !== "single" && needsLog;
  const rest = inLayout(
    without(command, "--move", "--roll", ...(isLog ? [] : ["--from"])),
    layout,
    isLog,
  );
  if (isLog) {
    const name = valueOf(command, "--from") ?? LOG;
    const logged = { ...replacing(rest, "--from", name), operands: [] };
    const rolled = turns.length === 0 && setUp.roll ? adding(logged, "--roll", setUp.roll) : logged;
    return { command: rolled, files: { [name]: writeLog(game) }, rolls: [] };
  }

  const listed = {
    ...rest,
    operands: setUp.text === command.operands.join(" ") ? command.operands : operandsOf(setUp.text),
  };
  const moved = turns.reduce((all, turn) => adding(all, "--move", withLabel(turn)), listed);
  const roll = steps.at(-1)?.roll;
  const hasEarlierRolls = turns.slice(0, -1).some((turn) => turn.roll);
  return {
    command: roll ? adding(moved, "--roll", roll) : moved,
    files: {},
    rolls: hasEarlierRolls ? turns.map((turn) => [turn.text, turn.roll]) : [],
  };
}

/** @param {string} list */
function operandsOf(list) {
  const code = list.replace(/#.*/g, "").trim();
  return /[[({]/.test(code) ? [code] : code.split(/\s+/);
}

/** @param {Step} step */
const withLabel = ({ text, label }) => (label ? `${text}=${label}` : text);

/** @param {Game} game */
function writeLog({ steps, lastComments }) {
  const lines = steps.flatMap((step, index) => [
    ...step.comments,
    ...(step.roll && index > 0 ? [`roll ${step.roll}`] : []),
    step.isMove ? `move ${withLabel(step)}` : step.text,
  ]);
  return `${[...lines, ...lastComments].join("\n")}\n`;
}

/**
 * @param {Command} command
 * @param {Layout} layout
 * @param {boolean} isLog
 */
function inLayout(command, layout, isLog) {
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
  return layout === "panels" && !isLog ? adding(plain, "--columns", USUAL_COLUMNS) : plain;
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
