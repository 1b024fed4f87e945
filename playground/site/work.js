// All that the page can ask of the engine. `worker.js` does it off the page's thread.

import { bare, learnOptions } from "./command.js";
import { run } from "./run.js";
import * as wasm from "./wasm.js";

export { changeLayout, changeStep } from "./edits.js";
export { deleteTurn, findMove, movePiece, placePiece, removePiece } from "./pieces.js";
export { readDiagram, readFile } from "./recognize.js";
export { upgrade, upgradeWhole } from "./upgrade.js";
export { look, parse } from "./view.js";
export { boards, decode } from "./wasm.js";

export async function start() {
  await wasm.default();
  learnOptions(options());
}

/** @returns {import("./command.js").OptionInfo[]} */
export const options = () => JSON.parse(wasm.options());

/** @param {string} name A built-in board. */
export const boardFile = (name) => run(bare("boards", name)).stdout;
