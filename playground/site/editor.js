// The work that is open, and its edits. Every part of the page changes it here, and watches it.

import { namedFiles, toLine } from "./command.js";
import { call } from "./engine.js";
import { History } from "./history.js";
import { addWork, boardFiles, findWork, saveWork } from "./library.js";
import { inform, refuse } from "./messages.js";
import { showBusy } from "./stage.js";
import { FIRST, isSame, KINDS } from "./state.js";
import { tabStore } from "./storage.js";

/**
 * @import { Command } from "./command.js"
 * @import { Work } from "./library.js"
 * @import { State } from "./state.js"
 * @import { Failure, View } from "./view.js"
 *
 * @typedef {object} ChangeDetails
 * @property {Command} [command] Replaces the line.
 * @property {number} [step] The step to select afterwards.
 * @property {string} [news] What to tell the user of it.
 *
 * @typedef {Partial<State> & ChangeDetails} Change Its `files` replace only those of the same names.
 * @typedef {(view: View, state: State) => Change | undefined | Promise<Change | undefined>} Edit
 */

export class Editor {
  work;
  history;
  /** The last view that could be drawn, and its state with the files that it reads. */
  view;
  shown;
  /** @type {Failure | undefined} Why the present state cannot be drawn. */
  failure;
  /** @type {((editor: Editor) => void)[]} */
  #watchers = [];
  /** @type {Promise<unknown>} */
  #lastTask = Promise.resolve();
  #redraws = 0;

  /** @param {Work} work */
  static async start(work) {
    return new Editor(work, ...(await lastGoodView(work)));
  }

  /**
   * @param {Work} work
   * @param {View} view
   * @param {State} shown
   */
  constructor(work, view, shown) {
    this.work = work;
    this.history = new History(work);
    this.view = view;
    this.shown = shown;
  }

  /** The present state, with every board file among its files. */
  get state() {
    return withBoards(this.history.present);
  }

  /** What to add when something is taken away that is older than what was typed. */
  get caveat() {
    return this.failure ? " This is the last version without an error." : "";
  }

  /** @param {(editor: Editor) => void} watcher Is called after each change. */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /** @param {Work | (() => Promise<Work | undefined>)} find The work, or how to find or make it. */
  open(find) {
    return this.#inTurn(async () => {
      const work = typeof find === "function" ? await find() : find;
      if (!work) return;
      const [view, shown] = await lastGoodView(work);
      [this.work, this.history, this.view, this.shown] = [work, new History(work), view, shown];
      await this.#draw();
    });
  }

  /**
   * Takes what was typed, whether it can be drawn or not.
   * @param {Change} change
   * @param {string} [field]
   */
  type(change, field) {
    this.history.push(changed(this.history.present, change), field);
    this.#save();
    return this.redraw();
  }

  /**
   * Draws the present state, unless a later key has already asked for that again.
   * @param {number} [step] The step of a game to show, if not its last.
   */
  redraw(step) {
    const request = ++this.#redraws;
    return this.#inTurn(async () => (request === this.#redraws ? this.#draw(step) : undefined));
  }

  /**
   * Makes an edit if its result can be drawn, and otherwise says why not. A throw refuses it too.
   * @param {Edit} edit
   * @param {string} [field] Where it was typed, if it was.
   * @returns {Promise<boolean>}
   */
  attempt(edit, field) {
    return this.#inTurn(async () => {
      const change = await edit(
        this.view,
        this.failure
          ? { ...this.shown, files: { ...this.shown.files, ...boardFiles() } }
          : this.state,
      );
      if (!change) return;
      const state = changed(
        this.failure ? withoutBoards(this.shown) : this.history.present,
        change,
      );
      const view = await look(withBoards(state), "step" in change ? change.step : this.view.step);
      if ("error" in view) throw new Error(view.error);
      const news = this.failure
        ? "That replaced the version with the error. Undo brings it back."
        : change.news;
      if (news) inform(news);
      this.history.push(state, field);
      this.#show(view);
    });
  }

  /** @param {"undo" | "redo"} direction */
  travel(direction) {
    return this.#inTurn(() => {
      this.history[direction]();
      return this.#draw();
    });
  }

  /** Catches up with what another tab, or the list of works, has stored. */
  refresh() {
    return this.#inTurn(async () => {
      const stored = findWork(this.work.id) ?? this.work;
      if (stored.kind === "hunt" || isSame(stored.state, this.work.state)) {
        this.work = stored;
        this.history.present = stored.state;
      } else {
        this.work = addWork(stored.kind, stored.name, this.history.present);
        inform(
          `Another tab has changed “${stored.name}”. This tab's version is now “${this.work.name}”.`,
        );
      }
      await this.#draw(this.view.step);
    });
  }

  /** @param {number} [step] */
  async #draw(step) {
    const { present } = this.history;
    const view = await look(this.state, step);
    if (present !== this.history.present) return;
    const kind = "error" in view ? undefined : KINDS[view.command.name];
    if (kind === "hunt" && this.work.kind !== kind) {
      return this.#show({ command: view.command, error: "", isHunt: true });
    }
    if (kind && kind !== this.work.kind) {
      this.restoreLastGood();
      this.work = addWork(kind, `Typed ${kind}`, present);
      this.history = new History(this.work);
    }
    this.#show(view);
  }

  /** Takes back what was typed since the last view, because that goes on as a work of its own. */
  restoreLastGood() {
    this.history.push(withoutBoards(this.shown));
    this.failure = undefined;
    this.#save();
  }

  /** @param {View | Failure} view That of the present state. */
  #show(view) {
    this.failure = "error" in view ? view : undefined;
    if (!("error" in view)) {
      const { state } = this;
      const named = Object.values(namedFiles(view.command, state.files));
      const isKept = (/** @type {string} */ name) =>
        named.includes(name) || Object.hasOwn(this.history.present.files, name);
      this.view = view;
      this.shown = {
        ...state,
        files: Object.fromEntries(Object.entries(state.files).filter(([name]) => isKept(name))),
      };
    }
    this.#save();
    tabStore.set("open", this.work.id);
    this.#watchers.forEach((watcher) => watcher(this));
  }

  #save() {
    const [state, lastGood] = [this.history.present, this.failure && this.shown];
    if (isSame([state, lastGood], [this.work.state, this.work.lastGood])) return;
    // A tab that was asleep has missed the news of a change.
    const stored = findWork(this.work.id) ?? this.work;
    const { id, kind, name } = isSame(stored.state, this.work.state)
      ? stored
      : addWork(stored.kind, stored.name, state);
    if (id !== this.work.id)
      inform(`Another tab has changed “${stored.name}”. This tab's version is now “${name}”.`);
    this.work = saveWork({ id, kind, name, state, lastGood, changed: Date.now() });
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
 * @param {Change} change
 * @returns {State}
 */
function changed(state, { command, line, files, asked, hasGivenUp, rolls }) {
  return {
    line: command ? toLine(command) : (line ?? state.line),
    files: { ...state.files, ...files },
    asked: asked ?? state.asked,
    hasGivenUp: (hasGivenUp ?? state.hasGivenUp) || undefined,
    rolls: (rolls ?? state.rolls)?.length ? (rolls ?? state.rolls) : undefined,
  };
}

/** @param {State} state */
const withBoards = (state) => ({ ...state, files: { ...boardFiles(), ...state.files } });

/** @param {State} state */
function withoutBoards(state) {
  const boards = boardFiles();
  return {
    ...state,
    files: Object.fromEntries(
      Object.entries(state.files).filter(([name]) => !Object.hasOwn(boards, name)),
    ),
  };
}

/**
 * The view of `work` or, if it has an error, the best that can stand in for it.
 * @param {Work} work
 * @returns {Promise<[View, State]>}
 */
async function lastGoodView({ kind, state, lastGood }) {
  let error;
  for (const candidate of [withBoards(state), lastGood ?? FIRST[kind], FIRST[kind]]) {
    const view = await look(candidate);
    if ("error" in view) error = view.error;
    else if (KINDS[view.command.name] === kind) return [view, candidate];
  }
  throw new Error(error);
}

/**
 * @param {State} state
 * @param {number} [step]
 * @returns {Promise<View | Failure>}
 */
const look = (state, step) =>
  call("look", state, step).catch((error) => ({ error: error.message }));
