// The list of a figure's turns, and the switch between its layouts.

import { choice, element, make, onClick, setText } from "./dom.js";
import { call } from "./engine.js";
import { withStep, write } from "./game.js";
import { problem } from "./limits.js";

/**
 * @import { Change, Editor } from "./editor.js"
 * @import { Game, Layout, Step } from "./game.js"
 * @import { Scene } from "./pieces.js"
 */

/** @type {Layout[]} */
const LAYOUTS = ["single", "panels", "animation", "replay"];

const layouts = choice("layouts");
const list = choice("steps");
const fields = {
  label: element("turn-label", HTMLInputElement),
  roll: element("turn-roll", HTMLInputElement),
};

/** @param {Editor} editor */
export function connectTurns(editor) {
  /** @type {(edit: (scene: Scene) => Change | Promise<Change>, field?: string) => Promise<boolean>} */
  const attempt = async (edit, field) => {
    const isMade = await editor.attempt(
      ({ command, game, step }, { files }) =>
        game && edit({ command, files, game, step: step ?? game.steps.length - 1 }),
      field,
    );
    if (!isMade) show(editor);
    return isMade;
  };

  editor.watch(show);
  list.group.addEventListener("change", () => editor.redraw(Number(list.value)));
  onClick(
    "delete-turn",
    () =>
      element("delete-turn", HTMLElement).ariaDisabled === "true" ||
      attempt((scene) => call("deleteTurn", scene)),
  );
  layouts.group.addEventListener("change", () => {
    const layout = LAYOUTS.find((name) => name === layouts.value) ?? "single";
    attempt((scene) => inLayout(scene, layout));
  });
  for (const [name, field] of Object.entries(fields)) {
    field.addEventListener("input", () => {
      const details = { [name]: field.value.trim() };
      attempt(({ command, game, step }) => write(command, withStep(game, step, details)), field.id);
    });
  }
}

/**
 * @param {Scene} scene
 * @param {Layout} layout
 * @returns {Change}
 */
function inLayout({ command, game }, layout) {
  const isSingle = layout === "single";
  if (isSingle && game.steps.slice(1).some(({ isMove }) => !isMove)) {
    throw new Error(
      problem(
        "a single picture shows moves, and this log has further positions",
        "delete those first",
      ),
    );
  }
  const hasComments = [
    ...game.steps.flatMap(({ comments }) => comments),
    ...game.lastComments,
  ].some((line) => line.trim());
  const news =
    isSingle && hasComments
      ? "A single picture has no log, so its comments are left out. Undo brings them back."
      : undefined;
  return { ...write(command, { ...game, layout }), step: undefined, news };
}

/** @param {Editor} editor */
function show({ view: { game, step } }) {
  if (!game) return;
  const index = step ?? game.steps.length - 1;
  const selected = game.steps[index];
  layouts.value = game.layout;
  showSteps(game);
  list.value = `${index}`;
  fields.label.disabled = !selected?.isMove;
  // A roll belongs to a turn, once there is one.
  fields.roll.disabled = index === 0 && game.steps.length > 1;
  element("delete-turn", HTMLElement).ariaDisabled = `${index === 0}`;
  for (const name of /** @type {const} */ (["label", "roll"])) {
    // While it is being typed into, a field is ahead of the figure.
    if (document.activeElement !== fields[name]) setText(fields[name], selected?.[name] ?? "");
  }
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
const describe = ({ text, label, roll }, index) =>
  [index === 0 ? "Set-up" : `${index}. ${text}`, roll && `roll ${roll}`, label && `“${label}”`]
    .filter(Boolean)
    .join(", ");
