// The user's figures, gardens, hunts and board files. Each has a key of its own in the storage, which
// is read afresh every time, so that one tab never writes back what another has changed.

import { isState } from "./state.js";
import { sharedStore, tabStore } from "./storage.js";

/**
 * @import { Files, Kind, State } from "./state.js"
 *
 * @typedef {object} Work A figure, a garden or a hunt.
 * @property {string} id
 * @property {Kind} kind
 * @property {string} name
 * @property {State} state
 * @property {State} [lastGood] While `state` has an error, the last one without, with all its files.
 * @property {number} changed When it was last changed, in milliseconds since 1970.
 */

/**
 * @param {string} id
 * @returns {Work | undefined}
 */
export function findWork(id) {
  const work = Object(sharedStore.get(`work:${id}`));
  return isState(work.state) ? work : undefined;
}

/** The latest comes first. */
export const allWorks = () =>
  sharedStore
    .keySuffixes("work:")
    .flatMap((id) => findWork(id) ?? [])
    .sort((a, b) => b.changed - a.changed);

/** @param {Work} work */
export function saveWork(work) {
  sharedStore.set(`work:${work.id}`, work);
  return work;
}

/**
 * @param {Kind} kind
 * @param {string} name It gets a number if another has it.
 * @param {State} state
 */
export function addWork(kind, name, state) {
  const [id, works] = [crypto.getRandomValues(new Uint32Array(2)).join("-"), allWorks()];
  const free = firstFree(
    (copy) => (copy === 1 ? name : `${name.replace(/ \(\d+\)$/, "")} (${copy})`),
    (candidate) => works.every((work) => work.name !== candidate),
  );
  return saveWork({
    id,
    kind,
    name: free,
    state,
    changed: Math.max(Date.now(), (works[0]?.changed ?? 0) + 1),
  });
}

/** @param {Work} work */
export function deleteWork({ id }) {
  sharedStore.delete(`work:${id}`);
  for (const store of [tabStore, sharedStore]) store.delete(`past:${id}`);
}

/** @returns {Files} */
export const boardFiles = () =>
  Object.fromEntries(
    sharedStore.keySuffixes("board:").map((name) => [name, `${sharedStore.get(`board:${name}`)}`]),
  );

/** @type {(name: string, text: string) => void} */
export function saveBoardFile(name, text) {
  sharedStore.set(`board:${name}`, text);
  for (const record of ["renamed", "deleted"]) sharedStore.delete(`${record}:${name}`);
}

/**
 * The new name is recorded, for the earlier states of figures that have the old one. Returns false,
 * and changes nothing, if the storage is full.
 * @param {string} name
 * @param {string} newName
 * @param {Work[]} figures Those on this board, with the new name in their commands.
 */
export function renameBoardFile(name, newName, figures) {
  const isRenamed = sharedStore.replace(`board:${name}`, [
    [`board:${newName}`, boardFiles()[name] ?? ""],
    [`renamed:${name}`, newName],
    ...figures.map((work) => /** @type {[string, Work]} */ ([`work:${work.id}`, work])),
  ]);
  if (isRenamed) sharedStore.delete(`renamed:${newName}`);
  return isRenamed;
}

/**
 * What the board file that was called `name` is called now.
 * @param {string} name
 * @returns {string}
 */
export function presentName(name) {
  const newName = sharedStore.get(`renamed:${name}`);
  return typeof newName === "string" ? presentName(newName) : name;
}

/**
 * The name is recorded, so that no other file takes its place in the earlier states of figures.
 * @param {string} name
 */
export function deleteBoardFile(name) {
  sharedStore.delete(`board:${name}`);
  sharedStore.set(`deleted:${name}`, true);
}

/**
 * Whether a figure names a board file `name`, or did so before that was deleted.
 * @param {string} name
 */
const isMissed = (name) =>
  Boolean(sharedStore.get(`deleted:${name}`)) ||
  allWorks().some(({ state }) => state.line.split(/[\s='"]/).includes(name));

/**
 * Saves a board file under a name that costs no other its place, and returns that.
 * @param {string} name
 * @param {string} text
 * @param {{ mayBeMissed?: boolean }} [options] Whether it may be the very file that some figures lack.
 */
export function addBoardFile(name, text, { mayBeMissed = false } = {}) {
  const files = boardFiles();
  const free = firstFree(
    (copy) => (copy === 1 ? name : name.replace(/(\.[^.]*)?$/, `-${copy}$1`)),
    // The earlier states of figures still have the name that a file had before.
    (candidate) =>
      Object.hasOwn(files, candidate)
        ? files[candidate] === text
        : !Object.hasOwn(files, presentName(candidate)) && (mayBeMissed || !isMissed(candidate)),
  );
  saveBoardFile(free, text);
  return free;
}

/**
 * Keeps a text of the board file `name` that is about to be replaced, and returns its name.
 * @type {(name: string, text: string) => string}
 */
export const addOtherVersion = (name, text) =>
  addBoardFile(name.replace(/(\.\w+)?$/, "-other$1"), text);

/**
 * @param {(copy: number) => string} nameOf
 * @param {(name: string) => boolean} isFree
 */
function firstFree(nameOf, isFree) {
  let copy = 1;
  while (!isFree(nameOf(copy))) copy++;
  return nameOf(copy);
}
