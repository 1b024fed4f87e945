// Pointing at a race game: the player, the tool, and what each square offers.

import { has, setting, without } from "./command.js";
import { choice, element, make, onClick, setText } from "./dom.js";
import { problem } from "./limits.js";
import { showPicture } from "./stage.js";
import * as tools from "./tools.js";

/**
 * @import { Command } from "./command.js"
 * @import { Editor } from "./editor.js"
 * @import { BoardSurvey, Place, Site } from "./figure.js"
 * @import { Scene } from "./tools.js"
 */

/** @type {Record<string, string[] | undefined>} What each tool asks for, click by click. */
const HINTS = {
  place: ["Click a square, Start or Home to add a piece, or a taken square to clear it."],
  remove: ["Click a piece to remove it, along with its moves."],
  move: [
    "Click the piece that moves.",
    "Now click its last step. It takes a slide from there by itself.",
  ],
  mark: ["Click squares to highlight them, and again to stop."],
  label: ["Type a text, then click the square for it. A second click removes it."],
  arrow: ["Click where the arrow begins.", "Now click where it points."],
  crop: ["Click one corner of the part to show.", "Now click the opposite corner."],
};

const players = choice("players");
const tool = choice("tools");
const hint = element("hint", HTMLElement);
const labelText = element("label-text", HTMLInputElement);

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
  onClick("crop-auto", () =>
    editor.attempt(({ command }) => ({ command: setting(command, "--crop", "auto") })),
  );
  onClick("crop-none", () =>
    editor.attempt(({ command }) => ({ command: without(command, "--crop") })),
  );
}

/** @param {Editor} editor */
function show(editor) {
  const { command, picture, survey } = editor.view;
  if (command.name !== "draw") return;
  document.body.dataset.tool = tool.value;
  if (survey?.kind !== "board") {
    setText(hint, "This board is too large to point at. Type its pieces into the command.");
    return showPicture(picture, []);
  }
  showPlayers(survey.players);
  const hasPanels = survey.positions > 1 && !has(command, "--animate");
  const words = HINTS[tool.value]?.[picked ? 1 : 0] ?? "";
  setText(hint, hasPanels ? `${words} Use the first panel.` : words);
  // Players may share the cell of a Start or a Home.
  const cells = Map.groupBy(survey.places, ({ row, column }) => `${row},${column}`);
  const targets = [...cells.values()].flatMap((sites) =>
    sites.slice(0, 1).map((site) => ({
      row: site.row,
      column: site.column,
      label: describe(survey, sites),
      look: sites.some((one) => picked && tools.isOn(picked, one)) ? "picked" : "",
      isArea: !tools.isSquare(site),
      /** @param {MouseEvent} event */
      act: ({ shiftKey }) => point(editor, site, sites, shiftKey),
    })),
  );
  showPicture(picture, targets);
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
  const here = pieces.filter((piece) => sites.some((site) => tools.isOn(piece, site)));
  const groups = [...Map.groupBy(here, ({ player }) => player)].map(([player, { length }]) =>
    [length, player, length === 1 ? "piece" : "pieces"].filter(Boolean).join(" "),
  );
  return [...names, ...groups].join(", ");
}

/**
 * @param {Editor} editor
 * @param {Site} first
 * @param {Site[]} sites All that share its cell.
 * @param {boolean} stacks
 */
function point(editor, first, sites, stacks) {
  const [name, player, text] = [tool.value, players.value || null, labelText.value.trim()];
  return editor.attempt(async ({ command, survey: board }, { files }) => {
    if (board?.kind !== "board") return undefined;
    const owner = name === "move" && picked ? picked.player : player;
    const own = sites.filter((site) => site.player === owner);
    const occupied = sites.filter((site) => board.pieces.some((piece) => tools.isOn(piece, site)));
    const seeksPiece = name === "remove" || (name === "move" && !picked);
    const place =
      [...own, ...sites].find((site) => !seeksPiece || occupied.includes(site)) ?? first;
    try {
      return {
        command: await use(name, { command, files, board }, place, { player, text, stacks }),
      };
    } finally {
      show(editor);
    }
  });
}

/**
 * @param {string} name The tool.
 * @param {Scene} scene
 * @param {Place} place
 * @param {{ player: string | null, text: string, stacks: boolean }} hand
 * @returns {Promise<Command | undefined>} Nothing after the first click of two.
 */
async function use(name, scene, place, { player, text, stacks }) {
  if (name === "place") return tools.placePiece(scene, place, player, stacks);
  if (name === "remove") return tools.removePiece(scene, place);
  if (name === "mark") return tools.toggleMark(scene.command, place);
  if (name === "label") return tools.toggleLabel(scene.command, place, text);
  const from = picked;
  picked = from ? undefined : name === "move" ? pieceOn(scene.board, place, player) : place;
  if (!from || tools.isOn(from, place)) return undefined;
  if (name === "move") return tools.movePiece(scene, from, place);
  return (name === "arrow" ? tools.toggleArrow : tools.crop)(scene.command, from, place);
}

/**
 * @param {BoardSurvey} board
 * @param {Place} place
 * @param {string | null} player Whose piece it is, if several stand there.
 */
function pieceOn({ pieces }, place, player) {
  const here = pieces.filter((piece) => tools.isOn(piece, place));
  const piece = here.find((one) => one.player === player) ?? here[0];
  if (!piece)
    throw new Error(problem("there is no piece there", "pick a piece first, and then its goal"));
  return piece;
}
