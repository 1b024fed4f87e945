// Choosing a board, and starting a board file of one's own.

import { receive, usualName } from "./arrivals.js";
import { bare, replacing, setting, valueOf } from "./command.js";
import { connectControl } from "./controls.js";
import { ask } from "./dialogs.js";
import { element, make, onClick } from "./dom.js";
import { call } from "./engine.js";
import { addBoardFile, allWorks, boardFiles } from "./library.js";
import { inform } from "./messages.js";

/**
 * @import { Command } from "./command.js"
 * @import { Editor } from "./editor.js"
 */

const DEFAULT_BOARD = "sorry";

const menu = element("board", HTMLSelectElement);

/** @param {Command} command */
export const boardOf = (command) => valueOf(command, "--board") ?? DEFAULT_BOARD;

/** @param {string} name */
export const emptyBoard = (name) =>
  name === DEFAULT_BOARD ? bare("draw", "[]") : setting(bare("draw", "[]"), "--board", name);

/**
 * The figures on a board with their commands, the latest first.
 * @param {string} name
 */
export async function figuresOn(name) {
  const found = [];
  for (const work of allWorks().filter(({ kind }) => kind === "figure")) {
    const command = await call("parse", work.state.line);
    if (command && boardOf(command) === name) found.push({ work, command });
  }
  return found;
}

/**
 * Opens the latest figure on a board, or else a new one.
 * @param {Editor} editor
 * @param {string} name
 */
export const openBoard = (editor, name) =>
  editor.open(
    async () =>
      (await figuresOn(name))[0]?.work ?? receive(usualName(emptyBoard(name)), emptyBoard(name)),
  );

/**
 * @param {Editor} editor
 * @param {string[]} builtIn
 */
export function connectBoards(editor, builtIn) {
  const show = () => {
    const { view, failure } = editor;
    const own = Object.keys(boardFiles());
    // A file with an error has no view of its own.
    const typed = failure?.command && boardOf(failure.command);
    const name = typed && own.includes(typed) ? typed : boardOf(view.command);
    const names = [...new Set([...builtIn, ...own, name])];
    if (names.join() !== Array.from(menu.options, ({ value }) => value).join()) {
      menu.replaceChildren(...names.map((name) => make("option", {}, name)));
    }
    menu.value = name;
  };
  connectControl(editor, menu, { act: () => openBoard(editor, menu.value), show });

  onClick("clear-board", () =>
    editor.attempt(({ command }) => ({
      command: emptyBoard(boardOf(command)),
      news: "Cleared. Undo brings it back.",
    })),
  );
  onClick("edit-board", async () => {
    const isOwn = Object.hasOwn(boardFiles(), menu.value);
    if (isOwn || (await startFile(editor))) element("board-file", HTMLTextAreaElement).focus();
  });
}

/**
 * Puts the figure on a new file that draws the same board. Returns whether the user went ahead.
 * @param {Editor} editor
 */
async function startFile(editor) {
  const answers = ["Start a short variant", "Copy the whole file", "Cancel"];
  const answer = await ask(
    "A variant has only what you change, and takes the rest from this board.",
    answers,
    0,
  );
  if (answer === answers.length - 1) return false;
  return editor.attempt(async ({ command }) => {
    const whole = await call("boardFile", boardOf(command));
    const base = /^name = "(.*)"/m.exec(whole)?.[1] ?? "";
    const name =
      answer === 0
        ? addBoardFile(`my-${base}.toml`, variantOf(base, whole))
        : addBoardFile(`${base}.toml`, whole);
    inform(`The figure is now on ${name}, which is kept under Your work.`);
    return { command: replacing(command, "--board", name) };
  });
}

/**
 * @param {string} base
 * @param {string} whole The file of the base.
 */
function variantOf(base, whole) {
  const player = /(?:players\]\]\s+|players = \[\{ )name = "(\w+)"/.exec(whole)?.[1];
  return `format = 4
name = "my-${base}"
base = "${base}"

# To try a change, take the # away from its line.
# title = "My game"
# players = [{ was = "${player}", color = "purple" }]
# swap = true
`;
}
