// What can be typed: the command line, its options, and a diagram to read.

import { receive, usualName } from "./arrivals.js";
import { has, setting, valueOf, without } from "./command.js";
import { connectControl } from "./controls.js";
import { element, onClick, setReport, setText } from "./dom.js";
import { call } from "./engine.js";
import { MOST_CHARACTERS, TOO_LONG } from "./limits.js";
import { inform, refuse } from "./messages.js";
import { reveal } from "./stage.js";
import { noticeOfMovedRoll } from "./typing-notices.js";

/**
 * @import { Command } from "./command.js"
 * @import { Editor } from "./editor.js"
 */

/** @param {Editor} editor */
export function connectFields(editor) {
  addEventListener("beforeinput", refuseTooLong);
  connectLine(editor);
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
  line.addEventListener("input", async () => {
    const before = editor.view.game;
    await editor.type({ line: line.value }, line.id);
    const news = noticeOfMovedRoll(before, editor.view.game);
    if (news) inform(news);
  });
  editor.watch(({ history, failure }) => {
    setText(line, history.present.line);
    line.ariaInvalid = `${Boolean(failure?.error)}`;
    document.body.classList.toggle("failing", Boolean(failure?.error));
    element("start-hunt", HTMLElement).hidden = !failure?.isHunt;
  });
  // A hunt takes the whole screen, so it must not begin while its command is being typed.
  onClick("start-hunt", () =>
    editor.open(async () => {
      const [command, { files }] = [editor.failure?.command, editor.state];
      editor.restoreLastGood();
      return command && receive(usualName(command), command, { files });
    }),
  );
}

/** @param {Editor} editor */
function connectDiagram(editor) {
  const field = element("diagram", HTMLTextAreaElement);
  const read = async () => {
    const text = field.value;
    const found = text.trim()
      ? await call("readDiagram", text, editor.view.command, editor.state.files)
      : { error: "" };
    setReport(element("diagram-error", HTMLElement), "error" in found ? found.error : "");
    if ("error" in found) return undefined;
    field.value = "";
    const work = receive("Pasted diagram", found.command, found);
    inform(`The diagram is now the figure “${work.name}”.`);
    reveal();
    return work;
  };
  field.addEventListener("input", () => editor.open(read));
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
    const command = editor.failure?.command ?? editor.view.command;
    if (box) box.checked = has(command, name);
    else field.value = valueOf(command, name) ?? "";
  };
  const act = () => {
    const [isSet, value] = box ? [box.checked, undefined] : [field.value !== "", field.value];
    const change = (/** @type {Command} */ command) => ({
      command: isSet ? setting(command, name, value) : without(command, name),
    });
    // A command with a typo keeps all that was typed, and gets the option too.
    const typed = editor.failure?.command;
    return typed ? editor.type(change(typed)) : editor.attempt(({ command }) => change(command));
  };
  connectControl(editor, field, { event: "input", act, show });
}
