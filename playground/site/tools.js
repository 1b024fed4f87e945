// What pointing at a board does to its command.

import { adding, has, outputOptions, setting, without } from "./command.js";
import { call } from "./engine.js";
import { problem } from "./limits.js";

/**
 * @import { Command } from "./command.js"
 * @import { BoardSurvey, Files, Piece, Place } from "./figure.js"
 *
 * @typedef {{ command: Command, files: Files, board: BoardSurvey }} Scene
 */

/**
 * A place as a list spells it.
 * @param {Place} place
 */
export const spell = ({ player, spot }) => (player === null ? spot : `${player}:${spot}`);

/** @param {Place} place */
export const isSquare = ({ spot }) => spot !== "start" && spot !== "home";

/**
 * @param {Place} piece
 * @param {Place} place
 */
export const isOn = (piece, place) =>
  piece.spot === place.spot && (isSquare(place) || piece.player === place.player);

/**
 * Places a piece, or takes away what is in its way. A full Start or Home is emptied.
 * @param {Scene} scene
 * @param {Place} place
 * @param {string | null} player
 * @param {boolean} stacks Whether to join a piece of the same player.
 */
export async function placePiece(scene, place, player, stacks) {
  const pieces = await setUp(scene);
  const there = piecesAt(scene, pieces, place);
  const isVacated = !scene.board.pieces.some((piece) => isOn(piece, place));
  if (there.length > 0 && isVacated && has(scene.command, "--move")) {
    const cure = "choose another square, or take that piece away with Remove";
    throw new Error(problem("a piece stands there before the moves", cure));
  }
  const own = there.findLast((piece) => piece.player === player);
  if (own && isSquare(place) && !stacks) return lacking(scene, pieces, [own]);

  const piece = { player: place.player ?? player, spot: place.spot, given: null };
  const added = listing(scene.command, [...pieces, piece]);
  if (there.length === 0 || stacks) return added;
  /** @param {Piece[]} all */
  const count = (all) => all.filter((one) => isOn(one, place)).length;
  const fits = count((await piecesOf(added, scene.files)) ?? []) > count(scene.board.pieces);
  return fits ? added : lacking(scene, pieces, there);
}

/**
 * @param {Scene} scene
 * @param {Place} place
 */
export async function removePiece(scene, place) {
  const pieces = await setUp(scene);
  const there = piecesAt(scene, pieces, place);
  if (there.length === 0) throw new Error(problem("there is no piece there", "point at one"));
  return lacking(scene, pieces, there.slice(-1));
}

/**
 * @param {Scene} scene
 * @param {Place} piece
 * @param {Place} goal
 */
export async function movePiece({ command, files, board }, piece, goal) {
  const isAlone = board.pieces.every(
    (one) => one.spot !== piece.spot || one.player === piece.player,
  );
  const from = isSquare(piece) && isAlone ? piece.spot : spell(piece);
  const turn =
    isSquare(goal) || goal.player === piece.player
      ? await call("findMove", command, files, from, goal.spot)
      : `${from} to ${spell(goal)}`;
  return adding(command, "--move", turn);
}

/**
 * Marks a place, or unmarks it. Squares share one option.
 * @param {Command} command
 * @param {Place} place
 */
export function toggleMark(command, place) {
  const name = spell(place);
  const mark = command.options.findLast(
    ({ name: flag, value = "" }) =>
      flag === "--mark" && (isSquare(place) ? /^[\d,-]+$/.test(value) : value === name),
  );
  if (!mark) return adding(command, "--mark", name);
  const items = (mark.value ?? "").split(",");
  const rest = items.flatMap((item) => lessSquare(item, name));
  const value = (rest.join() === items.join() ? [...items, name] : rest).join();
  const options = command.options.flatMap((one) =>
    one !== mark ? one : value ? { ...one, value } : [],
  );
  return { ...command, options };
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
  const rest = { ...command, options: command.options.filter((one) => one !== old) };
  return old && (!text || old.value === prefix + text)
    ? rest
    : adding(rest, "--label", prefix + text);
}

/**
 * @param {Command} command
 * @param {Place} from
 * @param {Place} to
 */
export function toggleArrow(command, from, to) {
  const arrow = `${spell(from)},${spell(to)}`;
  const options = command.options.filter(
    ({ name, value }) => name !== "--arrow" || value !== arrow,
  );
  return options.length < command.options.length
    ? { ...command, options }
    : adding(command, "--arrow", arrow);
}

/**
 * @param {Command} command
 * @param {Place[]} corners
 */
export const crop = (command, ...corners) => setting(command, "--crop", corners.map(spell).join());

/**
 * The pieces before any move, in the order of the survey's.
 * @param {Scene} scene
 */
async function setUp({ command, files, board }) {
  if (has(command, "--from") || board.positions > 1) {
    throw new Error(
      problem("these pieces come from a file or several lists", "edit those, or clear the board"),
    );
  }
  return (await piecesOf(without(command, "--move"), files)) ?? [];
}

/**
 * The pieces that a command draws, unless it fails.
 * @param {Command} command
 * @param {Files} files
 */
async function piecesOf(command, files) {
  const survey = await call("survey", without(command, ...outputOptions()), files);
  return survey?.kind === "board" ? survey.pieces : undefined;
}

/**
 * Those of the set-up that are shown on `place`, or else those that moved or slid away from it.
 * @param {Scene} scene
 * @param {Piece[]} pieces The set-up.
 * @param {Place} place
 */
function piecesAt({ board }, pieces, place) {
  const shown = pieces.filter((piece, index) => isOn(board.pieces[index] ?? piece, place));
  if (shown.length > 0 || !isSquare(place)) return shown;
  return pieces.filter(({ spot, given }) => [spot, given].includes(place.spot));
}

/**
 * The command without some pieces, and without the turns that are theirs or need them.
 * @param {Scene} scene
 * @param {Piece[]} pieces The set-up.
 * @param {Piece[]} gone
 */
async function lacking({ command, files }, pieces, gone) {
  const indices = gone.map((piece) => pieces.indexOf(piece));
  let whole = without(command, "--move");
  let rest = listing(
    whole,
    pieces.filter((piece) => !gone.includes(piece)),
  );
  let before = pieces;
  for (const { value } of command.options.filter(({ name }) => name === "--move")) {
    whole = adding(whole, "--move", value);
    const after = (await piecesOf(whole, files)) ?? before;
    // A piece that went to its Start was bumped, in a turn of another.
    const isTheirs = indices.some((at) => ![before[at]?.spot, "start"].includes(after[at]?.spot));
    const longer = adding(rest, "--move", value);
    if (!isTheirs && (await piecesOf(longer, files))) rest = longer;
    before = after;
  }
  return rest;
}

/**
 * `command` with a list of `pieces`. Those without a player come first, as a name owns what follows.
 * @param {Command} command
 * @param {Piece[]} pieces
 * @returns {Command}
 */
function listing(command, pieces) {
  /** @param {string | null} player */
  const spots = (player) =>
    pieces.filter((piece) => piece.player === player).map(({ given, spot }) => given ?? spot);
  const players = new Set(pieces.flatMap(({ player }) => player ?? []));
  const owned = [...players].map((player) => `${player}:${spots(player).join()}`);
  const operands = [...spots(null), ...owned];
  // In a shell, `draw` with no list at all would read its input.
  return { ...command, operands: operands.length > 0 ? operands : ["[]"] };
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
