// How a link, an example, a diagram or a file becomes a work, without taking the place of another.

import { namedFiles, replacing, toLine, valueOf } from "./command.js";
import { addBoardFile, addWork, allWorks } from "./library.js";
import { inform } from "./messages.js";
import { FORMAT, isSame, KINDS } from "./state.js";

/**
 * @import { Command } from "./command.js"
 * @import { Work } from "./library.js"
 * @import { State } from "./state.js"
 */

/**
 * A new work for `command`, or the one that is the same already.
 * @param {string} name
 * @param {Command} command
 * @param {Partial<State>} [rest] Its files may have its board file.
 * @returns {Work}
 */
export function receive(name, command, { files = {}, asked = [], columns } = {}) {
  const { board, input, values } = namedFiles(command, files);
  if (board !== undefined && Object.hasOwn(files, board)) {
    const saved = addBoardFile(board, files[board] ?? "");
    if (saved !== board)
      inform(`The name ${board} is in use already, so this one is called ${saved}.`);
    command = replacing(command, "--board", saved);
  }
  const own = Object.entries(files).filter(([file]) => file === input || file === values);
  const state = {
    line: toLine(command),
    files: Object.fromEntries(own),
    asked,
    columns,
    format: FORMAT,
  };
  const kind = KINDS[command.name] ?? "figure";
  const isKnown = (/** @type {Work} */ work) =>
    kind === "hunt" ? continues(work.state, state) : isSame(work.state, state);
  return allWorks().find(isKnown) ?? addWork(kind, name, state);
}

/**
 * Whether `hunt` is in the garden of `link`, in any language, and has got at least as far.
 * @param {State} hunt
 * @param {State} link
 */
function continues(hunt, link) {
  const garden = (/** @type {State} */ { line, files }) => [line.replace(/ --lang \w+/, ""), files];
  return (
    isSame(garden(hunt), garden(link)) && isSame(hunt.asked.slice(0, link.asked.length), link.asked)
  );
}

/**
 * What a work is called if nobody has named it.
 * @param {Command} command
 */
export const usualName = (command) =>
  ({ flowers: "Garden", hunt: "Egg hunt" })[command.name] ??
  `Figure on ${valueOf(command, "--board") ?? "sorry"}`;
