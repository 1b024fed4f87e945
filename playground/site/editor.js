// The work that is open, and its edits. Every part of the page changes it here, and watches it.

import { bare, namedFiles, replacing, toLine, valueOf } from "./command.js";
import { call } from "./engine.js";
import { inPresentFormat } from "./formats.js";
import { History } from "./history.js";
import { addWork, boardFiles, findWork, presentName, saveBoardFile, saveWork } from "./library.js";
import { problem } from "./limits.js";
import { inform, refuse } from "./messages.js";
import { showBusy } from "./stage.js";
import { digest, FORMAT, isSame, KINDS } from "./state.js";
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
  /** The last view of this work that could be drawn, or an empty one, and its state with its files. */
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
    const { view, shown } = await lastGoodView(work);
    return new Editor(work, view, shown);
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

  /** Whether there is nothing to take away, since the work has an error and no earlier picture. */
  get isBlank() {
    return this.failure !== undefined && !this.view.stage;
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
      const { view, shown } = await lastGoodView(work);
      this.work = work;
      this.history = new History(work);
      this.view = view;
      this.shown = shown;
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
   * Takes what was typed into a board file, as a step that can be undone.
   * @param {string} name
   * @param {string} text
   */
  typeBoard(name, text) {
    const before = this.state.files[name] ?? "";
    this.history.push(this.history.present, "board", { name, before, after: digest(text) });
    saveBoardFile(name, text);
    return this.redraw(this.view.step);
  }

  /**
   * Draws the present state, unless a later key has already asked for that again.
   * @param {number} [step] The step of a game to show, if not its last.
   */
  redraw(step) {
    const request = ++this.#redraws;
    return this.#inTurn(async () => {
      if (request === this.#redraws) await this.#draw(step);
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
      if (this.failure) {
        throw new Error(
          problem("this cannot be changed while it has an error", "correct that, or press Undo"),
        );
      }
      const change = await edit(this.view, this.state);
      if (!change) return;
      const state = changed(this.history.present, change);
      const step = "step" in change ? change.step : this.view.step;
      const view = await look(withBoards(state), step);
      if ("error" in view) throw new Error(view.error);
      if (change.news) inform(change.news);
      this.history.push(state, field);
      this.#show(view);
    });
  }

  /** @param {"undo" | "redo"} direction */
  travel(direction) {
    return this.#inTurn(async () => {
      this.history[direction]();
      this.history.present = await withPresentBoardName(this.history.present);
      await this.#draw(this.view.step);
    });
  }

  /** Catches up with what the list of works has stored. */
  refresh() {
    return this.#inTurn(async () => {
      await this.#takeStored();
      await this.#draw(this.view.step);
    });
  }

  /** Shows what another tab has stored. It stores nothing, since that tab may be ahead again. */
  follow() {
    return this.#inTurn(async () => {
      await this.#takeStored();
      await this.#upgrade();
      const { present } = this.history;
      const view = await look(this.state, this.view.step);
      const isOtherKind = !("error" in view) && KINDS[view.command.name] !== this.work.kind;
      if (present !== this.history.present || isOtherKind) return;
      this.#takeView(view);
      this.#watchers.forEach((watcher) => watcher(this));
    });
  }

  async #takeStored() {
    const own = await withPresentBoardName(this.work.state);
    const stored = findWork(this.work.id) ?? this.work;
    // This tab has stored all its own edits, so it has nothing to lose by following.
    if (stored.kind === "hunt" || isSame(stored.state, own)) {
      this.history.present = stored.state;
    } else if (!isSame(stored.state, this.work.state)) {
      this.history.push(stored.state);
      inform("Another tab has changed this. Undo brings back the version before.");
    }
    this.work = stored;
  }

  /** A stored work, a step of its past or another tab's change may be in an earlier format. */
  async #upgrade() {
    const { present } = this.history;
    const upgraded = await inPresentFormat(present);
    if (present === this.history.present) this.history.present = upgraded;
  }

  /** @param {number} [step] */
  async #draw(step) {
    await this.#upgrade();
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
    this.history.push(withoutBoards(this.shown, this.view));
    this.failure = undefined;
    this.#save();
  }

  /** @param {View | Failure} view That of the present state. */
  #show(view) {
    this.#takeView(view);
    this.#save();
    tabStore.set("open", this.work.id);
    this.#watchers.forEach((watcher) => watcher(this));
  }

  /** @param {View | Failure} view */
  #takeView(view) {
    if ("error" in view) {
      this.failure = view;
    } else {
      this.failure = undefined;
      this.view = view;
      this.shown = this.#stateWithFilesOf(view);
    }
  }

  /**
   * The present state with its own files, and with the board files that `view` reads.
   * @param {View} view
   */
  #stateWithFilesOf(view) {
    const { state } = this;
    const named = Object.values(namedFiles(view.command, state.files));
    const own = this.history.present.files;
    return withFiles(state, (name) => named.includes(name) || Object.hasOwn(own, name));
  }

  #save() {
    const state = this.history.present;
    const lastGood = this.failure && this.view.stage ? this.shown : undefined;
    const isUnchanged = isSame(state, this.work.state);
    // Two tabs may have seen different last pictures, and the first one stands.
    if (isUnchanged && Boolean(lastGood) === Boolean(this.work.lastGood)) return;
    if (
      isUnchanged &&
      (!isSame(findWork(this.work.id)?.state, state) || (this.failure && !lastGood))
    )
      return;
    const stored = findWork(this.work.id) ?? this.work;
    if (!findWork(stored.id)) inform(`“${stored.name}” had been deleted, and is now kept again.`);
    let target = stored;
    // A tab that was asleep has missed the news of a change.
    if (!isSame(stored.state, this.work.state)) {
      target = addWork(stored.kind, stored.name, state);
      tellOfCopy(stored, target);
    }
    const { id, kind, name } = target;
    this.work = saveWork({
      id,
      kind,
      name,
      state,
      lastGood,
      changed: isUnchanged ? stored.changed : Date.now(),
    });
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
function changed(state, change) {
  return {
    line: change.command ? toLine(change.command) : (change.line ?? state.line),
    files: { ...state.files, ...change.files },
    asked: change.asked ?? state.asked,
    // What is `undefined` is not stored.
    hasGivenUp: (change.hasGivenUp ?? state.hasGivenUp) || undefined,
    columns: (change.columns ?? state.columns) || undefined,
    format: FORMAT,
  };
}

/**
 * @param {Work} original
 * @param {Work} copy
 */
function tellOfCopy(original, copy) {
  inform(`Another tab has changed “${original.name}”. This tab's version is now “${copy.name}”.`);
}

/**
 * `state` with the stored board files, which are the only true ones.
 * @param {State} state
 */
const withBoards = (state) => ({ ...state, files: { ...state.files, ...boardFiles() } });

/**
 * @param {State} state
 * @param {View} view That of `state`.
 */
function withoutBoards(state, { command }) {
  const boards = [...Object.keys(boardFiles()), valueOf(command, "--board")];
  return withFiles(state, (name) => !boards.includes(name));
}

/**
 * `state` with the name that its board file has now.
 * @param {State} state
 */
async function withPresentBoardName(state) {
  const command = await call("parse", state.line);
  const name = command && valueOf(command, "--board");
  if (!name || presentName(name) === name) return state;
  return { ...state, line: toLine(replacing(command, "--board", presentName(name))) };
}

/**
 * @param {State} state
 * @param {(name: string) => boolean} isKept
 */
function withFiles(state, isKept) {
  const kept = Object.entries(state.files).filter(([name]) => isKept(name));
  return { ...state, files: Object.fromEntries(kept) };
}

/**
 * The view of `work`. If that has an error, it is its own last view, or else one without a picture.
 * @param {Work} work
 * @returns {Promise<{ view: View, shown: State }>}
 */
async function lastGoodView({ kind, state, lastGood }) {
  const present = withBoards(await inPresentFormat(state));
  const board = valueOf((await call("parse", state.line)) ?? bare("draw"), "--board") ?? "";
  // A last view that never had the missing board file is that of some other figure.
  const lacksBoard =
    board.includes(".") && !Object.hasOwn({ ...present.files, ...lastGood?.files }, board);
  const earlier = lastGood && !lacksBoard ? [await inPresentFormat(lastGood)] : [];
  for (const candidate of [
    present,
    ...earlier.map((old) => ({ ...old, files: { ...boardFiles(), ...old.files } })),
  ]) {
    const view = await look(candidate);
    if (!("error" in view) && KINDS[view.command.name] === kind) return { view, shown: candidate };
  }
  const command = bare(Object.keys(KINDS).find((name) => KINDS[name] === kind) ?? "draw");
  const view = { command, picture: "", stage: "", text: "", notes: "", survey: null };
  return { view, shown: present };
}

/**
 * @param {State} state
 * @param {number} [step]
 * @returns {Promise<View | Failure>}
 */
const look = (state, step) =>
  call("look", state, step).catch((error) => ({ error: error.message }));
