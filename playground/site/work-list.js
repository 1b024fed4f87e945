// The list of all the user's work, in which each thing can be opened, renamed and deleted.

import { usualName } from "./arrivals.js";
import { boardOf, emptyBoard, figuresOn, openBoard } from "./boards.js";
import { replacing, toLine } from "./command.js";
import { isConfirmed } from "./dialogs.js";
import { element, make, onClick, setText } from "./dom.js";
import * as library from "./library.js";
import { inform } from "./messages.js";
import { FIRST, stateOf } from "./state.js";

/**
 * @import { Editor } from "./editor.js"
 * @import { Work } from "./library.js"
 *
 * @typedef {object} Entry
 * @property {string} name
 * @property {() => unknown} open
 * @property {(name: string) => Promise<string | undefined>} rename Gives the reason if it cannot.
 * @property {() => Promise<void>} remove
 */

const HEADINGS = { figure: "Figures", garden: "Gardens", hunt: "Egg hunts" };

const dialog = element("work", HTMLDialogElement);

/** @param {Editor} editor */
export function connectWorkList(editor) {
  const name = element("name", HTMLInputElement);
  editor.watch(({ work }) => document.activeElement !== name && setText(name, work.name));
  name.addEventListener("change", () =>
    entryOf(editor, editor.work).rename(name.value.trim() || editor.work.name),
  );

  onClick("new-work", () => {
    const { command } = editor.view;
    const isFigure = editor.work.kind === "figure";
    const state = isFigure
      ? stateOf(toLine(emptyBoard(boardOf(command))))
      : {
          ...stateOf("boardwright flowers garden.txt"),
          files: { "garden.txt": "......\n".repeat(5) },
        };
    editor.open(library.addWork(editor.work.kind, usualName(command), state));
  });
  onClick("open-work", () => {
    show(editor);
    dialog.showModal();
  });
  onClick("close-work", () => dialog.close());
}

/** @param {Editor} editor */
function show(editor) {
  const works = library.allWorks();
  const groups = Object.entries(HEADINGS).map(([kind, heading]) => ({
    heading,
    entries: works.filter((work) => work.kind === kind).map((work) => entryOf(editor, work)),
  }));
  groups.push({
    heading: "Board files",
    entries: Object.keys(library.boardFiles()).map((name) => boardEntry(editor, name)),
  });
  const sections = groups
    .filter(({ entries }) => entries.length > 0)
    .flatMap(({ heading, entries }) => [
      make("h3", {}, heading),
      make("ul", {}, ...entries.map((entry) => rowOf(editor, entry))),
    ]);
  element("work-list", HTMLElement).replaceChildren(...sections);
}

/**
 * @param {Editor} editor
 * @param {Entry} entry
 */
function rowOf(editor, entry) {
  // Unlike an input, it shows all of a long name.
  const field = make("textarea", { className: "grow", rows: Math.ceil(entry.name.length / 30) });
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    buttons[0]?.focus();
  });
  /** @type {Promise<unknown>} A click that ends the typing of a name waits for its renaming. */
  let renaming = Promise.resolve();
  const onOpen = async () => {
    dialog.close();
    await renaming;
    entry.open();
  };
  const onDelete = async () => {
    await renaming;
    await entry.remove();
    show(editor);
    element("close-work", HTMLElement).focus();
  };
  const buttons = [
    make("button", { type: "button", onclick: onOpen }, "Open"),
    make("button", { type: "button", onclick: onDelete }, "Delete"),
  ];
  // The row itself stays, since a button that is replaced between press and release gets no click.
  const showName = () => {
    Object.assign(field, {
      value: entry.name,
      title: entry.name,
      ariaLabel: `Name of ${entry.name}`,
    });
    buttons.forEach((button) => (button.ariaLabel = `${button.textContent} ${entry.name}`));
  };
  const rename = async () => {
    field.setCustomValidity(
      (await entry.rename(field.value.replace(/\s+/g, " ").trim() || entry.name)) ?? "",
    );
    if (field.reportValidity()) showName();
  };
  field.addEventListener("change", () => (renaming = rename()));
  showName();
  return make("li", { className: "row" }, field, ...buttons);
}

/**
 * @param {Editor} editor
 * @param {Work} work
 * @returns {Entry}
 */
function entryOf(editor, work) {
  const stored = () => library.findWork(work.id) ?? work;
  return {
    get name() {
      return stored().name;
    },
    open: () => editor.open(stored()),
    async rename(name) {
      library.saveWork({ ...stored(), name });
      await editor.refresh();
      return undefined;
    },
    async remove() {
      if (!(await isConfirmed(`Delete “${stored().name}” for good?`, "Delete", "Keep it"))) return;
      library.deleteWork(work);
      if (work.id !== editor.work.id) return;
      const next = library.allWorks().find(({ kind }) => kind === work.kind);
      await editor.open(next ?? library.addWork(work.kind, `First ${work.kind}`, FIRST[work.kind]));
    },
  };
}

/**
 * @param {Editor} editor
 * @param {string} name
 * @returns {Entry}
 */
function boardEntry(editor, name) {
  return {
    get name() {
      return name;
    },
    open: () => openBoard(editor, name),
    async rename(typed) {
      const [files, newName] = [library.boardFiles(), typed.replace(/(\.toml)?$/i, ".toml")];
      if (Object.hasOwn(files, newName))
        return newName === name ? undefined : "Another board file has this name.";
      const owner = library.presentName(newName);
      if (owner !== name && Object.hasOwn(files, owner))
        return `Undo still knows ${owner} by this name. Choose another.`;
      const [figures, waiting] = [await figuresOn(name), await figuresOn(newName)];
      const moved = figures.map(({ work, command }) => {
        const line = toLine(replacing(command, "--board", newName));
        return { ...work, state: { ...work.state, line } };
      });
      if (!library.renameBoardFile(name, newName, moved))
        return "The browser's storage is full. Delete something first.";
      if (waiting.length > 0) inform(`The figures that lacked ${newName} are now on this board.`);
      name = newName;
      await editor.refresh();
      return undefined;
    },
    async remove() {
      const users = (await figuresOn(name)).map(({ work }) => `“${work.name}”`);
      const warning =
        users.length > 0
          ? ` Without it, ${new Intl.ListFormat("en").format(users)} cannot be drawn.`
          : "";
      if (!(await isConfirmed(`Delete ${name} for good?${warning}`, "Delete", "Keep it"))) return;
      library.deleteBoardFile(name);
      await editor.refresh();
    },
  };
}
