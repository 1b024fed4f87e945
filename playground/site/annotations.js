// What pointing does to the marks, labels, arrows, values and routes of a command.

import { adding, replacing, valueOf, valuesOf, without } from "./command.js";
import { withLabel } from "./labels.js";
import { problem } from "./limits.js";
import { isSquare, spell } from "./places.js";

/**
 * @import { Command, Option } from "./command.js"
 * @import { Place } from "./places.js"
 */

/**
 * Marks a place in the colour of `player`, or unmarks it. The squares of one colour share an option.
 * @param {Command} command
 * @param {Place} place
 * @param {string | null} player
 */
export function toggleMark(command, place, player) {
  if (!isSquare(place)) return toggle(command, "--mark", spell(place));
  const marks = command.options.flatMap((option) => {
    const [, owner = "", list] = /^([^:]+:)?([\d,-]+)$/.exec(option.value ?? "") ?? [];
    return option.name === "--mark" && list ? { option, owner, items: list.split(",") } : [];
  });
  /** @type {(option: Option, owner: string, items: string[]) => Command} */
  const withItems = (option, owner, items) => ({
    ...command,
    options: command.options.flatMap((other) =>
      other !== option ? other : items.length > 0 ? { ...option, value: owner + items.join() } : [],
    ),
  });

  for (const { option, owner, items } of marks) {
    const rest = items.flatMap((item) => lessSquare(item, place.spot));
    if (rest.join() !== items.join()) return withItems(option, owner, rest);
  }
  const own = marks.findLast(({ owner }) => owner === (player === null ? "" : `${player}:`));
  return own
    ? withItems(own.option, own.owner, [...own.items, place.spot])
    : adding(command, "--mark", spell({ ...place, player }));
}

/**
 * Writes on a place. No text, or the text that is there, takes the label away.
 * @param {Command} command
 * @param {Place} place
 * @param {string} text
 */
export function toggleLabel(command, place, text) {
  const prefix = `${spell(place)}=`;
  const old = command.options.find(
    ({ name, value }) => name === "--label" && value?.startsWith(prefix),
  );
  const rest = { ...command, options: command.options.filter((option) => option !== old) };
  if (old && (!text || old.value === withLabel(spell(place), text))) return rest;
  if (!text)
    throw new Error(problem("the label has no text", "type one into the box above the board"));
  return adding(rest, "--label", withLabel(spell(place), text));
}

/**
 * Gives a square a value. No text, or the value that is there, takes it away.
 * @param {Command} command
 * @param {Place} place
 * @param {string} text
 */
export function toggleValue(command, place, text) {
  const pairs =
    valueOf(command, "--values")
      ?.trim()
      .split(/\s+(?=\d+=)/) ?? [];
  if (!pairs.every((pair) => /^\d+=[^=]+$/.test(pair))) {
    throw new Error(
      problem("these values cannot be changed by pointing", "edit them in the command"),
    );
  }
  if (!isSquare(place)) throw new Error(problem("only a square can have a value", "point at one"));
  const pair = `${place.spot}=${text}`;
  const others = pairs.filter((pair) => !pair.startsWith(`${place.spot}=`));
  if (!text && others.length === pairs.length)
    throw new Error(
      problem("there is no value to write", "type a number into the box above the board"),
    );
  const all = text && !pairs.includes(pair) ? [...others, pair] : others;
  return all.length > 0
    ? replacing(command, "--values", all.join(" "))
    : without(command, "--values");
}

/**
 * Adds an option that may be repeated, or takes away the one with the same subject. A new label
 * replaces the old.
 * @param {Command} command
 * @param {string} name
 * @param {string} subject
 * @param {string} [label]
 * @returns {Command}
 */
export function toggle(command, name, subject, label = "") {
  const options = command.options.filter(
    (option) => option.name !== name || option.value?.split("=")[0] !== subject,
  );
  const value = withLabel(subject, label);
  const isReworded = label && !valuesOf(command, name).includes(value);
  const rest = { ...command, options };
  return options.length < command.options.length && !isReworded ? rest : adding(rest, name, value);
}

/**
 * What is left of a list's item, such as `60-64`, without one square.
 * @param {string} item
 * @param {string} name
 */
function lessSquare(item, name) {
  if (item === name) return [];
  const [[first = NaN, last = NaN], square] = [item.split("-").map(Number), Number(name)];
  if (!(first <= square && square <= last)) return [item];
  /** @type {(from: number, to: number) => string[]} */
  const range = (from, to) => (from > to ? [] : [from === to ? `${from}` : `${from}-${to}`]);
  return [...range(first, square - 1), ...range(square + 1, last)];
}
