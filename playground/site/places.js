// Squares, Starts and Homes.

/** @typedef {{ player: string | null, spot: string }} Place `spot` is a number, `start` or `home`. */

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
