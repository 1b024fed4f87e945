// Copying and downloading the figure that is shown.

import * as commands from "./command.js";
import { element, make, onClick, setText } from "./dom.js";
import { problem } from "./limits.js";
import { inform, refuse } from "./messages.js";
import { digest } from "./state.js";

/**
 * @import { Command } from "./command.js"
 * @import { Editor } from "./editor.js"
 * @import { Files } from "./state.js"
 */

const { adding, forPicture, forText, has, namedFiles, toLine, valueOf, without } = commands;

/** A PNG's pixels for each of the picture's, and the most on a side. */
const PNG_ZOOM = 3;
const PNG_SIDE = 4096;

/** @param {Editor} editor */
export function connectTakeaway(editor) {
  editor.watch(({ view }) => setText(element("text", HTMLElement), view.text));
  const stem = () =>
    editor.work.name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "figure";
  const name = () => valueOf(forPicture(editor.view.command, `${stem()}.svg`), "--output") ?? "";
  const picture = () => new Blob([editor.view.picture], { type: "image/svg+xml" });
  /** @param {(command: Command) => Command} form */
  const copyMarker = (form) => {
    const { text, command } = marker(form(editor.view.command), editor.shown.files);
    return copy(
      text,
      `Copied. Paste it into Markdown, and run boardwright update.${needs(command, editor)}`,
    );
  };
  /** @type {(name: string, content: Blob) => void} */
  const save = (name, content) => {
    download(name, content);
    const { step, game, page } = editor.view;
    const isAllTurns = step !== undefined && !(page && !name.endsWith(".html"));
    const whole = game?.layout === "single" ? "the board after the last turn" : "all turns";
    const ofTurns = isAllTurns ? ` It shows ${whole}, and not the selected one.` : "";
    const isStill = game?.layout === "animation" && content.type === "image/png";
    const scope = isStill ? " A PNG does not move, so it shows only the set-up." : ofTurns;
    if (scope || editor.caveat) inform(`Downloaded.${scope}${editor.caveat}`);
  };

  for (const button of document.querySelectorAll("[id^=copy-], #save-svg, #save-png")) {
    const refuseIfBlank = (/** @type {Event} */ event) => {
      if (!editor.isBlank) return;
      event.stopImmediatePropagation();
      refuse(problem("there is no picture while this has an error", "correct that first"));
    };
    button.addEventListener("click", refuseIfBlank, { capture: true });
  }
  onClick("copy-command", () => {
    const { command } = editor.view;
    // Text would refuse an option such as the theme.
    const isPicture =
      has(command, ...commands.pictureOptions()) && !has(command, "--format", "--output");
    const whole = isPicture
      ? adding(without(command, "--wide", "--legend"), "--format", "svg")
      : command;
    const remark = isPicture ? " It prints the picture as SVG." : "";
    return copy(toLine(whole), `Copied the command.${remark}${needs(command, editor)}`);
  });
  onClick("copy-text", () => copy(editor.view.text, `Copied the text.${editor.caveat}`));
  onClick("copy-text-marker", () => copyMarker(forText));
  onClick("copy-picture-marker", () =>
    copyMarker((command) => {
      // This tells one picture's file from another's in the same document.
      const suffix = digest(editor.view.picture).toString(36).slice(-5);
      return forPicture(command, `${stem()}-${suffix}.svg`);
    }),
  );
  onClick("save-svg", () => save(name(), picture()));
  onClick("save-html", () =>
    save(`${stem()}.html`, new Blob([editor.view.page ?? ""], { type: "text/html" })),
  );
  onClick("save-png", () =>
    toPng(picture()).then(
      (png) => save(name().replace(/svg$/i, "png"), png),
      () => refuse(problem("this browser cannot make a PNG of it", "download the SVG")),
    ),
  );
}

/**
 * @param {string} text
 * @param {string} done What to say afterwards.
 */
export async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    inform(done);
  } catch {
    // Only a secure page has a clipboard, but any can copy what is selected.
    const [field, focus] = [
      make("textarea", { value: text, className: "unseen" }),
      document.activeElement,
    ];
    document.body.append(field);
    field.select();
    if (document.execCommand("copy")) inform(done);
    else refuse(problem("this browser does not let the page copy", "select the text and copy it"));
    field.remove();
    if (focus instanceof HTMLElement) focus.focus();
  }
}

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  make("a", { href, download: name.replace(/.*\//s, "") }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The marker for `whole`, and the command in it. Its garden or lists stand inside it if they can.
 * @param {Command} whole
 * @param {Files} files
 */
function marker(whole, files) {
  const input = files[namedFiles(whole, files).input ?? ""];
  // These would end the comment, pass for options, or be stripped by a formatter.
  const fits = input !== undefined && !/--!?>|^\s*-[-o]|^ | $/m.test(input);
  const command = fits ? { ...without(whole, "--from"), operands: [] } : whole;
  // A `>` is always in quotes, which may close and open again.
  const line = toLine(command).replace(/(--!?)>/g, "$1''>");
  return { command, text: fits ? `<!-- ${line}\n${input.trimEnd()}\n-->\n` : `<!-- ${line} -->\n` };
}

/**
 * @param {Command} command
 * @param {Editor} editor
 */
function needs(command, { shown, caveat }) {
  const names = Object.values(namedFiles(command, shown.files)).filter(Boolean);
  return (
    caveat + (names.length > 0 ? ` It reads ${names.join(" and ")}, so download that too.` : "")
  );
}

/**
 * @param {Blob} svg
 * @returns {Promise<Blob>}
 */
async function toPng(svg) {
  const image = make("img", { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const zoom = Math.min(PNG_ZOOM, PNG_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * zoom), Math.ceil(image.height * zoom));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/png" });
}
