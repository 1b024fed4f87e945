// How far a hunt has got.

/**
 * @import { State } from "./state.js"
 * @import { View } from "./view.js"
 */

/** @param {View} view */
export function cellsOf({ survey }) {
  if (survey?.kind !== "garden") return [];
  return survey.cells.flatMap((counts, row) =>
    counts.map((count, column) => ({ row, column, count, isKnown: survey.open[row]?.[column] })),
  );
}

/** @type {(view: View, state: State) => boolean} */
export const isOver = (view, state) =>
  state.hasGivenUp || cellsOf(view).every(({ count, isKnown }) => count !== null || isKnown);
