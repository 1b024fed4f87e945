// Finds the command for a pasted diagram, or for a file. It runs in the worker.

import { adding, bare, forText, setting } from "./command.js";
import { problem } from "./limits.js";
import { Refusal, run } from "./run.js";
import * as wasm from "./wasm.js";

/**
 * @import { Command } from "./command.js"
 * @import { Files } from "./state.js"
 */

const LOG = "game.txt";

/**
 * The options for the board of `current`, and then for each built-in one.
 * @param {Command} current
 */
const boardOptions = (current) => [
  current.options.filter(({ name }) => ["--board", "--one-based", "--by-route"].includes(name)),
  ...wasm.boards().map((value) => [{ name: "--board", value }]),
];

/**
 * The command that draws the diagrams in `text`, on the board of `current` or a built-in one.
 * @param {string} text
 * @param {Command} current
 * @param {Files} files
 * @returns {{ command: Command, files: Files } | { error: string }}
 */
export function readDiagram(text, current, files) {
  // A chat puts its sender or backticks on the diagram's own lines.
  const unwrapped = text.replace(/```(text(?=\s))?|^\s*`|`\s*$/g, "\n");
  const withoutSender = text
    .trimStart()
    .replace(/^(.*:(?=\s)|<\S+>)/, "")
    .replace(/```(text(?=\s))?|^\s*`|`\s*$/g, "\n");
  const errors = [];
  for (const candidate of new Set([text, unwrapped, withoutSender])) {
    for (const options of boardOptions(current)) {
      const { status, stdout, stderr } = run({ ...bare("read"), options }, files, candidate);
      if (status === 0) return drawing({ ...bare("draw"), options }, stdout, files);
      errors.push(stderr);
    }
  }
  // A board that finds damage at a line has recognised the diagram, and the others have not.
  const unknown = problem(
    "this is no diagram of this board or of a built-in one",
    "paste all its rows, neither cropped nor wide",
  );
  return { error: errors.find((error) => /--> .*:\d+/.test(error)) ?? unknown };
}

/**
 * @param {Command} blank
 * @param {string} lists One a line.
 * @param {Files} boards
 */
function drawing(blank, lists, boards) {
  const isOne = !lists.trimEnd().includes("\n");
  const command = isOne
    ? { ...blank, operands: lists.match(/[^\s[\]]+(?<!,)/g) ?? ["[]"] }
    : adding(blank, "--from", LOG);
  /** @type {Files} */
  const files = isOne ? {} : { [LOG]: lists };
  // A piece on a slide's first square must stay where the diagram has it.
  const exact = adding(command, "--slides", "never");
  const [slid, still] = [command, exact].map(
    (candidate) => run(candidate, { ...boards, ...files }).stdout,
  );
  return { command: slid === still ? command : exact, files };
}

/**
 * The command for a file that is a log, a garden, a diagram, or values for the figure `current`. If it is
 * none of them, it is taken for the input of `current`, which then shows what is wrong with it.
 * @param {string} name
 * @param {string} text
 * @param {Command} current
 * @param {Files} boards With the files of `current`.
 * @returns {{ command: Command, files: Files }}
 */
export function readFile(name, text, current, boards) {
  if (/^\s*<(\?xml|svg|!doctype|!--|html)/i.test(text)) {
    throw new Refusal(
      problem(
        `${name} is a picture or a page, which cannot be read back`,
        "open its link, or paste its text diagram",
      ),
    );
  }
  const garden = bare("flowers", name);
  const logs = boardOptions(current).map((options) =>
    setting({ ...bare("draw"), options }, "--from", name),
  );
  const [likely = garden, ...others] =
    current.name === "flowers" ? [garden, ...logs] : [...logs, garden];
  const files = { [name]: text };
  const heatMap = {
    command: setting(forText(current), "--values", name),
    files: { ...boards, ...files },
  };
  const asValues = current.name === "draw" ? run(heatMap.command, heatMap.files) : undefined;
  const isTable = /\.[ct]sv$/i.test(name);
  const withValues = { ...heatMap, command: setting(current, "--values", name) };
  if (isTable && asValues?.status === 0) return withValues;
  const command = [likely, ...others].find(
    (candidate) => run(candidate, { ...boards, ...files }).status === 0,
  );
  const diagram = command ? undefined : readDiagram(text, current, boards);
  if (diagram && "command" in diagram) return diagram;
  if (!command && asValues?.status === 0) return withValues;
  if (!command && asValues && isTable) throw new Refusal(asValues.stderr);
  return { command: command ?? likely, files };
}
