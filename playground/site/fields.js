// What can be typed: the command line, its files, its options, and a diagram to read.

import { has, namedFiles, setting, valueOf, without } from "./command.js";
import { element, onClick, setText } from "./dom.js";
import { call } from "./engine.js";
import { MOST_CHARACTERS, TOO_LONG } from "./limits.js";
import { inform, refuse } from "./messages.js";
import { download } from "./takeaway.js";

/** @import { Editor } from "./editor.js" */

/** @param {Editor} editor */
export function connectFields(editor) {
  addEventListener("beforeinput", refuseTooLong);
  connectLine(editor);
  connectFile(editor, "board");
  connectFile(editor, "input");
  connectDiagram(editor);
  for (const field of document.querySelectorAll("[data-option]")) {
    if (field instanceof HTMLInputElement || field instanceof HTMLSelectElement)
      connectOption(editor, field);
  }
}

/**
 * Megabytes in a text box would stall the browser, so they never get there.
 * @param {InputEvent} event
 */
function refuseTooLong(event) {
  const field = event.target;
  if (!(field instanceof HTMLTextAreaElement || field instanceof HTMLInputElement)) return;
  const replaced = (field.selectionEnd ?? 0) - (field.selectionStart ?? 0);
  if (event.data && field.value.length - replaced + event.data.length > MOST_CHARACTERS) {
    event.preventDefault();
    refuse(TOO_LONG);
  }
}

/** @param {Editor} editor */
function connectLine(editor) {
  const line = element("line", HTMLTextAreaElement);
  const error = element("error", HTMLElement);
  line.addEventListener("input", () => editor.type({ line: line.value }, line.id));
  editor.watch(({ history, failure, view }) => {
    setText(line, history.present.line);
    setText(error, failure?.error ?? view.notes);
    // An error stands under the box that it is about.
    const files = namedFiles(failure?.command ?? view.command, history.present.files);
    const [role] = Object.entries(files).find(([, name]) =>
      failure?.error.includes(`--> ${name}:`),
    ) ?? ["line"];
    const panel = element(`${role}-panel`, HTMLElement);
    if (panel.nextElementSibling !== error) panel.after(error);
    line.ariaInvalid = `${Boolean(failure)}`;
    document.body.classList.toggle("failing", Boolean(failure));
  });
}

/**
 * @param {Editor} editor
 * @param {"board" | "input"} role
 */
function connectFile(editor, role) {
  const field = element(`${role}-file`, HTMLTextAreaElement);
  let name = "";
  field.addEventListener("input", () =>
    editor.type({ files: { ...editor.history.present.files, [name]: field.value } }, field.id),
  );
  onClick(`save-${role}`, () => download(name, new Blob([field.value], { type: "text/plain" })));
  editor.watch(({ history: { present }, failure, view }) => {
    const command = failure?.command ?? view.command;
    // A hunt keeps its garden secret, unless that needs mending.
    name =
      (command.name === "hunt" && !failure ? "" : namedFiles(command, present.files)[role]) ?? "";
    element(`${role}-panel`, HTMLElement).hidden = !name;
    setText(element(`${role}-name`, HTMLElement), name);
    setText(field, Object.hasOwn(present.files, name) ? (present.files[name] ?? "") : "");
  });
}

/** @param {Editor} editor */
function connectDiagram(editor) {
  const field = element("diagram", HTMLTextAreaElement);
  const error = element("diagram-error", HTMLElement);
  field.addEventListener("input", async () => {
    let isRead = false;
    await editor.attempt(async ({ command }, { files }) => {
      const read = field.value.trim()
        ? await call("readDiagram", field.value, command, files)
        : { error: "" };
      setText(error, "error" in read ? read.error : "");
      isRead = "command" in read;
      return "command" in read ? read : undefined;
    }, field.id);
    if (isRead) inform("The diagram's position is in the command now.");
  });
}

/**
 * A field that stands for the option in its `data-option`.
 * @param {Editor} editor
 * @param {HTMLInputElement | HTMLSelectElement} field
 */
function connectOption(editor, field) {
  const name = field.dataset.option ?? "";
  const box = field instanceof HTMLInputElement && field.type === "checkbox" ? field : undefined;
  const show = () => {
    if (box) box.checked = has(editor.view.command, name);
    else field.value = valueOf(editor.view.command, name) ?? "";
  };
  let pending = 0;
  editor.watch(() => pending === 0 && show());
  field.addEventListener("input", async () => {
    const [isSet, value] = box ? [box.checked, undefined] : [field.value !== "", field.value];
    pending++;
    const isTaken = await editor.attempt(
      ({ command }) => ({
        command: isSet ? setting(command, name, value) : without(command, name),
      }),
      field.type === "text" ? name : undefined,
    );
    if (--pending === 0 && !isTaken) show();
  });
}
