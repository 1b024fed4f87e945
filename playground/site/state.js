// All that a figure, a garden or a hunt is made from, apart from board files.

/**
 * @typedef {Record<string, string>} Files Texts by their names.
 * @typedef {"figure" | "garden" | "hunt"} Kind
 *
 * @typedef {object} State
 * @property {string} line The command line, as it was typed.
 * @property {Files} files Its log or its garden. In a link, also its board file.
 * @property {[number, number][]} asked The rows and columns that a hunt was asked, from 1.
 * @property {boolean} [hasGivenUp] Whether a hunt has ended with eggs left.
 * @property {number} [format] Without one it is in format 1, which `upgrade.js` reads.
 * @property {[move: string, roll: string][]} [rolls] Only in format 1: the roll of each `--move`.
 * @property {string} [columns] Those of the panels, while the figure has another layout.
 */

/** That of stored states and of links. */
export const FORMAT = 2;

/** @type {Record<string, Kind | undefined>} What each command makes. */
export const KINDS = { draw: "figure", flowers: "garden", hunt: "hunt" };

/**
 * @param {string} line
 * @returns {State}
 */
export const stateOf = (line) => ({ line, files: {}, asked: [], format: FORMAT });

/** @type {Record<Kind, State>} What a new user sees first. */
export const FIRST = {
  figure: stateOf("boardwright draw yellow:31 green:37 red:52 --move yellow:31+4"),
  garden: stateOf("boardwright flowers --random 5x6 --flowers 5 --seed 1"),
  hunt: stateOf("boardwright hunt --random 5x6 --eggs 5 --seed 1"),
};

/** @type {(a: unknown, b: unknown) => boolean} */
export const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @type {(a: State, b: State) => boolean} Whether they differ in nothing but their formats. */
export const hasSameContent = (a, b) =>
  isSame({ ...a, format: undefined }, { ...b, format: undefined });

/**
 * A number that tells one value from another.
 * @param {unknown} value
 */
export const digest = (value) =>
  [...JSON.stringify(value)].reduce((sum, c) => (sum * 31 + c.charCodeAt(0)) % 2 ** 47, 0);

/**
 * Whether something from storage or a link is a state.
 * @param {unknown} value
 * @returns {value is State}
 */
export function isState(value) {
  const { line, files, asked, rolls = [], columns = "" } = Object(value);
  /** @param {unknown} text */
  const isText = (text) => typeof text === "string";
  /** @type {(list: unknown, isItem: (item: unknown) => boolean) => boolean} */
  const arePairs = (list, isItem) =>
    Array.isArray(list) &&
    list.every((pair) => Array.isArray(pair) && pair.length === 2 && pair.every(isItem));
  return (
    isText(line) &&
    isText(columns) &&
    files instanceof Object &&
    !Array.isArray(files) &&
    Object.values(files).every(isText) &&
    arePairs(asked, Number.isInteger) &&
    arePairs(rolls, isText)
  );
}
