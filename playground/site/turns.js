// The list of a figure's turns, and the switch between its layouts.

import { connectControl } from "./controls.js";
import { choice, element, make, setText } from "./dom.js";
import { call } from "./engine.js";

/**
 * @import { Change, Editor } from "./editor.js"
 * @import { Game, Layout, Step } from "./game.js"
 * @import { Scene } from "./edits.js"
 * @import { View } from "./view.js"
 */

/** @type {Layout[]} */
const LAYOUTS = ["single", "panels", "animation", "replay"];

const layouts = choice("layouts");
const list = choice("steps");
const fields = {
  label: element("turn-label", HTMLInputElement),
  roll: element("turn-roll", HTMLInputElement),
};

/** The step that the fields show. */
let shownIndex = 0;

/** @param {Editor} editor */
export function connectTurns(editor) {
  /** @type {(edit: (scene: Scene) => Change | Promise<Change>, field?: string) => Promise<boolean>} */
  const attempt = (edit, field) =>
    editor.attempt(
      ({ command, game, step }, { files }) =>
        game && edit({ command, files, game, step: step ?? game.steps.length - 1 }),
      field,
    );

  editor.watch(show);
  connectControl(editor, list.group, {
    act: () => editor.redraw(Number(list.value)),
    show: () => showSelected(editor.view),
  });
  const remove = element("delete-turn", HTMLButtonElement);
  remove.addEventListener("click", ({ detail }) => {
    // The second click of a double click would meet the next turn.
    if (detail < 2 && remove.ariaDisabled !== "true") attempt((scene) => call("deleteTurn", scene));
  });
  remove.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  connectControl(editor, layouts.group, {
    act: () => {
      const layout = LAYOUTS.find((name) => name === layouts.value) ?? "single";
      return attempt((scene) => call("changeLayout", scene, layout));
    },
    show: () => (layouts.value = editor.view.game?.layout ?? "single"),
  });
  for (const [name, field] of Object.entries(fields)) {
    field.addEventListener("input", () => {
      const text = field.value.trim();
      const details = name === "label" ? { label: text } : { rolls: text ? [text] : [] };
      attempt((scene) => call("changeStep", scene, details), field.id);
    });
  }
}

/**
 * What to say if a step was typed away from a log, while the lines above it stayed and joined the next.
 * @param {Game | undefined} before
 * @param {Game | undefined} after
 */
export function adoptedLines(before, after) {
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
export function adoptedRoll(before, after) {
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

/** @param {Editor} editor */
function show({ view: { game, step } }) {
  if (!game) return element("step-rows", HTMLElement).replaceChildren();
  const index = step ?? game.steps.length - 1;
  const selected = game.steps[index];
  showSteps(game);
  fields.label.disabled = !selected?.isMove;
  element("delete-turn", HTMLElement).ariaDisabled = `${index === 0}`;
  const texts = { label: selected?.label, roll: selected?.rolls.join(" ") };
  for (const name of /** @type {const} */ (["label", "roll"])) {
    // While it is being typed into, a field is ahead of the figure.
    const isAhead = document.activeElement === fields[name] && index === shownIndex;
    if (!isAhead) setText(fields[name], texts[name] ?? "");
  }
  shownIndex = index;
}

/**
 * Scrolls the list, and not the page.
 * @param {View} view
 */
function showSelected({ game, step }) {
  if (!game) return;
  list.value = `${step ?? game.steps.length - 1}`;
  const rows = element("step-rows", HTMLElement);
  const row = rows.querySelector(":checked")?.parentElement?.getBoundingClientRect();
  const { top, bottom } = rows.getBoundingClientRect();
  if (row) rows.scrollTop += Math.min(row.top - top - 4, Math.max(0, row.bottom - bottom + 4));
}

/** @param {Game} game */
function showSteps({ steps }) {
  const rows = element("step-rows", HTMLElement);
  while (rows.children.length > steps.length) rows.lastChild?.remove();
  for (const [index, step] of steps.entries()) {
    const input = () => make("input", { type: "radio", name: "step", value: `${index}` });
    const row =
      rows.children[index] ?? rows.appendChild(make("label", {}, input(), make("span", {})));
    if (row.lastChild instanceof HTMLElement) setText(row.lastChild, describe(step, index));
  }
}

/** @type {(step: Step, index: number) => string} */
function describe({ text, label, rolls, players = [] }, index) {
  const [first, ...others] = new Set(players);
  const unnamed = others.filter((player) => player && !text.includes(`${player}:`));
  const moves = first && text.startsWith(`${first}:`) ? text.slice(first.length + 1) : text;
  const turn = [`${index}.`, first, ...unnamed, moves].filter(Boolean).join(" ");
  return [
    index === 0 ? "Set-up" : turn,
    rolls.length > 0 && `roll ${rolls.join(" ")}`,
    label && `“${label}”`,
  ]
    .filter(Boolean)
    .join(", ");
}
