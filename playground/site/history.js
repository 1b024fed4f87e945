// The present state of one work, and those that undo and redo lead to.

import { isSame, isState } from "./state.js";
import { tabStore } from "./storage.js";

/**
 * @import { Work } from "./library.js"
 * @import { State } from "./state.js"
 */

/** How much of the past is kept: steps, and characters, of which a browser stores 5 million. */
const MOST_STEPS = 200;
const MOST_STORED = 200_000;
/** A longer pause in typing begins a new step. */
const PAUSE_MS = 1500;

export class History {
  present;
  /** @type {State[]} */
  past;
  /** @type {State[]} */
  future = [];
  #key;
  /** @type {{ field: string, at: number } | undefined} */
  #typing;

  /** @param {Work} work */
  constructor({ id, state }) {
    this.#key = `past:${id}`;
    const past = tabStore.get(this.#key);
    this.past = Array.isArray(past) ? past.filter(isState) : [];
    this.present = state;
  }

  /**
   * @param {State} state
   * @param {string} [field] Where it was typed. A run of keys in one field is one step.
   */
  push(state, field) {
    if (isSame(state, this.present)) return;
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
