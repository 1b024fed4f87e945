// Planting a garden by pointing.

import { adding, bare, has, without } from "./command.js";
import { connectControl } from "./controls.js";
import { element, onClick, setText } from "./dom.js";
import { problem } from "./limits.js";
import { refuse } from "./messages.js";
import { showPicture } from "./stage.js";

/**
 * @import { Editor } from "./editor.js"
 * @import { View } from "./view.js"
 */

const FILE = "garden.txt";
/** The options that say where a garden comes from, and how it is spelled. */
const SOURCE = [
  "--random",
  "--flowers",
  "--seed",
  "--flower",
  "--empty",
  "--separator",
  "--pad",
  "--in-play",
];
const CELLS_PER_FLOWER = 6;

/** @param {Editor} editor */
export function connectGarden(editor) {
  editor.watch(show);
  for (const side of /** @type {const} */ (["rows", "columns"])) {
    const field = element(side, HTMLInputElement);
    connectControl(editor, field, {
      act: () => {
        if (!field.validity.valid) return refuse(field.validationMessage);
        const length = field.valueAsNumber;
        return editor.attempt((view) => resize(view, { ...sizeOf(view), [side]: length }));
      },
      show: () => {
        const { view } = editor;
        const size = view.survey?.kind === "large" ? view.survey : sizeOf(view);
        setText(field, view.survey ? `${size[side]}` : "");
      },
    });
  }
  onClick("clear-garden", () =>
    editor.attempt((view) => ({
      ...plant(view, sizeOf(view), () => false),
      news: "Cleared. Undo brings it back.",
    })),
  );
  onClick("random-garden", () =>
    editor.attempt((view) => ({
      command: randomGarden(view, "flowers"),
      news: "This is a random garden. Undo brings back the one before.",
    })),
  );
}

/**
 * @param {View} view
 * @param {{ rows: number, columns: number }} size
 */
function resize(view, size) {
  const isLost = (/** @type {(number | null)[]} */ counts, /** @type {number} */ row) =>
    counts.slice(row < size.rows ? size.columns : 0).includes(null);
  const news = cellsOf(view).some(isLost)
    ? "The flowers outside the new size are gone. Undo brings them back."
    : undefined;
  return { ...plant(view, size, (row, column) => hasFlower(view, row, column)), news };
}

/**
 * The command for a new random garden as large as that of `view`.
 * @param {View} view
 * @param {"flowers" | "hunt"} name
 */
export function randomGarden(view, name) {
  const { rows, columns } = sizeOf(view);
  const sized = adding(bare(name), "--random", `${rows}x${columns}`);
  const planted = adding(
    sized,
    name === "hunt" ? "--eggs" : "--flowers",
    `${Math.ceil((rows * columns) / CELLS_PER_FLOWER)}`,
  );
  return adding(planted, "--seed", `${Math.floor(Math.random() * 1e6)}`);
}

/**
 * The garden of `view` as a file in the plain spelling, which is empty if it is too large to point at.
 * @param {View} view
 */
export const asFile = (view) =>
  plant(
    view,
    view.survey?.kind === "garden" ? sizeOf(view) : { rows: 0, columns: 0 },
    (row, column) => hasFlower(view, row, column),
  );

/** @param {Editor} editor */
function show(editor) {
  const { view } = editor;
  if (view.command.name !== "flowers") return;
  const hint =
    view.survey?.kind === "garden"
      ? "Click a cell to plant a flower or to pull it. Each other cell counts the flowers around it."
      : `This garden ${view.stage ? `${whyTyped(view)}, so it can only be typed` : "has an error"}.`;
  setText(element("hint", HTMLElement), hint);
  const targets = cellsOf(view).flatMap((counts, row) =>
    counts.map((count, column) => ({
      row,
      column,
      label: `Row ${row + 1}, column ${column + 1}, ${count === null ? "flower" : `${count} near`}`,
      act: () =>
        editor.attempt((now) =>
          plant(now, sizeOf(now), (r, c) => hasFlower(now, r, c) !== (r === row && c === column)),
        ),
    })),
  );
  showPicture(view.stage, targets);
}

/**
 * @param {View} view
 * @param {{ rows: number, columns: number }} size
 * @param {(row: number, column: number) => boolean} isFlower
 */
function plant({ command }, { rows, columns }, isFlower) {
  /** @param {number} row */
  const line = (row) =>
    Array.from({ length: columns }, (_, column) => (isFlower(row, column) ? "*" : "."));
  const text = Array.from({ length: rows }, (_, row) => `${line(row).join("")}\n`).join("");
  const name = command.operands.find((operand) => operand !== "-") ?? FILE;
  return { command: { ...without(command, ...SOURCE), operands: [name] }, files: { [name]: text } };
}

/**
 * Why a garden cannot be pointed at.
 * @param {View} view
 */
export const whyTyped = ({ command }) =>
  has(command, "--in-play") ? "is in play" : "is too large";

/** @param {View} view */
const cellsOf = ({ survey }) => (survey?.kind === "garden" ? survey.cells : []);

/**
 * @param {View} view
 * @param {number} row
 * @param {number} column
 */
function hasFlower(view, row, column) {
  if (view.survey?.kind === "garden") return cellsOf(view)[row]?.[column] === null;
  throw new Error(problem(`this garden ${whyTyped(view)}`, "clear it, or take a random one"));
}

/**
 * The size of the garden in `view`, or one that a child can search.
 * @param {View} view
 */
const sizeOf = (view) => ({
  rows: cellsOf(view).length || 5,
  columns: cellsOf(view)[0]?.length || 6,
});
