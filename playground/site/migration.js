// Takes over the work that was stored as one document with its history, under the keys `present`,
// `shown`, `past` and `boards`. Those keys are left as they are, and an old tab may go on writing them.

import { bare, toLine, valueOf } from "./command.js";
import { call } from "./engine.js";
import { addBoardFile, addWork, allWorks, boardFiles, saveWork } from "./library.js";
import { digest, FIRST, hasSameContent, isState, KINDS, stateOf } from "./state.js";
import { sharedStore, tabStore } from "./storage.js";

/** @import { Files, State } from "./state.js" */

/** @param {State} state */
const kindOf = ({ line }) => KINDS[/draw|flowers|hunt/.exec(line)?.[0] ?? ""] ?? "figure";

/** @type {(files: Files, isWanted: (name: string) => boolean) => Files} */
const only = (files, isWanted) =>
  Object.fromEntries(Object.entries(files).filter(([name]) => isWanted(name)));

/** @param {string} name */
const isBoardFile = (name) => name.endsWith(".toml");

/** @type {Set<string>} The marks of what has been taken over, until all of it is stored. */
const taken = new Set();

/** Whether `value` is new, which it is only once. What is then deleted or changed does not come back. */
function isNew(/** @type {unknown} */ value) {
  const key = `taken:${digest(value)}`;
  const isTaken = taken.has(key) || sharedStore.get(key);
  taken.add(key);
  return !isTaken;
}

/** @type {(file: [name: string, text: string]) => string} */
const addOwnBoardFile = ([name, text]) => addBoardFile(name, text, { mayBeMissed: true });

export async function migrate() {
  // A tab's own document comes last, so that the tab goes on with it.
  for (const store of [sharedStore, tabStore]) {
    const [present, past, shown, boards] = ["present", "past", "shown", "boards"].map((key) =>
      store.get(key),
    );
    if (!isState(present) || store.get("migrated") === digest([present, past, boards])) continue;
    const isFirstTime = !store.get("migrated");
    const id = await takeOver(
      present,
      Array.isArray(past) ? past.filter(isState) : [],
      isState(shown) ? shown : undefined,
    );
    if (id && isFirstTime) tabStore.set("open", id);
    const stored = { ...FIRST.figure, files: boards };
    Object.entries(isState(stored) ? stored.files : {})
      .filter(isNew)
      .forEach(addOwnBoardFile);
    // With full storage, the next visit has to take it over again.
    if (!sharedStore.isAllSaved) continue;
    taken.forEach((key) => sharedStore.set(key, true));
    store.set("migrated", digest([present, past, boards]));
  }
}

/**
 * Keeps the present and each work that gave way to another, with their pasts for Undo, and each file
 * that none of those reads. Returns the id of the present.
 * @param {State} present
 * @param {State[]} past
 * @param {State | undefined} lastGood
 */
async function takeOver(present, past, lastGood) {
  const names = Object.entries(only(present.files, isBoardFile)).map((file) => [
    file[0],
    isNew(file) ? addOwnBoardFile(file) : (nameOfBoard(file[1]) ?? file[0]),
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
    const known = allWorks().find((work) => hasSameContent(work.state, converted(state)));
    return isNew(state) && !known ? addWork(kind, `Earlier ${kind}`, converted(state)) : known;
  };

  const states = [...past, present];
  const works = await lastVersions(states);
  (await unreadFiles(present, works)).forEach(keep);
  let ofPresent;
  for (const state of new Set([...works, present])) {
    const work = keep(state);
    if (!work) continue;
    const before = states
      .slice(0, states.indexOf(state))
      .filter((old) => kindOf(old) === work.kind);
    // What is older belongs to the work before.
    const start = state === present ? 0 : 1 + before.findLastIndex((old) => works.includes(old));
    sharedStore.set(`past:${work.id}`, before.slice(start).map(converted));
    if (state === present) ofPresent = saveWork({ ...work, lastGood });
  }
  return ofPresent?.id;
}

/** @param {string} text */
const nameOfBoard = (text) => Object.entries(boardFiles()).find(([, own]) => own === text)?.[0];

/**
 * Of `states`, those that can be drawn and that no later one carries on.
 * @param {State[]} states
 */
async function lastVersions(states) {
  /** @type {Map<string, State>} For each board, for gardens and for hunts, the state that came next. */
  const next = new Map();
  const last = [];
  for (const state of states.toReversed()) {
    const view = await call("look", await call("upgradeWhole", state));
    if ("error" in view) continue;
    const subject = `${view.command.name} ${valueOf(view.command, "--board")}`;
    const later = next.get(subject);
    if (!later || !carriesOn(later, state)) last.unshift(state);
    next.set(subject, state);
  }
  return last;
}

/**
 * One edit takes away one word or two. Clearing, a link or an example takes away more.
 * @param {State} later
 * @param {State} earlier
 */
function carriesOn(later, earlier) {
  /** @param {State} state */
  const wordsOf = ({ line, files }) => {
    const read = Object.entries(files).filter(
      ([name]) => line.includes(name) && !isBoardFile(name),
    );
    return [line, ...read.map(([, text]) => text)].join(" ").split(/[\s,]+/);
  };
  const kept = new Set(wordsOf(later));
  return wordsOf(earlier).filter((word) => !kept.has(word)).length <= 2;
}

/**
 * A work for each garden or log of `present` that none of `works` reads.
 * @param {State} present
 * @param {State[]} works
 */
async function unreadFiles(present, works) {
  const found = [];
  for (const [name, text] of Object.entries(only(present.files, (name) => !isBoardFile(name)))) {
    const reads = (/** @type {State} */ work) =>
      work.line.includes(name) && work.files[name] === text;
    if ([present, ...works].some(reads)) continue;
    const file = await call("readFile", name, text, bare("flowers"), present.files).catch(
      () => undefined,
    );
    if (file) found.push({ ...stateOf(toLine(file.command)), files: file.files });
  }
  return found;
}
