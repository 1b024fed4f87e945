// The present state of one work, and those that undo and redo lead to.

import { addOtherVersion, boardFiles, presentName, saveBoardFile } from "./library.js";
import { inform } from "./messages.js";
import { digest, isSame, isState } from "./state.js";
import { sharedStore, tabStore } from "./storage.js";

/**
 * @import { Work } from "./library.js"
 * @import { State } from "./state.js"
 *
 * @typedef {{ name: string, before: string, after: number }} BoardEdit With the digest of the text after it.
 * @typedef {State & { board?: BoardEdit }} Entry With the edit of a board file, if that is what changed.
 */

/** How much of the past is kept: steps, and characters, of which a browser stores 5 million. */
const MOST_STEPS = 200;
const MOST_STORED = 200_000;
/** A longer pause in typing begins a new step. */
const PAUSE_MS = 1500;

export class History {
  present;
  /** @type {Entry[]} */
  past;
  /** @type {Entry[]} */
  future = [];
  #key;
  /** @type {{ field: string, at: number } | undefined} */
  #typing;

  /** @param {Work} work */
  constructor({ id, state }) {
    this.#key = `past:${id}`;
    // The past of a work from an earlier release is there for any tab.
    const past = tabStore.get(this.#key) ?? sharedStore.get(this.#key);
    this.past = Array.isArray(past) ? past.filter(isState) : [];
    this.present = state;
  }

  /**
   * @param {State} state
   * @param {string} [field] Where it was typed. A run of keys in one field is one step.
   * @param {BoardEdit} [board] What this step did to a board file.
   */
  push(state, field, board) {
    if (isSame(state, this.present) && !board) return;
    const at = performance.now();
    const goesOn = field && this.#typing?.field === field && at - this.#typing.at < PAUSE_MS;
    this.future = [];
    const last = this.past.at(-1);
    if (!goesOn) {
      this.#go(state, [...this.past, { ...this.present, board }]);
    } else if (board && last?.board) {
      const longer = { ...last, board: { ...last.board, after: board.after } };
      this.#go(state, this.past.with(-1, longer));
    } else {
      this.#go(state, this.past);
    }
    this.#typing = field ? { field, at } : undefined;
  }

  undo() {
    const entry = this.past.at(-1);
    if (!entry) return;
    const { board, ...state } = entry;
    this.future.push({ ...this.present, board: restore(board) });
    this.#go(state, this.past.slice(0, -1));
  }

  redo() {
    const entry = this.future.pop();
    if (!entry) return;
    const { board, ...state } = entry;
    this.#go(state, [...this.past, { ...this.present, board: restore(board) }]);
  }

  /**
   * @param {State} present
   * @param {Entry[]} past
   */
  #go(present, past) {
    if (past !== this.past) {
      this.past = past.slice(-MOST_STEPS);
      let size = 0;
      const tooOld = this.past.findLastIndex(
        (state) => (size += JSON.stringify(state).length) > MOST_STORED,
      );
      tabStore.set(this.#key, this.past.slice(tooOld + 1));
    }
    this.present = present;
    this.#typing = undefined;
  }
}

/**
 * Takes back an edit of a board file, unless the file has been deleted, and returns that as an edit.
 * @param {BoardEdit | undefined} edit
 * @returns {BoardEdit | undefined}
 */
function restore(edit) {
  if (!edit) return undefined;
  const name = presentName(edit.name);
  const text = boardFiles()[name];
  if (text === undefined) return undefined;
  if (digest(text) !== edit.after) {
    const copy = addOtherVersion(name, text);
    inform(`${name} has been changed elsewhere since. That version is now ${copy}.`);
  }
  saveBoardFile(name, edit.before);
  return { name, before: text, after: digest(edit.before) };
}
