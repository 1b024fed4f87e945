// Takes over the work that was stored as one document with its history, under the keys `present`,
// `shown`, `past` and `boards`. Those keys are left as they are.

import { valueOf } from "./command.js";
import { call } from "./engine.js";
import { addBoardFile, addWork, allWorks, saveWork } from "./library.js";
import { FIRST, isSame, isState, KINDS } from "./state.js";
import { sharedStore, tabStore } from "./storage.js";

/** @import { Files, State } from "./state.js" */

/** @param {State} state */
const kindOf = ({ line }) => KINDS[/draw|flowers|hunt/.exec(line)?.[0] ?? ""] ?? "figure";

/** @type {(files: Files, isWanted: (name: string) => boolean) => Files} */
const only = (files, isWanted) =>
  Object.fromEntries(Object.entries(files).filter(([name]) => isWanted(name)));

/** @param {string} name */
const isBoardFile = (name) => name.endsWith(".toml");

export async function migrate() {
  // A tab's own document comes last, so that the tab goes on with it.
  for (const store of [sharedStore, tabStore]) {
    const present = store.get("present");
    if (!isState(present) || store.get("migrated")) continue;
    const [past, shown] = [store.get("past"), store.get("shown")];
    const boards = { ...FIRST.figure, files: store.get("boards") };
    await takeOver(
      present,
      Array.isArray(past) ? past.filter(isState) : [],
      isState(shown) ? shown : undefined,
    );
    Object.entries(isState(boards) ? boards.files : {}).forEach((file) => addBoardFile(...file));
    store.set("migrated", true);
  }
}

/**
 * Keeps the present, and of the past the last figure on each board, the last garden and the last hunt.
 * @param {State} present
 * @param {State[]} past
 * @param {State | undefined} lastGood
 */
async function takeOver(present, past, lastGood) {
  const names = Object.entries(only(present.files, isBoardFile)).map(([name, text]) => [
    name,
    addBoardFile(name, text),
  ]);
  /** @param {State} state */
  const converted = (state) => ({
    ...state,
    line: names.reduce((line, [old = "", name = ""]) => line.replaceAll(old, name), state.line),
    files: only(state.files, (name) => !isBoardFile(name)),
  });
  /** @param {State} state */
  const keep = (state) => {
    const kind = kindOf(state);
    return (
      allWorks().find((work) => isSame(work.state, converted(state))) ??
      addWork(kind, `Earlier ${kind}`, converted(state))
    );
  };

  /** @type {Map<string, State>} */
  const latest = new Map();
  for (const state of [present, ...past.toReversed()]) {
    const command = await call("parse", state.line);
    const subject = `${command?.name} ${command && valueOf(command, "--board")}`;
    if (!latest.has(subject) && !("error" in (await call("look", state))))
      latest.set(subject, state);
  }
  [...latest.values()].reverse().forEach(keep);

  const { id, kind } = saveWork({ ...keep(present), lastGood });
  tabStore.set(`past:${id}`, past.filter((state) => kindOf(state) === kind).map(converted));
  tabStore.set("open", id);
}
