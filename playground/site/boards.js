// Choosing a board, and starting a board file of one's own.

import { setting, toLine, valueOf } from "./command.js";
import { element, make, onClick } from "./dom.js";
import { call } from "./engine.js";
import { boardsOf, freeName } from "./state.js";

/**
 * @import { Command } from "./command.js"
 * @import { Editor } from "./editor.js"
 */

const menu = element("board", HTMLSelectElement);

/**
 * @param {Editor} editor
 * @param {string[]} builtIn The first is the default.
 */
export function connectBoards(editor, builtIn) {
  /** @param {Command} command */
  const nameIn = (command) => valueOf(command, "--board") ?? builtIn[0] ?? "";
  /** @param {string} name */
  const empty = (name) => {
    const command = { name: "draw", operands: ["[]"], options: [] };
    return name === builtIn[0] ? command : setting(command, "--board", name);
  };

  /** @type {Map<string, string>} The line with which each board was left. */
  const left = new Map();

  editor.watch(({ view, shown, history }) => {
    if (view.command.name === "draw") left.set(nameIn(view.command), shown.line);
    const own = boardsOf(history.present.files).map(([name]) => name);
    const names = [...new Set([...builtIn, ...own, nameIn(view.command)])];
    if (names.join() !== Array.from(menu.options, ({ value }) => value).join()) {
      menu.replaceChildren(...names.map((name) => make("option", {}, name)));
    }
    menu.value = nameIn(view.command);
    element("edit-board", HTMLElement).hidden = !builtIn.includes(menu.value.toLowerCase());
  });
  // An own file may have an error, which only its editor can mend, so this is never refused.
  menu.addEventListener("change", () =>
    editor.type({ line: left.get(menu.value) ?? toLine(empty(menu.value)) }),
  );
  onClick("clear-board", () =>
    editor.attempt(({ command }) => ({ command: empty(nameIn(command)) })),
  );
  onClick("edit-board", async () => {
    await editor.attempt(async ({ command }, { files }) => {
      const text = await call("boardFile", nameIn(command));
      const name = freeName(files, `${nameIn(command)}.toml`, text);
      return { command: setting(command, "--board", name), files: { ...files, [name]: text } };
    });
    const file = element("board-file", HTMLTextAreaElement);
    file.setSelectionRange(0, 0);
    file.focus();
  });
}
