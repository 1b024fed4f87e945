// Planting a garden by pointing.

import { without } from "./command.js";
import { element, onClick, setText } from "./dom.js";
import { problem } from "./limits.js";
import { showPicture } from "./stage.js";

/**
 * @import { Editor } from "./editor.js"
 * @import { Files, View } from "./figure.js"
 */

const FILE = "garden.txt";

/** The options that say where a garden comes from, and how it is spelled. */
const SOURCE = ["--random", "--flowers", "--seed", "--flower", "--empty", "--separator", "--pad"];

const rows = element("rows", HTMLInputElement);
const columns = element("columns", HTMLInputElement);

/** @param {Editor} editor */
export function connectGarden(editor) {
  editor.watch(show);
  for (const field of [rows, columns]) {
    field.addEventListener("change", () => {
      const size = { rows: rows.valueAsNumber, columns: columns.valueAsNumber };
      if (!rows.reportValidity() || !columns.reportValidity()) return;
      editor.attempt((view, { files }) =>
        plant(view, files, size, (row, column) => hasFlower(view, row, column)),
      );
    });
  }
  onClick("clear-garden", () =>
    editor.attempt((view, { files }) => plant(view, files, sizeOf(view), () => false)),
  );
  onClick("random-garden", () =>
    editor.attempt((view) => ({ line: `boardwright flowers ${randomGarden(view, "--flowers")}` })),
  );
}

/**
 * The options for a new random garden as large as that of `view`.
 * @param {View} view
 * @param {"--flowers" | "--eggs"} option
 */
export function randomGarden(view, option) {
  const { rows, columns } = sizeOf(view);
  const [count, seed] = [Math.ceil((rows * columns) / 6), Math.floor(Math.random() * 1e6)];
  return `--random ${rows}x${columns} ${option} ${count} --seed ${seed}`;
}

/**
 * The garden of `view` as a file, in the plain spelling.
 * @param {View} view
 * @param {Files} files
 */
export const saved = (view, files) =>
  plant(view, files, sizeOf(view), (row, column) => hasFlower(view, row, column));

/** @param {Editor} editor */
function show(editor) {
  const { view } = editor;
  if (view.command.name !== "flowers") return;
  const cells = cellsOf(view);
  const hint = view.survey
    ? "Click a cell to plant a flower or to pull it. Each other cell counts the flowers around it."
    : "This garden is too large to point at.";
  setText(element("hint", HTMLElement), hint);
  setText(rows, `${sizeOf(view).rows}`);
  setText(columns, `${sizeOf(view).columns}`);
  const targets = cells.flatMap((counts, row) =>
    counts.map((count, column) => ({
      row,
      column,
      label: `Row ${row + 1}, column ${column + 1}, ${count === null ? "flower" : `${count} near`}`,
      act: () =>
        editor.attempt((now, { files }) =>
          plant(
            now,
            files,
            sizeOf(now),
            (r, c) => hasFlower(now, r, c) !== (r === row && c === column),
          ),
        ),
    })),
  );
  showPicture(view.picture, targets);
}

/**
 * @param {View} view
 * @param {Files} files
 * @param {{ rows: number, columns: number }} size
 * @param {(row: number, column: number) => boolean} isFlower
 */
function plant({ command }, files, { rows, columns }, isFlower) {
  /** @param {number} row */
  const line = (row) =>
    Array.from({ length: columns }, (_, column) => (isFlower(row, column) ? "*" : "."));
  const text = Array.from({ length: rows }, (_, row) => `${line(row).join("")}\n`).join("");
  const name = command.operands.find((operand) => operand !== "-") ?? FILE;
  return {
    command: { ...without(command, ...SOURCE), operands: [name] },
    files: { ...files, [name]: text },
  };
}

/** @param {View} view */
const cellsOf = ({ survey }) => (survey?.kind === "garden" ? survey.cells : []);

/**
 * @param {View} view
 * @param {number} row
 * @param {number} column
 */
function hasFlower(view, row, column) {
  if (view.survey) return cellsOf(view)[row]?.[column] === null;
  throw new Error(
    problem("this garden is too large to edit or hide", "clear it, or take a random one"),
  );
}

/**
 * The size of the garden in `view`, or one that a child can search.
 * @param {View} view
 */
const sizeOf = (view) => ({
  rows: cellsOf(view).length || 5,
  columns: cellsOf(view)[0]?.length || 6,
});
