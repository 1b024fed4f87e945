// The present state, and those that undo and redo lead to.

import { boardsOf, FIRST, isState, merged } from "./state.js";
import { keep, recall } from "./storage.js";

/** @import { State } from "./state.js" */

/** How much of the past is kept: steps, and characters, of which a browser stores 5 million. */
const MOST_STEPS = 200;
const MOST_STORED = 500_000;

/** A longer pause in typing begins a new step. */
const PAUSE_MS = 1500;

export class History {
  present = FIRST;
  /** @type {State[]} */
  past = [];
  /** @type {State[]} */
  future = [];
  /** Whether a reload would bring the present back. */
  isKept = true;
  /** @type {{ field: string, at: number } | undefined} */
  #typing;

  constructor() {
    const [present, past] = [recall("present"), recall("past")];
    if (isState(present)) this.present = present;
    this.present = { ...this.present, files: merged(storedBoards(), this.present.files) };
    if (Array.isArray(past)) this.past = past.filter(isState);
  }

  /**
   * @param {State} state
   * @param {string} [field] Where it was typed. A run of keys in one field is one step.
   */
  push(state, field) {
    if (JSON.stringify(state) === JSON.stringify(this.present)) return;
    const at = performance.now();
    const goesOn = field && this.#typing?.field === field && at - this.#typing.at < PAUSE_MS;
    this.future = [];
    this.#go(state, goesOn ? this.past : [...this.past, this.present]);
    this.#typing = field ? { field, at } : undefined;
  }

  undo() {
    const state = this.past.at(-1);
    if (!state) return;
    this.future.push(this.present);
    this.#go(state, this.past.slice(0, -1));
  }

  redo() {
    const state = this.future.pop();
    if (state) this.#go(state, [...this.past, this.present]);
  }

  /**
   * @param {State} present
   * @param {State[]} past
   */
  #go(present, past) {
    if (past !== this.past) {
      this.past = past.slice(-MOST_STEPS);
      // Storing it is slow and not urgent, so it waits until the page is drawn.
      setTimeout(() => this.#keepPast(), 200);
    }
    const edited = boardsOf(present.files).filter(
      ([name, text]) => text !== this.present.files[name],
    );
    if (edited.length > 0) keep("boards", { ...storedBoards(), ...Object.fromEntries(edited) });
    this.present = present;
    this.#typing = undefined;
    this.isKept = keep("present", present);
  }

  #keepPast() {
    let size = 0;
    const tooOld = this.past.findLastIndex(
      (state) => (size += JSON.stringify(state).length) > MOST_STORED,
    );
    keep("past", this.past.slice(tooOld + 1));
  }
}

/** The board files of all tabs, each as it was last edited. */
function storedBoards() {
  const state = { ...FIRST, files: recall("boards", true) };
  return isState(state) ? state.files : {};
}
