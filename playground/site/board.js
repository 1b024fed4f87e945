// Pointing at a race game: the player, the tool, and what each square offers.

import { toggle, toggleLabel, toggleMark, toggleValue } from "./annotations.js";
import { has, setting, toLine, without } from "./command.js";
import { choice, element, make, onClick, setText } from "./dom.js";
import { call } from "./engine.js";
import { problem } from "./limits.js";
import { isOn, isSquare, spell } from "./places.js";
import { showPicture } from "./stage.js";

/**
 * @import { Command } from "./command.js"
 * @import { Change, Editor } from "./editor.js"
 * @import { Scene } from "./edits.js"
 * @import { Place } from "./places.js"
 * @import { BoardSurvey, Site } from "./run.js"
 *
 * @typedef {{ player: string | null, text: string, stacks: boolean }} Choices What is set beside the tool.
 */

/** @type {Record<string, string[] | undefined>} What each tool asks for, click by click. */
const HINTS = {
  place: ["Click a square, Start or Home to add a piece. Click the piece to take it away."],
  remove: ["Click a piece to remove it, along with its turns."],
  move: [
    "Click the piece that moves.",
    "Now click its last step. It takes a slide from there by itself.",
  ],
  mark: ["Click squares to highlight them, and again to stop."],
  label: ["Type a text, then click the square for it. A second click removes it."],
  arrow: ["Click where the arrow begins.", "Now click where it points."],
  forbid: [
    "Click the piece that may not move. You can type a reason first.",
    "Now click where it may not go.",
  ],
  value: ["Type a number such as 25% or 1/6, then click the square for it."],
  route: ["Click a Start to show that player's route, and again to hide it."],
  crop: ["Click one corner of the part to show.", "Now click the opposite corner."],
};

const players = choice("players");
const tool = choice("tools");
const hint = element("hint", HTMLElement);
const toolText = element("tool-text", HTMLInputElement);
const stackBox = element("stack", HTMLInputElement);

/** @type {Place | undefined} The first click of a tool that takes two. */
let picked;

/** @param {Editor} editor */
export function connectBoard(editor) {
  const startOver = () => {
    picked = undefined;
    show(editor);
  };
  editor.watch(startOver);
  tool.group.addEventListener("change", startOver);
  addEventListener("keydown", ({ key }) => key === "Escape" && startOver());
  onClick("more", () => {
    const isHidden = element("more-tools", HTMLElement).toggleAttribute("hidden");
    element("more", HTMLElement).ariaExpanded = `${!isHidden}`;
    // A tool that is folded away must not stay in use.
    if (isHidden && element("more-tools", HTMLElement).querySelector("[type=radio]:checked"))
      tool.value = "place";
    startOver();
  });
  onClick("crop-auto", () =>
    editor.attempt(({ command }) => ({ command: setting(command, "--crop", "auto") })),
  );
  onClick("crop-none", () =>
    editor.attempt(({ command }) => ({ command: without(command, "--crop") })),
  );
}

/** @param {Editor} editor */
function show(editor) {
  const { command, stage, survey } = editor.view;
  if (command.name !== "draw") return;

  for (const control of document.querySelectorAll("[data-tools]")) {
    control.toggleAttribute("hidden", !control.matches(`[data-tools~="${tool.value}"]`));
  }
  if (survey?.kind !== "board" || has(command, "--by-route")) {
    const cause = survey ? "This figure counts by route" : "This board is too large to point at";
    setText(
      hint,
      stage ? `${cause}. Type its pieces into the command.` : "This figure has an error.",
    );
    return showPicture(stage, []);
  }
  showPlayers(survey.players);
  setText(hint, HINTS[tool.value]?.[picked ? 1 : 0] ?? "");
  // Players may share the cell of a Start or a Home.
  const cells = Map.groupBy(survey.places, ({ row, column }) => `${row},${column}`);
  const targets = [...cells.values()].flatMap((sites) =>
    sites.slice(0, 1).map((site) => ({
      row: site.row,
      column: site.column,
      label: describe(survey, sites),
      look: sites.some((other) => picked && isOn(picked, other)) ? "picked" : "",
      isArea: !isSquare(site),
      /** @param {MouseEvent} event */
      act: ({ shiftKey }) => point(editor, site, sites, shiftKey),
    })),
  );
  showPicture(stage, targets);
}

/** @param {string[]} names */
function showPlayers(names) {
  const options = element("player-names", HTMLElement);
  if (options.dataset.names === names.join()) return;
  options.dataset.names = names.join();
  const chosen = options.hasChildNodes() ? players.value : undefined;
  options.replaceChildren(
    ...[...names, ""].map((value) => {
      const swatch = make("span", { className: "swatch" });
      swatch.style.backgroundColor = value;
      return make(
        "label",
        {},
        make("input", { type: "radio", name: "player", value }),
        swatch,
        value || "nobody",
      );
    }),
  );
  players.value = chosen && names.includes(chosen) ? chosen : (names[0] ?? "");
}

/**
 * @param {BoardSurvey} board
 * @param {Site[]} sites Those of one cell.
 */
function describe({ pieces }, sites) {
  const names = sites.map(({ player, spot }) =>
    player === null ? `Square ${spot}` : `${player}'s ${spot === "start" ? "Start" : "Home"}`,
  );
  const here = pieces.filter((piece) => sites.some((site) => isOn(piece, site)));
  const groups = [...Map.groupBy(here, ({ player }) => player)].map(([player, { length }]) =>
    [length, player, length === 1 ? "piece" : "pieces"].filter(Boolean).join(" "),
  );
  return [...names, ...groups].join(", ");
}

/**
 * @param {Editor} editor
 * @param {Site} first
 * @param {Site[]} sites All that share its cell.
 * @param {boolean} hasShift
 */
function point(editor, first, sites, hasShift) {
  const name = tool.value;
  const choices = {
    player: players.value || null,
    text: toolText.value.trim(),
    stacks: hasShift || stackBox.checked,
  };
  return editor.attempt(async ({ command, survey: board, game, step }, { files }) => {
    if (board?.kind !== "board" || !game) return undefined;
    const takesPiece = ["move", "forbid"].includes(name);
    const own = sites.filter(
      (site) => site.player === (takesPiece && picked ? picked.player : choices.player),
    );
    const occupied = sites.filter((site) => board.pieces.some((piece) => isOn(piece, site)));
    const seeksPiece = name === "remove" || (takesPiece && !picked);
    const place =
      [...own, ...sites].find((site) => !seeksPiece || occupied.includes(site)) ?? first;
    const scene = { command, files, game, step: step ?? game.steps.length - 1 };
    if (HINTS[name]?.length === 1) return useOnce(name, scene, place, choices);

    const from = picked;
    picked = from ? undefined : takesPiece ? pieceOn(board, place, choices.player) : place;
    show(editor);
    return from && !isOn(from, place) ? useTwice(name, scene, from, place, choices) : undefined;
  });
}

/**
 * A tool that takes one click.
 * @param {string} name
 * @param {Scene} scene
 * @param {Place} place
 * @param {Choices} choices
 * @returns {Promise<Change>}
 */
async function useOnce(name, scene, place, { player, text, stacks }) {
  if (name === "place") return call("placePiece", scene, place, player, stacks);
  if (name === "remove") return call("removePiece", scene, place, player);
  if (name === "mark") return annotate(scene, (command) => toggleMark(command, place, player));
  if (name === "label") return annotate(scene, (command) => toggleLabel(command, place, text));
  if (name === "value") return annotate(scene, (command) => toggleValue(command, place, text));
  const owner = place.player ?? player;
  if (owner === null) throw new Error(problem("only a player has a route", "choose one first"));
  return annotate(scene, (command) => toggle(command, "--route", owner));
}

/**
 * A new annotation belongs to the command of a single picture, and otherwise to the selected step.
 * One that is shown is changed where it stands.
 * @param {Scene} scene
 * @param {(command: Command) => Command} change
 * @returns {Promise<Change>}
 */
async function annotate(scene, change) {
  const { command, game, step } = scene;
  const own = game.steps[step]?.options ?? [];
  const both = { ...command, options: [...command.options, ...own] };
  const after = change(both);
  if (game.layout === "single" && own.every((option) => after.options.includes(option)))
    return { command: change(command) };
  const isCommon = command.options.some((option) => !after.options.includes(option));
  const hasNewText = after.options.some(
    (option) => ["--label", "--forbid"].includes(option.name) && !both.options.includes(option),
  );
  if (isCommon && !hasNewText && toLine(after).length < toLine(both).length)
    return { command: change(command) };
  return call("changeStep", scene, { options: change({ ...command, options: own }).options });
}

/**
 * A tool that takes two clicks.
 * @param {string} name
 * @param {Scene} scene
 * @param {Place} from
 * @param {Place} to
 * @param {Choices} choices
 * @returns {Promise<Change>}
 */
async function useTwice(name, scene, from, to, { player, text }) {
  const { command } = scene;
  if (name === "move") return call("movePiece", scene, from, to);
  if (name === "forbid") {
    if (scene.game.layout === "single" && scene.step < scene.game.steps.length - 1) {
      throw new Error(
        problem("one picture shows the board after the last turn", "select that, or choose Panels"),
      );
    }
    const move = await call("findMove", scene, from, to);
    return annotate(scene, (command) => toggle(command, "--forbid", move, text));
  }
  if (name === "crop") return { command: setting(command, "--crop", [from, to].map(spell).join()) };
  const ends = `${spell({ ...from, player: from.player ?? player })},${spell(to)}`;
  return annotate(scene, (command) => toggle(command, "--arrow", ends));
}

/**
 * @param {BoardSurvey} board
 * @param {Place} place
 * @param {string | null} player Whose piece it is, if several stand there.
 */
function pieceOn({ pieces }, place, player) {
  const here = pieces.filter((piece) => isOn(piece, place));
  const piece = here.find((candidate) => candidate.player === player) ?? here[0];
  if (!piece)
    throw new Error(problem("there is no piece there", "pick a piece first, and then its goal"));
  return piece;
}
