// What pointing at pieces does to a game. It runs in the worker, and knows no rule: it tries each
// edit on the engine, and compares what the turns do before and after.

import { move, upTo, withStep, write } from "./game.js";
import { problem } from "./limits.js";
import { isOn, isSquare, spell } from "./places.js";
import { findAction, Refusal, run, survey } from "./run.js";
import { isSame } from "./state.js";

/**
 * @import { Command } from "./command.js"
 * @import { Change } from "./editor.js"
 * @import { Game } from "./game.js"
 * @import { Place } from "./places.js"
 * @import { Piece } from "./run.js"
 * @import { Files } from "./state.js"
 *
 * @typedef {{ command: Command, files: Files, game: Game, step: number }} Scene A figure, and the step that is shown.
 */

/**
 * Places a piece of `player`, or takes away the one that is there. A full Start or Home is emptied.
 * @param {Scene} scene
 * @param {Place} place
 * @param {string | null} chosen
 * @param {boolean} stacks Whether to join a piece of the same player.
 * @returns {Change}
 */
export function placePiece(scene, place, chosen, stacks) {
  const [pieces, player] = [setUp(scene), place.player ?? chosen];
  const there = piecesAt(scene, pieces, place);
  const own = there.filter((piece) => piece.player === player);
  if (own.length > 0 && isSquare(place) && !stacks) return lacking(scene, pieces, own.slice(-1));

  const piece = { player, spot: place.spot, given: null };
  const game = listing(scene.game, [...pieces, piece]);
  if (!play(scene, upTo(game, 0))) {
    if (own.length > 0 && !isSquare(place) && !stacks) return lacking(scene, pieces, own);
    if (there.length > 0 && own.length === 0 && isSquare(place)) throw taken(there[0]);
    if (scene.step > 0 && pieces.some((other) => isSquare(place) && isOn(other, place))) {
      throw refusal("a piece stands there before the moves", "choose another square");
    }
    throw new Refusal(attempt(scene, upTo(game, 0), run).stderr);
  }
  if (!isSame(play(scene, game)?.outcomes, play(scene, scene.game)?.outcomes)) {
    if (there.length > 0 && own.length === 0) throw taken(there[0]);
    throw refusal(
      "a piece there would change the turns that were made",
      "choose another square, or delete those turns first",
    );
  }
  return write(scene.command, game);
}

/**
 * @param {Scene} scene
 * @param {Place} place
 * @param {string | null} player Whose piece goes, if several stand there.
 * @returns {Change}
 */
export function removePiece(scene, place, player) {
  const pieces = setUp(scene);
  const there = piecesAt(scene, pieces, place);
  const piece = there.findLast((other) => other.player === player) ?? there.at(-1);
  if (!piece) throw refusal("there is no piece there", "point at one");
  return lacking(scene, pieces, [piece]);
}

/**
 * The move that takes `piece` to `goal`, whether or not it is allowed.
 * @param {Scene} scene
 * @param {Place} piece
 * @param {Place} goal
 */
export function findMove(scene, piece, goal) {
  const others = play(scene, upTo(scene.game, scene.step))?.pieces ?? [];
  const isAlone = others.every(
    (other) => other.spot !== piece.spot || other.player === piece.player,
  );
  const from = isSquare(piece) && isAlone ? piece.spot : spell(piece);
  const isOwn = isSquare(goal) || goal.player === piece.player;
  return (
    from +
    (isOwn ? findAction(scene.command, scene.files, spell(piece), goal.spot) : ` to ${spell(goal)}`)
  );
}

/**
 * Adds a turn after the step that is shown.
 * @param {Scene} scene
 * @param {Place} piece
 * @param {Place} goal
 * @returns {Change}
 */
export function movePiece(scene, piece, goal) {
  const { command, game, step } = scene;
  // A roll beside the set-up was meant for the first turn.
  const turn = {
    ...move(findMove(scene, piece, goal)),
    roll: step === 0 ? (game.steps[0]?.roll ?? "") : "",
  };
  const longer = { ...game, steps: game.steps.toSpliced(step + 1, 0, turn) };
  if (play(scene, upTo(longer, step + 1)) && !play(scene, longer)) {
    throw refusal(
      "a later turn would not be possible after this one",
      "select the last turn, or delete the later ones",
    );
  }
  return { ...write(command, longer), step: step + 1 };
}

/**
 * Deletes the turn that is shown, and those that cannot be played without it.
 * @param {Scene} scene
 * @returns {Change}
 */
export function deleteTurn(scene) {
  const { command, game, step } = scene;
  const rest = playable(scene, { ...game, steps: game.steps.toSpliced(step, 1) });
  const more = game.steps.length - 1 - rest.steps.length;
  const news =
    more > 0
      ? `${turns(more)} could not be played without it, and went too. Undo brings all back.`
      : undefined;
  return { ...write(command, rest), step: step - 1, news };
}

/** @type {(cause: string, cure: string) => Refusal} */
const refusal = (cause, cure) => new Refusal(problem(cause, cure));

/** @param {Piece | undefined} piece */
const taken = (piece) =>
  refusal(
    `that square is taken by ${piece?.player ?? "another piece"}`,
    "take that piece away with Remove first",
  );

/** @param {number} count */
const turns = (count) => (count === 1 ? "One turn" : `${count} turns`);

/**
 * Hands `use` the command and files for `game`, without the annotations that need certain pieces.
 * @template T
 * @param {Scene} scene
 * @param {Game} game
 * @param {(command: Command, files: Files) => T} use
 */
function attempt(scene, game, use) {
  const options = scene.command.options.filter(({ name }) =>
    ["--board", "--one-based", "--slides", "--lenient"].includes(name),
  );
  const { command, files } = write(
    { ...scene.command, options },
    { ...game, layout: "panels", isLog: true },
  );
  return use(command, { ...scene.files, ...files });
}

/**
 * What `game` leads to, unless it cannot be played.
 * @param {Scene} scene
 * @param {Game} game
 */
function play(scene, game) {
  const found = attempt(scene, game, survey);
  return found?.kind === "board" ? found : undefined;
}

/**
 * `game` without the turns that cannot be played.
 * @param {Scene} scene
 * @param {Game} game
 */
function playable(scene, game) {
  if (play(scene, game)) return game;
  return game.steps.slice(1).reduce(
    (kept, step) => {
      const longer = { ...kept, steps: [...kept.steps, step] };
      return play(scene, longer) ? longer : kept;
    },
    upTo(game, 0),
  );
}

/**
 * The pieces before any move, in the order of the survey's.
 * @param {Scene} scene
 */
function setUp(scene) {
  const first = play(scene, upTo(scene.game, 0));
  if (first?.positions !== 1 || scene.game.steps.slice(1).some(({ isMove }) => !isMove)) {
    throw refusal("this figure has several lists of pieces", "edit those as text");
  }
  return first.pieces;
}

/**
 * Those of the set-up that are shown on `place`, or else those that were listed there and slid away.
 * @param {Scene} scene
 * @param {Piece[]} pieces The set-up.
 * @param {Place} place
 */
function piecesAt(scene, pieces, place) {
  const now = play(scene, upTo(scene.game, scene.step))?.pieces ?? [];
  const shown = pieces.filter((piece, index) => isOn(now[index] ?? piece, place));
  return shown.length > 0
    ? shown
    : pieces.filter(({ spot, given }) => given === place.spot && spot !== given);
}

/**
 * The change that takes away some pieces, and the turns that are theirs or need them.
 * @param {Scene} scene
 * @param {Piece[]} pieces The set-up.
 * @param {Piece[]} gone
 * @returns {Change}
 */
function lacking(scene, pieces, gone) {
  const indices = gone.map((piece) => pieces.indexOf(piece));
  const spotsAfter = scene.game.steps.map((_, step) => {
    const now = play(scene, upTo(scene.game, step))?.pieces ?? [];
    return indices.map((index) => now[index]?.spot);
  });
  // A piece that went to its Start was bumped, in a turn of another.
  const isTheirs = (/** @type {number} */ step) =>
    step > 0 &&
    spotsAfter[step]?.some((spot, at) => spot !== "start" && spot !== spotsAfter[step - 1]?.[at]);
  const others = { ...scene.game, steps: scene.game.steps.filter((_, step) => !isTheirs(step)) };
  const rest = playable(
    scene,
    listing(
      others,
      pieces.filter((piece) => !gone.includes(piece)),
    ),
  );
  const lost = scene.game.steps.length - rest.steps.length;
  const news = lost > 0 ? `${turns(lost)} went with the piece. Undo brings all back.` : undefined;
  return { ...write(scene.command, rest), ...(lost > 0 && { step: undefined }), news };
}

/**
 * `game` with a set-up of `pieces`. Those without a player come first, as a name owns what follows.
 * @param {Game} game
 * @param {Piece[]} pieces
 */
function listing(game, pieces) {
  /** @param {string | null} player */
  const spots = (player) =>
    pieces.filter((piece) => piece.player === player).map(({ given, spot }) => given ?? spot);
  const players = new Set(pieces.flatMap(({ player }) => player ?? []));
  const owned = [...players].map((player) => `${player}:${spots(player).join()}`);
  // In a shell, `draw` with no list at all would read its input.
  return withStep(game, 0, { text: [...spots(null), ...owned].join(" ") || "[]" });
}
