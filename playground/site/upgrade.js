// Brings a state of format 1 to the present format, so that it shows the positions that it showed. It
// runs in the worker.

import { adding, bare, forText, has, replacing, toLine, valueOf } from "./command.js";
import * as games from "./game.js";
import { escapedLabel } from "./labels.js";
import { run } from "./run.js";
import { FORMAT } from "./state.js";
import { parse } from "./view.js";

/**
 * @import { Command } from "./command.js"
 * @import { Files, State } from "./state.js"
 */

const WITH_LABELS = ["move", "label", "arrow", "forbid"];

/**
 * The state in the present format. If it needs its board's former rules, `variant` is the board file
 * that it now names.
 * @param {State} state
 * @param {Files} boards
 * @returns {{ state: State, variant?: [name: string, text: string] }}
 */
export function upgrade({ rolls = [], ...state }, boards) {
  const typed = parse(state.line);
  if (typed?.name !== "draw") return { state: { ...state, format: FORMAT } };
  let [command, files] = [typed, state.files];
  const variant = formerRules(command);
  /** @type {(command: Command, files: Files) => string} What it draws, or its error. */
  const drawn = (command, files) => {
    const shown = games.isReplay(command)
      ? adding(forText(command), "--format", "html")
      : forText(command);
    const { stdout, stderr } = run(shown, { ...boards, ...files, ...Object.fromEntries(variant) });
    return stdout || stderr;
  };
  if (drawn(command, files).includes("could be part of the label")) {
    [command, files] = withEscapedLabels(command, files);
  }

  const [name] = variant[0] ?? [];
  const onVariant = name ? replacing(command, "--board", name) : command;
  const former = withFormerSlides(onVariant);
  const wanted = drawn(former, files);
  const candidates = [command, withFormerSlides(command), onVariant];
  command = candidates.find((candidate) => drawn(candidate, files) === wanted) ?? former;
  const needsVariant = name !== undefined && valueOf(command, "--board") === name;

  if (rolls.slice(0, -1).some(([, roll]) => roll) && !has(command, "--from")) {
    const written = games.write(command, withRolls(games.read(command, state, 1), rolls));
    [command, files] = [written.command, { ...files, ...written.files }];
  }
  const line = command === typed ? state.line : toLine(command);
  return {
    state: { ...state, line, files, format: FORMAT },
    variant: needsVariant ? variant[0] : undefined,
  };
}

/**
 * The same for a state that has its board file among its files, as that of a link does.
 * @param {State} whole
 * @returns {State}
 */
export function upgradeWhole(whole) {
  const { state, variant } = upgrade(whole, {});
  return { ...state, files: { ...state.files, ...Object.fromEntries(variant ? [variant] : []) } };
}

/** @param {Command} command */
const withFormerSlides = (command) =>
  has(command, "--slides") ? command : adding(command, "--slides", "always");

/**
 * The file of a variant with the rules that the command's board had, if that is built in.
 * @param {Command} command
 * @returns {[name: string, text: string][]}
 */
function formerRules(command) {
  const file = run(bare("boards", valueOf(command, "--board") ?? "sorry")).stdout;
  const base = /^name = "(.*)"/m.exec(file)?.[1];
  const text = `# In format 3, a variant keeps the simpler rules that its base had then.
format = 3
name = "${base}"
base = "${base}"
`;
  return base ? [[`former-${base}.toml`, text]] : [];
}

/**
 * All that followed the first `=` was one label.
 * @param {Command} command
 * @param {Files} files
 * @returns {[Command, Files]}
 */
function withEscapedLabels(command, files) {
  /** @param {string} text */
  const escaped = (text) => text.replace(/(?<==).*/s, escapedLabel);
  const options = command.options.map(({ name, value }) => ({
    name,
    value: value && WITH_LABELS.includes(name.slice(2)) ? escaped(value) : value,
  }));
  const log = valueOf(command, "--from");
  const lines = new RegExp(`^\\s*(${WITH_LABELS.join("|")}) .*`, "gim");
  const logs = log === undefined ? {} : { [log]: (files[log] ?? "").replace(lines, escaped) };
  return [
    { ...command, options },
    { ...files, ...logs },
  ];
}

/**
 * Format 1 kept the rolls of earlier turns beside the command, each with the text of its move.
 * @param {games.Game} game
 * @param {[move: string, roll: string][]} rolls
 * @returns {games.Game}
 */
function withRolls(game, rolls) {
  const steps = game.steps.map((step, index) => {
    const isInOrder = rolls.length === game.steps.length - 1;
    const [, roll] =
      (isInOrder ? rolls[index - 1] : rolls.find(([move]) => move === step.text)) ?? [];
    return roll && step.rolls.length === 0 ? { ...step, rolls: [roll] } : step;
  });
  return { ...game, steps };
}
