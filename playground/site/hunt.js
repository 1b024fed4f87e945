// The egg hunt by tapping. The answers are those of `boardwright hunt`.

import { setting, valueOf } from "./command.js";
import { choice, element, onClick, setText } from "./dom.js";
import { randomGarden, saved } from "./garden.js";
import { problem } from "./limits.js";
import { showGrid } from "./stage.js";

/**
 * @import { Editor } from "./editor.js"
 * @import { View } from "./figure.js"
 */

/** What the page says besides the answers. */
const PHRASES = {
  de: {
    begin: "Such die Eier! Tippe auf ein Feld.",
    restart: "Noch einmal",
    renew: "Neuer Garten",
    eggs: "Eier",
    of: "von",
    row: "Zeile",
    column: "Spalte",
    egg: "Ei",
    near: "in der Nähe",
  },
  en: {
    begin: "Find the eggs! Tap a patch of grass.",
    restart: "Start again",
    renew: "New garden",
    eggs: "Eggs",
    of: "of",
    row: "Row",
    column: "column",
    egg: "egg",
    near: "near",
  },
};

const language = choice("languages");
language.value = navigator.language.startsWith("de") ? "de" : "en";

/** @param {Editor} editor */
export function connectHunt(editor) {
  editor.watch(show);
  language.group.addEventListener("change", () =>
    editor.attempt(({ command }) => ({ command: setting(command, "--lang", language.value) })),
  );
  onClick("restart", () => editor.attempt(() => ({ asked: [] })));
  onClick("renew", () => editor.attempt(randomHunt));
  onClick("hide", async () => {
    const isHidden = await editor.attempt((view, state) => {
      const { command, files } = saved(view, state.files);
      if (!files[command.operands[0] ?? ""]?.includes("*")) {
        throw new Error(problem("there is nothing to hide", "plant a flower for each egg"));
      }
      const options = [{ name: "--lang", value: language.value }];
      return { command: { ...command, name: "hunt", options }, files, asked: [] };
    });
    // The button has gone with the garden.
    if (isHidden) element("targets", HTMLElement).querySelector("button")?.focus();
  });
}

/** @param {View} view */
export const randomHunt = (view) => ({
  line: `boardwright hunt ${randomGarden(view, "--eggs")} --lang ${language.value}`,
  asked: [],
});

/** @param {Editor} editor */
function show(editor) {
  const { command, survey, text } = editor.view;
  const lang = command.name === "hunt" && valueOf(command, "--lang") !== "en" ? "de" : "en";
  for (const id of ["hint", "targets", "hunt-controls"]) element(id, HTMLElement).lang = lang;
  if (command.name !== "hunt" || survey?.kind !== "garden") return;

  const words = PHRASES[lang];
  const asked = new Set(editor.shown.asked.map(String));
  const cells = survey.cells.map((counts, row) =>
    counts.map((count, column) => ({
      row,
      column,
      count,
      isKnown: asked.has(`${row + 1},${column + 1}`),
    })),
  );
  const eggs = cells.flat().filter(({ count }) => count === null);
  const found = eggs.filter(({ isKnown }) => isKnown).length;
  const isOver = found === eggs.length;

  language.value = lang;
  setText(element("restart", HTMLElement), words.restart);
  setText(element("renew", HTMLElement), words.renew);
  setText(element("score", HTMLElement), `${words.eggs}: ${found} ${words.of} ${eggs.length}`);
  // Written even if it is the same, so that a screen reader gives every answer.
  element("hint", HTMLElement).textContent = text.trimEnd().split("\n").at(-1) || words.begin;
  showGrid(
    cells.map((line) =>
      line.map(({ row, column, count, isKnown }) => {
        const place = `${words.row} ${row + 1}, ${words.column} ${column + 1}`;
        /** @type {[number, number]} */
        const question = [row + 1, column + 1];
        const act = () =>
          isOver || editor.attempt((_, state) => ({ asked: [...state.asked, question] }));
        if (!isKnown) return { row, column, act, label: place, look: "grass" };
        if (count === null)
          return { row, column, act, label: `${place}, ${words.egg}`, look: "egg" };
        return {
          row,
          column,
          act,
          label: `${place}, ${count} ${words.near}`,
          look: "dug",
          text: `${count}`,
        };
      }),
    ),
  );
}
