// Edits of a game's steps, and the checks that every such edit passes. It runs in the worker.

import { adding, forText, has, outputOptions, valueOf, without } from "./command.js";
import { hasEarlierRolls, movesPieces, upTo, withStep, write } from "./game.js";
import { problem } from "./limits.js";
import { Refusal, run, survey } from "./run.js";
import { isSame } from "./state.js";

/**
 * @import { Command, Option } from "./command.js"
 * @import { Change } from "./editor.js"
 * @import { Game, Layout, Step } from "./game.js"
 * @import { Files } from "./state.js"
 *
 * @typedef {{ command: Command, files: Files, game: Game, step: number }} Scene A figure, and the step that is shown.
 */

/** The options that say what the pieces and turns mean. */
const RULES = ["--board", "--one-based", "--by-route", "--start-count", "--slides", "--lenient"];

/** Whether it may be about a piece that has to stand in a certain place. */
const needsPiece = (/** @type {Option} */ { name }) => ["--arrow", "--forbid"].includes(name);

/**
 * Hands `use` the command and files for the pieces and turns of `game` alone.
 * @template T
 * @param {Scene} scene
 * @param {Game} game
 * @param {(command: Command, files: Files) => T} use
 */
export function attempt(scene, game, use) {
  const options = scene.command.options.filter(({ name }) => RULES.includes(name));
  const steps = game.steps.map((step) => ({ ...step, options: [] }));
  const { command, files } = write(
    { ...scene.command, options },
    { ...game, steps, layout: "panels", isLog: true },
  );
  return use(command, { ...scene.files, ...files });
}

/**
 * What `game` leads to, unless it cannot be played, or a turn would then be another player's.
 * @param {Scene} scene
 * @param {Game} game
 */
export function play(scene, game) {
  const found = attempt(scene, game, survey);
  if (found?.kind !== "board") return undefined;
  const isFaithful = game.steps
    .filter(movesPieces)
    .every(({ players }, index) => !players || isSame(players, found.movers[index]));
  return isFaithful ? found : undefined;
}

/**
 * The game of `scene`, with the players of each turn noted.
 * @param {Scene} scene
 * @returns {Game}
 */
export function withPlayers(scene) {
  const movers = (play(scene, scene.game)?.movers ?? []).values();
  const noted = (/** @type {Step} */ step) =>
    movesPieces(step) ? { ...step, players: movers.next().value } : step;
  return { ...scene.game, steps: scene.game.steps.map(noted) };
}

/**
 * The change to `game`, without any arrow or crossed-out move whose piece is no longer there.
 * @param {Scene} scene
 * @param {Game} game
 * @param {string} [news]
 * @returns {Change}
 */
export function changeTo(scene, game, news = "") {
  const all = [scene.command, ...game.steps].flatMap(({ options }) => options.filter(needsPiece));
  /** @param {Option[]} gone */
  const lacking = (gone) => {
    /** @type {<T extends { options: Option[] }>(owner: T) => T} */
    const less = (owner) => ({
      ...owner,
      options: owner.options.filter((option) => !gone.includes(option)),
    });
    return write(less(scene.command), { ...game, steps: game.steps.map(less) });
  };
  /** @param {Option[]} gone */
  const isDrawn = (gone) => {
    const { command, files } = lacking(gone);
    return (
      run(forText(without(command, ...outputOptions())), { ...scene.files, ...files }).status === 0
    );
  };
  const isToBlame = all.length > 0 && !isDrawn([]) && isDrawn(all);
  const gone = isToBlame
    ? all.filter((option) => !isDrawn(all.filter((other) => other !== option)))
    : [];
  const lost =
    gone.length > 0
      ? "An arrow or a crossed-out move went, since its piece is no longer there."
      : "";
  return { ...withListedSlides(scene, game, lacking(gone)), news: withUndo([news, lost]) };
}

/**
 * A replay leaves a listed piece where it is, so it has to be told to take the slides of the set-up.
 * @param {Scene} scene
 * @param {Game} game
 * @param {Change & { command: Command }} change The change to `game`.
 * @returns {Change}
 */
function withListedSlides(scene, game, change) {
  if (game.layout !== "replay" || has(change.command, "--slides")) return change;
  const pieces = play(scene, upTo(game, 0))?.pieces ?? [];
  const hasSlid = pieces.some(({ player, given, spot }) => player && given && given !== spot);
  return hasSlid ? { ...change, command: adding(change.command, "--slides", "others") } : change;
}

/** @param {string[]} losses */
const withUndo = (losses) =>
  losses.some(Boolean) ? [...losses.filter(Boolean), "Undo brings all back."].join(" ") : undefined;

/**
 * @param {Scene} scene
 * @param {Partial<Step>} details For the step that is shown.
 * @returns {Change}
 */
export const changeStep = ({ command, game, step }, details) =>
  write(command, withStep(game, step, details));

/**
 * @param {Scene} scene
 * @param {Layout} layout
 * @returns {Change}
 */
export function changeLayout(scene, layout) {
  const change = layout === "single" ? toSingle(scene) : toSeveral(scene, layout);
  const file = valueOf(scene.command, "--output");
  const isGone = file && change.command && !has(change.command, "--output");
  const news = isGone ? `This layout cannot be written to ${file}, so --output went.` : "";
  return { ...change, news: [news, change.news].filter(Boolean).join(" "), step: undefined };
}

/**
 * A single picture shows the last step, so what is about its pieces belongs to that.
 * @param {Scene} scene
 * @param {Layout} layout
 * @returns {Change}
 */
function toSeveral(scene, layout) {
  const { command, game } = scene;
  const own = game.layout === "single" ? command.options.filter(needsPiece) : [];
  const last = game.steps.length - 1;
  const options = [...(game.steps[last]?.options ?? []), ...own];
  const common = { ...command, options: command.options.filter((option) => !own.includes(option)) };
  const several = withStep({ ...game, layout }, last, { options });
  return withListedSlides(scene, several, write(common, several));
}

/**
 * @param {Scene} scene
 * @returns {Change}
 */
function toSingle(scene) {
  const { command, game } = scene;
  if (game.steps.slice(1).some(({ isMove }) => !isMove)) {
    throw new Refusal(
      problem(
        "a single picture shows moves, and this log has further positions",
        "delete those first",
      ),
    );
  }
  // The log stays whole, and the picture is its last step.
  if (hasEarlierRolls(game) || game.hasCommonMoves)
    return write(command, { ...game, layout: "single" });
  const isTaken = (/** @type {Option} */ { name }) =>
    ["--caption", "--values"].includes(name) && has(command, name);
  const kept = game.steps.at(-1)?.options.filter((option) => !isTaken(option)) ?? [];
  const comments = [...game.steps.flatMap(({ comments }) => comments), ...game.lastComments];
  const lost = [
    comments.some((line) => line.trim()) && "the log's comments",
    game.steps.slice(0, -1).some(({ options }) => options.length > 0) &&
      "the captions and annotations of earlier steps",
    game.steps.at(-1)?.options.some(isTaken) && "the last step's own caption or values",
    has(command, "--from") && has(command, "--roll") && "the roll for all steps",
  ].filter((what) => typeof what === "string");
  const steps = game.steps.map((step) => ({ ...step, options: [] }));
  return changeTo(
    { ...scene, command: { ...command, options: [...command.options, ...kept] } },
    { ...game, steps, layout: "single", isLog: false },
    lost.length > 0 ? `A single picture leaves out ${new Intl.ListFormat("en").format(lost)}.` : "",
  );
}
