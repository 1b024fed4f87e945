// Notices for typed edits that hand a roll or an annotation to another turn.

/** @import { Game, Step } from "./game.js" */

/**
 * What to say if a step was typed away from a log, while the lines above it stayed and joined the next.
 * @param {Game | undefined} before
 * @param {Game | undefined} after
 */
export function noticeOfMovedLines(before, after) {
  if (!before || !after || after.steps.length >= before.steps.length) return undefined;
  /** @param {Step} step */
  const linesOf = ({ rolls, options }) => [
    ...rolls.map((roll) => `roll ${roll}`),
    ...options.map(({ name, value }) => `${name.slice(2)} ${value}`),
  ];
  const count = (/** @type {Game} */ { steps }) => steps.flatMap(linesOf).length;
  const gone = before.steps.find(
    (step, index) =>
      step.text !== after.steps[index]?.text ||
      linesOf(step).length < linesOf(after.steps[index] ?? step).length,
  );
  const lines = gone && count(after) === count(before) ? linesOf(gone) : [];
  return lines.length > 0
    ? `The deleted step's “${lines.join("” and “")}” now belongs to the next one. Delete that too, or press Undo.`
    : undefined;
}

/**
 * What to say if typing has added or deleted a `--move`, and `--roll` has passed to the new last turn.
 * @param {Game | undefined} before
 * @param {Game | undefined} after
 */
export function noticeOfMovedRoll(before, after) {
  if (!before || !after || before.isLog || after.isLog) return undefined;
  const [old, last] = [before.steps.at(-1), after.steps.at(-1)];
  const isOtherTurn = before.steps.length !== after.steps.length && old?.text !== last?.text;
  return old?.isMove &&
    last?.isMove &&
    isOtherTurn &&
    old.rolls[0] &&
    old.rolls[0] === last.rolls[0]
    ? `The roll of ${old.text} now belongs to ${last.text}, because --roll is that of the last turn.`
    : undefined;
}
