// Starts the page, and keeps what is common to its three jobs.

import { connectAddress } from "./address.js";
import { connectBoard } from "./board.js";
import { connectBoards } from "./boards.js";
import { learnOptions } from "./command.js";
import { choice, element, onClick, setText } from "./dom.js";
import { Editor } from "./editor.js";
import { call } from "./engine.js";
import { connectExamples } from "./examples.js";
import { connectFields } from "./fields.js";
import { connectGarden } from "./garden.js";
import { connectHunt, randomHunt } from "./hunt.js";
import { dismiss } from "./messages.js";
import { FIRST } from "./state.js";
import { connectTakeaway } from "./takeaway.js";

/** @import { State } from "./state.js" */

try {
  learnOptions(await call("options"));
  const editor = await Editor.open();
  connectJobs(editor);
  connectUndo(editor);
  connectBoards(editor, await call("boards"));
  connectBoard(editor);
  connectGarden(editor);
  connectHunt(editor);
  connectFields(editor);
  connectTakeaway(editor);
  editor.watch(announce);
  for (const action of ["pointerdown", "keydown"]) addEventListener(action, dismiss);
  await editor.redraw();
  await Promise.all([connectAddress(editor), connectExamples(editor)]);
  document.body.classList.remove("loading");
} catch (error) {
  setText(element("loading", HTMLElement), error instanceof Error ? error.message : `${error}`);
}

/**
 * Switching to a job goes on where it was left.
 * @param {Editor} editor
 */
function connectJobs(editor) {
  const jobs = choice("jobs");
  /** @type {Record<string, State | undefined>} */
  const left = {
    draw: FIRST,
    flowers: { ...FIRST, line: "boardwright flowers --random 5x6 --flowers 5 --seed 1" },
  };
  /** @param {State} state */
  const note = (state) => (left[/draw|flowers|hunt/.exec(state.line)?.[0] ?? ""] = state);
  editor.history.past.forEach(note);
  editor.watch(({ view, history }) => {
    jobs.value = document.body.dataset.job = view.command.name;
    note(history.present);
  });
  jobs.group.addEventListener("change", () => {
    const state = left[jobs.value];
    if (!state) return editor.type(randomHunt(editor.view));
    // Questions about a garden that has since been changed are void.
    const isSame = JSON.stringify(state.files) === JSON.stringify(editor.history.present.files);
    return editor.type({ line: state.line, asked: isSame ? state.asked : [] });
  });
}

/** @param {Editor} editor */
function connectUndo(editor) {
  onClick("undo", () => editor.step("undo"));
  onClick("redo", () => editor.step("redo"));
  addEventListener("keydown", (event) => {
    const isTyping =
      event.target instanceof Element && event.target.matches("textarea, [type=text]");
    const key = event.key.toLowerCase();
    if (isTyping || !(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key)) return;
    event.preventDefault();
    editor.step(event.shiftKey || key === "y" ? "redo" : "undo");
  });
  editor.watch(({ history }) => {
    // A disabled button would drop the keyboard's focus.
    element("undo", HTMLElement).ariaDisabled = `${history.past.length === 0}`;
    element("redo", HTMLElement).ariaDisabled = `${history.future.length === 0}`;
    element("unkept", HTMLElement).hidden = history.isKept;
  });
}

/** Tells a screen reader what the picture now shows. */
function announce() {
  const description = element("picture", HTMLElement).querySelector("desc")?.textContent;
  setText(element("description", HTMLElement), description ?? "");
}
