// The egg hunt, which takes the whole screen. The answers are those of `boardwright hunt`.

import { copyLink } from "./address.js";
import { receive, usualName } from "./arrivals.js";
import { adding, bare, setting, toLine, valueOf } from "./command.js";
import { connectControl } from "./controls.js";
import { isConfirmed } from "./dialogs.js";
import { choice, element, onClick, setText } from "./dom.js";
import { asFile, randomGarden, whyTyped } from "./garden.js";
import { PHRASES } from "./hunt-phrases.js";
import { cellsOf, isOver } from "./hunt-progress.js";
import { addWork, allWorks } from "./library.js";
import { problem } from "./limits.js";
import { showPicture } from "./stage.js";
import { FIRST, isSame, stateOf } from "./state.js";
import { Targets } from "./targets.js";

/**
 * @import { Editor } from "./editor.js"
 * @import { State } from "./state.js"
 * @import { View } from "./view.js"
 *
 * @typedef {keyof typeof PHRASES.en} Phrase
 */

const PAGE_TITLE = document.title;

const menu = element("hunt-menu", HTMLDialogElement);
const grass = new Targets(element("grass", HTMLElement));
const language = choice("languages");
language.value = navigator.language.startsWith("de") ? "de" : "en";

/** @param {View} view */
const languageOf = ({ command }) =>
  command.name === "hunt" && valueOf(command, "--lang") !== "en" ? "de" : "en";

/** @param {Editor} editor */
export function connectHunt(editor) {
  /**
   * Does what a button says, after asking if that would end a search.
   * @param {string} id
   * @param {[button: Phrase, question: Phrase]} phrases
   * @param {() => unknown} action
   */
  const onConfirmed = (id, [button, question], action) =>
    onClick(id, async () => {
      const words = PHRASES[languageOf(editor.view)];
      menu.close();
      if (
        isOver(editor.view, editor.shown) ||
        (await isConfirmed(words[question], words[button], words.no))
      )
        action();
    });

  editor.watch(show);
  onClick("hide", () => editor.open(async () => hide(editor)));
  onClick("open-hunt-menu", () => menu.showModal());
  onClick("close-hunt-menu", () => menu.close());
  onConfirmed("give-up", ["giveUp", "askGiveUp"], () =>
    editor.attempt(() => ({ hasGivenUp: true })),
  );
  for (const id of ["restart", "again"]) {
    onConfirmed(id, ["restart", "askRestart"], () =>
      editor.attempt(() => ({ asked: [], hasGivenUp: false })),
    );
  }
  for (const id of ["renew", "another"]) {
    onConfirmed(id, ["renew", "askRenew"], () => editor.open(async () => randomHunt(editor.view)));
  }
  ignoreSecondTaps();
  const lawn = element("lawn", HTMLElement);
  const showOverflow = new ResizeObserver(() => {
    const fits =
      lawn.scrollWidth <= lawn.clientWidth + 1 && lawn.scrollHeight <= lawn.clientHeight + 1;
    element("overflow", HTMLElement).classList.toggle("fits", fits);
  });
  [lawn, ...lawn.children].forEach((box) => showOverflow.observe(box));
  onConfirmed("leave", ["leave", "askLeave"], () =>
    editor.open(
      allWorks().find(({ kind }) => kind === "figure") ??
        addWork("figure", "First figure", FIRST.figure),
    ),
  );
  onClick("share-hunt", () => {
    menu.close();
    copyLink(editor, PHRASES[languageOf(editor.view)].shared);
  });
  connectControl(editor, language.group, {
    act: () =>
      editor.attempt(({ command }) => ({ command: setting(command, "--lang", language.value) })),
    show: () => editor.view.command.name === "hunt" && (language.value = languageOf(editor.view)),
  });
}

/** The second tap of a double tap on a button may land on grass that has appeared under it. */
function ignoreSecondTaps() {
  const MOST_MS = 600;
  const MOST_PIXELS = 24;
  /** @type {MouseEvent | undefined} */
  let last;
  /** @param {MouseEvent} tap */
  const onTap = (tap) => {
    // A key makes a click too, without any count.
    if (tap.detail === 0) return;
    if (!(tap.target instanceof Element && tap.target.closest("#grass"))) {
      last = tap;
    } else if (
      last &&
      tap.timeStamp - last.timeStamp < MOST_MS &&
      Math.hypot(tap.x - last.x, tap.y - last.y) < MOST_PIXELS
    ) {
      tap.stopPropagation();
    }
  };
  addEventListener("click", onTap, { capture: true });
}

/** @param {View} view Its garden gives the size. */
export function randomHunt(view) {
  const command = adding(randomGarden(view, "hunt"), "--lang", language.value);
  return receive(usualName(command), command);
}

/**
 * A hunt in a copy of the garden that is open.
 * @param {Editor} editor
 */
function hide({ view, failure, work }) {
  if (failure)
    throw new Error(problem("this garden has an error, so it was not hidden", "correct it first"));
  if (view.survey?.kind !== "garden")
    throw new Error(problem(`this garden ${whyTyped(view)}, so it was not hidden`, "take another"));
  const { command, files } = asFile(view);
  if (!Object.values(files).join().includes("*"))
    throw new Error(problem("there is nothing to hide", "plant a flower for each egg"));
  const line = toLine(adding(bare("hunt", ...command.operands), "--lang", language.value));
  const fresh = { ...stateOf(line), files };
  const unbegun = allWorks().find(({ state }) => isSame(state, fresh));
  return unbegun ?? addWork("hunt", `Hunt in ${work.name}`, fresh);
}

/** @param {Editor} editor */
function show(editor) {
  const { view, shown } = editor;
  const [isHunt, lang] = [view.command.name === "hunt", languageOf(view)];
  const words = PHRASES[/** @type {"de" | "en"} */ (lang)];
  document.documentElement.lang = lang;
  document.title = isHunt ? words.title : PAGE_TITLE;
  if (!isHunt) return;

  showPicture("", []);
  for (const label of document.querySelectorAll("[data-phrase]")) {
    if (label instanceof HTMLElement)
      setText(label, Reflect.get(words, label.dataset.phrase ?? ""));
  }
  const cells = cellsOf(view);
  const eggs = cells.filter(({ count }) => count === null);
  const found = eggs.filter(({ isKnown }) => isKnown).length;
  setText(
    element("score", HTMLElement),
    `${words.eggs}: ${found} ${words.of} ${eggs.length} · ${words.steps}: ${shown.asked.length}`,
  );
  // Written even if it is the same, so that a screen reader gives every answer.
  element("answer", HTMLElement).textContent =
    (shown.hasGivenUp ? view.notes : view.text).trimEnd().split("\n").at(-1) || words.begin;
  element("give-up", HTMLElement).hidden = isOver(view, shown);
  element("afterwards", HTMLElement).classList.toggle("waiting", !isOver(view, shown));

  const targets = cells.map(({ row, column, count, isKnown }) => {
    const place = `${words.row} ${row + 1}, ${words.column} ${column + 1}`;
    const target = { row, column, act: () => ask(editor, [row + 1, column + 1]) };
    if (count === null && isKnown)
      return { ...target, label: `${place}, ${words.egg}`, look: "egg" };
    if (count === null && shown.hasGivenUp)
      return { ...target, label: `${place}, ${words.missed}`, look: "grass egg" };
    if (!isKnown) return { ...target, label: place, look: "grass" };
    return { ...target, label: `${place}, ${count} ${words.near}`, look: "dug", text: `${count}` };
  });
  const { row = 0, column = 0 } = cells.at(-1) ?? {};
  grass.show({ x: 0, y: 0, width: column + 1, height: row + 1 }, targets);
}

/**
 * A cell that has been dug costs no further step.
 * @param {Editor} editor
 * @param {[number, number]} question
 */
const ask = (editor, question) =>
  editor.attempt((view, state) =>
    isOver(view, state) || state.asked.some((earlier) => isSame(earlier, question))
      ? undefined
      : { asked: [...state.asked, question] },
  );
