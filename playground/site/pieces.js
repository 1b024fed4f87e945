// What pointing at pieces does to a game. It runs in the worker, and knows no rule: it tries each
// edit on the engine, and compares what the turns do before and after.

import { attempt, changeTo, play } from "./edits.js";
import { move, upTo, withStep } from "./game.js";
import { problem } from "./limits.js";
import { isOn, isSquare, spell } from "./places.js";
import { findAction, Refusal, run } from "./run.js";
import { isSame } from "./state.js";

/**
 * @import { Scene } from "./edits.js"
 * @import { Change } from "./editor.js"
 * @import { Game } from "./game.js"
 * @import { Place } from "./places.js"
 * @import { Piece } from "./run.js"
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
  return changeTo(scene, game);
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
 * The move that takes `piece` to `goal`, whether or not it is allowed. It names its player, so that
 * the engine refuses it once another player's piece stands there.
 * @param {Scene} scene
 * @param {Place} piece
 * @param {Place} goal
 */
export function findMove(scene, piece, goal) {
  if (!isSquare(goal) && goal.player !== piece.player) {
    throw refusal(
      "that belongs to another player",
      "point at a square, or at the piece's own Start or Home",
    );
  }
  return spell(piece) + findAction(scene.command, scene.files, spell(piece), goal.spot);
}

/**
 * Adds a turn after the step that is shown.
 * @param {Scene} scene
 * @param {Place} piece
 * @param {Place} goal
 * @returns {Change}
 */
export function movePiece(scene, piece, goal) {
  const { game, step } = scene;
  // A roll beside a set-up without turns was meant for the first.
  const rolls = game.steps.length === 1 ? (game.steps[0]?.rolls ?? []) : [];
  const turn = { ...move(findMove(scene, piece, goal)), rolls };
  const { steps } = rolls.length > 0 ? withStep(game, 0, { rolls: [] }) : game;
  const longer = { ...game, steps: steps.toSpliced(step + 1, 0, turn) };
  if (play(scene, upTo(longer, step + 1)) && !play(scene, longer)) {
    throw refusal(
      "a later turn would not be possible after this one",
      "select the last turn, or delete the later ones",
    );
  }
  return { ...changeTo(scene, longer), step: step + 1 };
}

/**
 * Deletes the turn that is shown, and those that cannot be played without it.
 * @param {Scene} scene
 * @returns {Change}
 */
export function deleteTurn(scene) {
  const { game, step } = scene;
  const rest = playable(scene, { ...game, steps: game.steps.toSpliced(step, 1) });
  const more = game.steps.length - 1 - rest.steps.length;
  const news = more > 0 ? `${turns(more)} could not be played without it, and went too.` : "";
  return { ...changeTo(scene, rest, news), step: step - 1 };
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
  const news = lost > 0 ? `${turns(lost)} went with the piece.` : "";
  return { ...changeTo(scene, rest, news), ...(lost > 0 && { step: undefined }) };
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
  const [{ text: old = "", comments = [] } = {}] = game.steps;
  // In a shell, `draw` with no list at all would read its input.
  const text = [...spots(null), ...owned].join(" ") || "[]";
  return withStep(game, 0, { text, comments: [...comments, ...(old.match(/#.*/g) ?? [])] });
}
