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
