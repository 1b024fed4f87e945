// The document and its edits. Every part of the page changes it here, and watches it.

import { toLine } from "./command.js";
import { call } from "./engine.js";
import { History } from "./history.js";
import { inform, refuse } from "./messages.js";
import { showBusy } from "./stage.js";
import { FIRST, isState } from "./state.js";
import { keep, recall } from "./storage.js";

/**
 * @import { Command } from "./command.js"
 * @import { Failure, View } from "./figure.js"
 * @import { State } from "./state.js"
 *
 * @typedef {Partial<State> & { command?: Command }} Change
 * @typedef {(view: View, state: State) => Change | undefined | Promise<Change | undefined>} Edit
 */

export class Editor {
  history = new History();
  /** The last view that could be drawn, and its state. */
  view;
  shown;
  /** @type {Failure | undefined} Why the present state cannot be. */
  failure;
  /** @type {((editor: Editor) => void)[]} */
  #watchers = [];
  /** @type {Promise<unknown>} */
  #lastTask = Promise.resolve();

  /** Opens the stored document. If it has an error, the picture is the last good one. */
  static async open() {
    let error;
    for (const state of [recall("shown"), FIRST].filter(isState)) {
      const view = await look(state);
      if (!("error" in view)) return new Editor(view, state);
      error = view.error;
    }
    throw new Error(error);
  }

  /**
   * @param {View} view
   * @param {State} shown
   */
  constructor(view, shown) {
    this.view = view;
    this.shown = shown;
  }

  /** @param {(editor: Editor) => void} watcher Is called after each change. */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /**
   * Takes what was typed, whether it can be drawn or not.
   * @param {Partial<State>} change
   * @param {string} [field]
   */
  type(change, field) {
    this.history.push({ ...this.history.present, asked: [], ...change }, field);
    return this.redraw();
  }

  /** Draws the present state, unless a later key has already replaced it. */
  redraw() {
    const state = this.history.present;
    return this.#inTurn(async () => {
      if (state === this.history.present) this.#show(await look(state), state);
    });
  }

  /**
   * Makes an edit if its result can be drawn, and otherwise says why not. A throw refuses it too.
   * @param {Edit} edit
   * @param {string} [field] Where it was typed, if it was.
   * @returns {Promise<boolean>}
   */
  attempt(edit, field) {
    return this.#inTurn(async () => {
      const { command, ...change } = (await edit(this.view, this.history.present)) ?? {};
      if (command) change.line = toLine(command);
      if (Object.keys(change).length === 0) return;
      const state = { ...this.history.present, ...change };
      const view = await look(state);
      if ("error" in view) throw new Error(view.error);
      if (this.failure && change.line)
        inform("That replaced the command with the error. Undo brings it back.");
      this.history.push(state, field);
      this.#show(view, state);
    });
  }

  /** What to add when something is taken away that is older than what was typed. */
  get caveat() {
    return this.failure ? " This is the last version without an error." : "";
  }

  /** @param {"undo" | "redo"} direction */
  step(direction) {
    return this.#inTurn(async () => {
      this.history[direction]();
      const state = this.history.present;
      this.#show(await look(state), state);
    });
  }

  /**
   * @param {View | Failure} view
   * @param {State} state
   */
  #show(view, state) {
    this.failure = "error" in view ? view : undefined;
    if (!("error" in view)) [this.view, this.shown] = [view, state];
    this.#watchers.forEach((watcher) => watcher(this));
    keep("shown", this.shown);
  }

  /**
   * Each task waits for the one before, so that quick clicks build on each other.
   * @param {() => Promise<void>} task
   */
  #inTurn(task) {
    const outcome = this.#lastTask.then(task).then(
      () => true,
      (error) => {
        refuse(error.message);
        return false;
      },
    );
    showBusy(true);
    outcome.then(() => showBusy(this.#lastTask !== outcome));
    this.#lastTask = outcome;
    return outcome;
  }
}

/**
 * @param {State} state
 * @returns {Promise<View | Failure>}
 */
const look = (state) => call("look", state).catch((error) => ({ error: error.message }));
