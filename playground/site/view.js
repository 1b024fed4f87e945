// All that the page shows of a state. It runs in the worker.

import {
  adding,
  bare,
  forText,
  fromWords,
  has,
  outputOptions,
  valueOf,
  without,
} from "./command.js";
import { withPlayers } from "./edits.js";
import * as games from "./game.js";
import { problem } from "./limits.js";
import { run, survey } from "./run.js";
import { KINDS } from "./state.js";
import * as wasm from "./wasm.js";

/**
 * @import { Command } from "./command.js"
 * @import { BoardSurvey, GardenSurvey, LargeGarden } from "./run.js"
 * @import { State } from "./state.js"
 *
 * @typedef {object} View
 * @property {Command} command
 * @property {string} picture The SVG. For a replay, that of the step which is shown.
 * @property {string} text
 * @property {string} notes
 * @property {string} stage The SVG to point at.
 * @property {BoardSurvey | GardenSurvey | LargeGarden | null} survey What can be pointed at there.
 * @property {string} [page] The HTML of a replay.
 * @property {games.Game} [game]
 * @property {number} [step] The step of the game that the stage shows, unless it is the last.
 *
 * @typedef {{ command?: Command, error: string, isHunt?: boolean }} Failure `isHunt` is for a hunt that is typed but not begun.
 */

/** What `src/host.rs` answers to a command that gets as far as writing. */
const NO_FILES = "this page writes no files";
const COMMON_MOVES =
  "  = note: `--move` is played after every step. For one more turn, add a `move` line to the log\n";

/**
 * @param {string} line
 * @returns {Command | undefined}
 */
export function parse(line) {
  const words = wasm.split(line.replace(/^\s*(\$\s+)?(boardwright(?!\S))?/, ""));
  // As in a shell, `draw` may be left out before pieces or an option.
  const isShort = /^([\d[({-]|\S*:)/.test(words?.[0] ?? "");
  return words && fromWords(isShort ? ["draw", ...words] : words);
}

/**
 * @param {State} state With the board files.
 * @param {number} [step]
 * @returns {View | Failure}
 */
export function look(state, step) {
  let command = parse(state.line);
  if (!command) return { error: problem("a quote is left open", "close it") };
  if (!Object.hasOwn(KINDS, command.name)) {
    const cure = "begin with `boardwright draw`, `boardwright flowers` or `boardwright hunt`";
    return { error: problem("this page runs only the commands that draw or play", cure) };
  }
  if (has(command, "--help"))
    return { command, error: run(adding(bare(command.name), "--help")).stdout };
  // What is taken away has to give the garden that is shown.
  if (has(command, "--random") && !has(command, "--seed")) command = adding(command, "--seed", "1");

  const view = command.name === "hunt" ? play(command, state) : draw(command, state, step);
  return "error" in view ? { ...view, error: withCaret(view.error, state.line) } : view;
}

/**
 * @param {Command} command
 * @param {State} state
 * @param {number} [step]
 * @returns {View | Failure}
 */
function draw(command, state, step) {
  const { files } = state;
  const found = survey(command, files);
  let game;
  if (command.name === "draw") {
    game = games.read(command, state, found?.kind === "board" ? found.positions : 1);
    game = withPlayers({ command, files, game, step: 0 });
  }
  const format = game?.layout === "replay" ? "html" : "svg";
  const result = run(adding(without(command, ...outputOptions()), "--format", format), files);
  if (result.status !== 0)
    return { command, error: result.stderr + (game?.hasCommonMoves ? COMMON_MOVES : "") };
  const text = run(forText(command), files);
  if (text.status !== 0) return { command, error: text.stderr };
  // A file that the command would refuse to write, such as a JPEG. The page makes its own PNG.
  const { stderr } = /\.png$/i.test(valueOf(command, "--output") ?? ".png")
    ? { stderr: "" }
    : run(command, files);
  if (stderr.startsWith("error") && !stderr.includes(NO_FILES)) return { command, error: stderr };

  const view = {
    command,
    picture: result.stdout,
    text: text.stdout,
    notes: result.stderr,
    stage: result.stdout,
    survey: found,
    game,
  };
  const last = (game?.steps.length ?? 0) - 1;
  const earlier = step !== undefined && step < last ? step : undefined;
  if (!game || (game.layout === "single" && earlier === undefined)) return view;
  const shown = showStep(command, files, games.upTo(game, earlier ?? last));
  return {
    ...view,
    ...shown,
    step: earlier,
    ...(format === "html" && { page: result.stdout, picture: shown.stage }),
  };
}

/**
 * The last step of `game` by itself.
 * @param {Command} whole
 * @param {State["files"]} files
 * @param {games.Game} game
 */
function showStep(whole, files, game) {
  const isLog = game.isLog || game.layout !== "single";
  const written = games.write(whole, { ...game, layout: "single", isLog });
  // A crop to this one step would leave nowhere to move to.
  const dropped = valueOf(whole, "--crop") === "auto" ? ["--crop"] : [];
  const command = adding(
    without(written.command, ...dropped, ...outputOptions()),
    "--format",
    "svg",
  );
  const all = { ...files, ...written.files };
  // An annotation may be about a piece that has not arrived yet.
  const stage =
    run(command, all).stdout || run(without(command, "--arrow", "--forbid"), all).stdout;
  return { stage, survey: survey(command, all) };
}

/**
 * @param {Command} command
 * @param {State} state
 * @returns {View | Failure}
 */
function play(command, { files, asked }) {
  const questions = asked.map(([row, column]) => `${row} ${column}\n`).join("");
  const { status, stdout, stderr } = run(command, files, questions);
  if (status === 2) return { command, error: stderr };
  const garden = survey(command, files, questions);
  if (garden?.kind !== "garden")
    return {
      command,
      error: problem("this page's limit for a hunt is 2,500 cells", "take a smaller garden"),
    };
  return { command, picture: "", stage: "", text: stdout, notes: stderr, survey: garden };
}

/**
 * Points at the word in `line` that an error about the options quotes, as other errors do.
 * @param {string} error
 * @param {string} line
 */
function withCaret(error, line) {
  const [, word = ""] = /^error: (?:unexpected argument|invalid value) '(.+?)'/.exec(error) ?? [];
  const row = line.split("\n").find((text) => word && text.includes(word));
  if (row === undefined) return error;
  const [at, context] = [row.lastIndexOf(word), 24];
  const before = (at > context ? "..." : "") + row.slice(Math.max(0, at - context), at);
  const excerpt = `  | ${before}${row.slice(at, at + word.length + context)}\n  | ${" ".repeat(before.length)}${"^".repeat(word.length)}`;
  const tips = error.split("\n").filter((text) => /similar|possible values/.test(text));
  return `${[error.split("\n")[0], excerpt, ...tips].join("\n")}\n`;
}
