// Stored states of an earlier format, which are upgraded when they are opened.

import { call } from "./engine.js";
import { addBoardFile, boardFiles } from "./library.js";
import { FORMAT } from "./state.js";

/** @import { State } from "./state.js" */

/**
 * `stored` in the present format. Any board file that it now needs is added to the user's.
 * @param {State} stored
 * @returns {Promise<State>}
 */
export async function inPresentFormat(stored) {
  if (stored.format === FORMAT) return stored;
  const { state, variant } = await call("upgrade", stored, boardFiles());
  if (!variant) return state;
  return { ...state, line: state.line.replace(variant[0], addBoardFile(...variant)) };
}
