// The caption of a single picture, or of the selected step where there are panels or frames.

import { setting, valueOf, without } from "./command.js";
import { connectControl } from "./controls.js";
import { element, setText } from "./dom.js";
import { call } from "./engine.js";

/**
 * @import { Command, Option } from "./command.js"
 * @import { Editor } from "./editor.js"
 * @import { View } from "./view.js"
 */

const field = element("caption", HTMLTextAreaElement);

/** @param {Option} option */
const isCaption = ({ name }) => name === "--caption";

/** @param {string} text */
const linesOf = (text) => text.split("\n").flatMap((line) => line.trim() || []);

/**
 * The step whose caption the field shows, if it is not the command's.
 * @param {View} view
 */
function selectedStep({ game, step }) {
  const selected = game?.steps.at(step ?? -1);
  return game?.layout !== "single" || selected?.options.some(isCaption) ? selected : undefined;
}

/** @param {Editor} editor */
export function connectCaption(editor) {
  const show = () => {
    const own = editor.failure ? undefined : selectedStep(editor.view)?.options.filter(isCaption);
    const command = editor.failure?.command ?? editor.view.command;
    const text = own?.map(({ value }) => value).join("\n") ?? valueOf(command, "--caption") ?? "";
    // A log drops the space or the line break that has just been typed.
    if (linesOf(field.value).join("\n") !== text) setText(field, text);
  };
  const act = () => {
    const text = field.value;
    const ofFigure = (/** @type {Command} */ command) => ({
      command: text ? setting(command, "--caption", text) : without(command, "--caption"),
    });
    // A command with a typo keeps all that was typed, and gets the caption too.
    const typed = editor.failure?.command;
    if (typed && !selectedStep(editor.view)) return editor.type(ofFigure(typed), field.id);
    return editor.attempt((view, { files }) => {
      const { command, game, step } = view;
      const others = selectedStep(view)?.options.filter((option) => !isCaption(option));
      if (!game || !others) return ofFigure(command);
      const options = [...linesOf(text).map((value) => ({ name: "--caption", value })), ...others];
      const scene = { command, files, game, step: step ?? game.steps.length - 1 };
      return call("changeStep", scene, { options });
    }, field.id);
  };
  connectControl(editor, field, { event: "input", act, show });
}
