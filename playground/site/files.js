// The files that a command reads: editing them, and opening them from disk.

import { receive } from "./arrivals.js";
import { openBoard } from "./boards.js";
import { CodeBox } from "./code-box.js";
import { namedFiles, valueOf } from "./command.js";
import { element, onClick, setReport, setText } from "./dom.js";
import { call } from "./engine.js";
import { asFile } from "./garden.js";
import { addBoardFile, addOtherVersion, boardFiles } from "./library.js";
import { MOST_CHARACTERS, problem, TOO_LONG } from "./limits.js";
import { inform, refuse } from "./messages.js";
import { download } from "./takeaway.js";
import { noticeOfMovedLines } from "./typing-notices.js";

/** @import { Editor } from "./editor.js" */

/** In UTF-8 and in UTF-16, no character takes more. */
const MOST_BYTES_PER_CHARACTER = 4;

/** @param {Editor} editor */
export function connectFiles(editor) {
  const error = element("error", HTMLElement);
  editor.watch(({ failure, view }) => {
    setReport(error, failure?.error ?? (view.command.name === "hunt" ? "" : view.notes));
    element("line-panel", HTMLElement).after(error);
  });
  connectFile(editor, "board", (name, text, before) => {
    // A tab that was asleep has missed the news of a change.
    const stored = boardFiles()[name] ?? before;
    if (stored !== before)
      inform(
        `Another tab has changed this file. Its version is now ${addOtherVersion(name, stored)}.`,
      );
    editor.typeBoard(name, text);
  });
  connectFile(editor, "input", (name, text) => {
    const isRandom = !editor.failure && !namedFiles(editor.view.command, {}).input;
    const before = editor.view.game;
    const command = isRandom ? asFile(editor.view).command : undefined;
    editor.type({ command, files: { [name]: text } }, "input").then(() => {
      const news = noticeOfMovedLines(before, editor.view.game);
      if (news) inform(news);
    });
  });
  connectValues(editor);
  connectDisk(editor);
}

/**
 * @param {Editor} editor
 * @param {"board" | "input"} role
 * @param {(name: string, text: string, before: string) => void} save
 */
function connectFile(editor, role, save) {
  const [box, panel] = [new CodeBox(`${role}-file`), element(`${role}-panel`, HTMLElement)];
  let [name, text] = ["", ""];
  box.field.addEventListener("input", () => {
    save(name, box.field.value, text);
    text = box.field.value;
  });
  onClick(`save-${role}`, () =>
    download(name, new Blob([box.field.value], { type: "text/plain" })),
  );

  editor.watch(({ state, failure, view, work }) => {
    const named = namedFiles(failure?.command ?? view.command, state.files)[role];
    // A random garden is shown as text too, so that there is always a place to paste one.
    const random =
      role === "input" && !named && !failure && work.kind === "garden" ? asFile(view).files : {};
    name = work.kind === "hunt" ? "" : (named ?? Object.keys(random)[0] ?? "");
    text = new Map(Object.entries({ ...state.files, ...random })).get(name) ?? "";
    panel.hidden = !name;
    setText(element(`${role}-name`, HTMLElement), name);

    const [, place] = (name && failure?.error.split(`--> ${name}`)) || [];
    const line = /^:(\d+)/.exec(place ?? "")?.[1];
    box.show(text, line ? Number(line) : undefined);
    // An error stands under the box that it is about.
    if (place !== undefined) panel.after(element("error", HTMLElement));
  });
}

/** @param {Editor} editor */
function connectValues(editor) {
  const name = () => namedFiles(editor.view.command, editor.shown.files).values ?? "";
  editor.watch(() => {
    element("values-panel", HTMLElement).hidden = !name();
    setText(element("values-name", HTMLElement), name());
  });
  onClick("save-values", () =>
    download(name(), new Blob([editor.shown.files[name()] ?? ""], { type: "text/plain" })),
  );
}

/** @param {Editor} editor */
function connectDisk(editor) {
  const picker = element("file-picker", HTMLInputElement);
  /** @param {FileList | null | undefined} files */
  const openAll = async (files) => {
    // A log may be for a board that comes with it.
    const all = [...(files ?? [])].sort((a, b) => Number(isBoardFile(b)) - Number(isBoardFile(a)));
    for (const file of all) await open(editor, file).catch((error) => refuse(error.message));
  };
  onClick("open-file", () => picker.click());
  picker.addEventListener("change", () => openAll(picker.files).then(() => (picker.value = "")));
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop" && editor.work.kind !== "hunt") openAll(event.dataTransfer.files);
    });
  }
}

/** @param {File} file */
const isBoardFile = ({ name }) => /\.toml$/i.test(name);

/**
 * @param {Editor} editor
 * @param {File} file
 */
async function open(editor, file) {
  if (file.size > MOST_BYTES_PER_CHARACTER * MOST_CHARACTERS) throw new Error(TOO_LONG);
  const text = await call("decode", new Uint8Array(await file.arrayBuffer()));
  if (text.length > MOST_CHARACTERS) throw new Error(TOO_LONG);
  if (text.includes("\0"))
    throw new Error(
      problem(
        `${file.name} is not text`,
        "open a board file, a log, a garden or a table of values",
      ),
    );

  // A name that begins with a dash would pass for an option.
  const name = file.name.replace(/^-+/, "") || "input.txt";
  if (isBoardFile(file)) {
    const saved = addBoardFile(name, text, { mayBeMissed: true });
    if (saved !== name)
      inform(`You have a board file ${name} already, so this one is called ${saved}.`);
    return openBoard(editor, saved);
  }
  const wanted = editor.failure?.command && namedFiles(editor.failure.command, { [name]: text });
  if (Object.values(wanted ?? {}).includes(name) && !Object.hasOwn(editor.state.files, name)) {
    return editor.type({ files: { [name]: text } });
  }
  return editor.open(async () => {
    const { command, files } = await call(
      "readFile",
      name,
      text,
      editor.view.command,
      editor.state.files,
    );
    const { columns } = valueOf(command, "--values") === name ? editor.shown : {};
    return receive(name, command, { files, columns });
  });
}
