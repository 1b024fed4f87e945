// All that a figure or a hunt is made from.

/**
 * @typedef {object} State
 * @property {string} line The command line, as it was typed.
 * @property {Record<string, string>} files The files that it can read, by name.
 * @property {[number, number][]} asked The rows and columns that a hunt was asked, from 1.
 */

/** @type {State} */
export const FIRST = {
  line: "boardwright draw yellow:31 green:37 red:52 --move 31+4",
  files: {},
  asked: [],
};

/**
 * Whether something from storage or a link is a state.
 * @param {unknown} value
 * @returns {value is State}
 */
export function isState(value) {
  const { line, files, asked } = Object(value);
  /** @param {unknown} cell */
  const isCell = (cell) => Array.isArray(cell) && cell.length === 2 && cell.every(Number.isInteger);
  return (
    typeof line === "string" &&
    files instanceof Object &&
    !Array.isArray(files) &&
    Object.values(files).every((text) => typeof text === "string") &&
    Array.isArray(asked) &&
    asked.every(isCell)
  );
}

/**
 * A name for a file with `text`, like `name`, that costs no other file its place.
 * @param {State["files"]} files
 * @param {string} name
 * @param {string} text
 */
export function freeName(files, name, text) {
  let free = name;
  for (let copy = 2; Object.hasOwn(files, free) && files[free] !== text; copy++) {
    free = name.replace(/(\.[^.]*)?$/, `-${copy}$1`);
  }
  return free;
}

/** @param {State["files"]} files */
export const boardsOf = (files) => Object.entries(files).filter(([name]) => name.endsWith(".toml"));

/**
 * `files` with `newcomers`. A board file that is in their way gets another name.
 * @param {State["files"]} files
 * @param {State["files"]} newcomers
 */
export function merged(files, newcomers) {
  const all = { ...files, ...newcomers };
  return boardsOf(files).reduce(
    (all, [name, text]) => ({ ...all, [freeName(all, name, text)]: text }),
    all,
  );
}
