// The work that runs the engine. `worker.js` does it off the page's thread.

import * as commands from "./command.js";
import { problem } from "./limits.js";
import * as wasm from "./wasm.js";

/**
 * @import { Command } from "./command.js"
 * @import { State } from "./state.js"
 *
 * @typedef {{ player: string | null, spot: string }} Place `spot` is a number, `start` or `home`.
 * @typedef {Place & { row: number, column: number }} Site
 * @typedef {Place & { given: string | null }} Piece
 * @typedef {{ kind: "board", players: string[], places: Site[], pieces: Piece[], positions: number }} BoardSurvey
 * @typedef {{ kind: "garden", cells: (number | null)[][] }} GardenSurvey `null` is a flower.
 * @typedef {{ command: Command, picture: string, text: string, notes: string, survey: BoardSurvey | GardenSurvey | null }} View
 * @typedef {{ command?: Command, error: string }} Failure
 * @typedef {State["files"]} Files
 */

const { adding, has, setting, without, outputOptions } = commands;

/** What `src/host.rs` answers to a command that gets as far as writing. */
const NO_FILES = "this page writes no files";

export async function start() {
  await wasm.default();
  commands.learnOptions(options());
}

/** @returns {commands.OptionInfo[]} */
export const options = () => JSON.parse(wasm.options());
export const boards = wasm.boards;

/**
 * @param {string} line
 * @returns {Command | undefined}
 */
export function parse(line) {
  const words = wasm.split(line.replace(/^\s*(\$\s+)?(boardwright(?!\S))?/, ""));
  return words && commands.fromWords(words);
}

/**
 * All that the page shows of a state.
 * @param {State} state
 * @returns {View | Failure}
 */
export function look({ line, files, asked }) {
  let command = parse(line);
  if (!command) return { error: problem("a quote is left open", "close it") };
  if (!["draw", "flowers", "hunt"].includes(command.name)) {
    const cure = "begin with `boardwright draw`, `boardwright flowers` or `boardwright hunt`";
    return { error: problem("this page runs only the commands that draw or play", cure) };
  }
  if (has(command, "--help")) {
    return { command, error: run(adding(bare(command.name), "--help")).stdout };
  }
  // What is taken away has to give the garden that is shown.
  if (has(command, "--random") && !has(command, "--seed")) command = adding(command, "--seed", "1");
  return command.name === "hunt" ? play(command, files, asked) : draw(command, files);
}

/**
 * @param {Command} command
 * @param {Files} files
 * @returns {View | Failure}
 */
function draw(command, files) {
  const plain = without(command, ...outputOptions());
  const picture = run(adding(plain, "--format", "svg"), files);
  if (picture.status !== 0) return { command, error: picture.stderr };
  const text = run(commands.forText(command), files);
  if (text.status !== 0) return { command, error: text.stderr };
  // A file that the command would refuse to write, such as a PNG.
  const { stderr } = has(command, "--output") ? run(command, files) : { stderr: "" };
  if (stderr.startsWith("error") && !stderr.includes(NO_FILES)) return { command, error: stderr };
  const shown = { picture: picture.stdout, text: text.stdout, notes: picture.stderr };
  return { command, ...shown, survey: survey(plain, files) };
}

/**
 * @param {Command} command
 * @param {Files} files
 * @param {State["asked"]} asked
 * @returns {View | Failure}
 */
function play(command, files, asked) {
  const questions = asked.map(([row, column]) => `${row} ${column}\n`).join("");
  const { status, stdout, stderr } = run(command, files, questions);
  if (status === 2) return { command, error: stderr };
  const garden = survey(command, files);
  const tooLarge = problem("this page's limit for a hunt is 2,500 cells", "take a smaller garden");
  if (!garden) return { command, error: tooLarge };
  return { command, picture: "", text: stdout, notes: "", survey: garden };
}

/**
 * @param {Command} command
 * @param {Files} files
 * @returns {View["survey"]}
 */
export const survey = (command, files) => JSON.parse(wasm.survey(request(command, files)));

/**
 * @param {Command} command
 * @param {Files} files
 * @param {string} from
 * @param {string} goal
 */
export const findMove = (command, files, from, goal) =>
  wasm.findMove(request(without(command, ...outputOptions()), files), from, goal);

/** @param {string} name A built-in board. */
export const boardFile = (name) => run({ ...bare("boards"), operands: [name] }).stdout;

/**
 * The command that draws the first diagram in `text`, on the board of `current` or a built-in one.
 * @param {string} text
 * @param {Command} current
 * @param {Files} files
 * @returns {{ command: Command } | { error: string }}
 */
export function readDiagram(text, current, files) {
  const options = current.options.filter(({ name }) => ["--board", "--one-based"].includes(name));
  const others = boards().map((name) => setting(bare("read"), "--board", name));
  const errors = [];
  for (const reader of [{ ...bare("read"), options }, ...others]) {
    const { stdout, stderr } = run(reader, files, text);
    const list = /^.+/.exec(stdout)?.[0];
    if (!list) {
      errors.push(stderr);
      continue;
    }
    const command = { ...reader, name: "draw", operands: list.match(/[^\s[\]]+(?<!,)/g) ?? [] };
    // A piece on a slide's first square must stay where the diagram has it.
    const exact = adding(command, "--slides", "never");
    const same = run(command, files).stdout === run(exact, files).stdout;
    return { command: same ? command : exact };
  }
  // A board that finds damage at a line has recognised the diagram, and the others have not.
  return { error: errors.find((error) => /--> .*:\d+/.test(error)) ?? errors[0] ?? "" };
}

/**
 * @param {Command} command
 * @param {Files} [files]
 * @param {string} [stdin]
 * @returns {{ status: number, stdout: string, stderr: string }}
 */
const run = (command, files, stdin) => JSON.parse(wasm.run(request(command, files, stdin)));

/**
 * @param {Command} command
 * @param {Files} files
 */
const request = (command, files = {}, stdin = "") =>
  JSON.stringify({ words: commands.toWords(command), files, stdin }, (_, value) =>
    typeof value === "string" ? value.toWellFormed() : value,
  );

/**
 * @param {string} name
 * @returns {Command}
 */
const bare = (name) => ({ name, operands: [], options: [] });
