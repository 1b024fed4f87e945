// The picture, with a button over each thing that can be pointed at.

import { element, make } from "./dom.js";
import { setPicture } from "./picture.js";

/**
 * @typedef {object} Target
 * @property {number} row
 * @property {number} column
 * @property {string} label What a screen reader and a tooltip call it.
 * @property {(event: MouseEvent) => unknown} act
 * @property {string} [look] A class name.
 * @property {string} [text]
 * @property {boolean} [isArea] Whether it may be drawn larger than its cell.
 *
 * @typedef {{ x: number, y: number, width: number, height: number }} Frame In cells.
 */

/** The side of a cell in a picture's own units. Cell 0, 0 begins at its origin. */
const CELL = 40;

/** @type {Record<string, [number, number] | undefined>} */
const DIRECTIONS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const stage = element("stage", HTMLElement);
const picture = element("picture", HTMLElement);
const layer = element("targets", HTMLElement);

let layout = "";
/** @type {Frame} */
let frame = { x: 0, y: 0, width: 1, height: 1 };
/** @type {Target[]} */
let targets = [];
/** @type {HTMLButtonElement[]} */
let buttons = [];

/**
 * @param {string} svg
 * @param {Target[]} all Those outside a crop are left out.
 */
export function showPicture(svg, all) {
  setPicture(svg);
  const [whole, crop] = picture.querySelectorAll("svg");
  if (!whole) return;
  if (matchMedia("(prefers-reduced-motion)").matches) whole.pauseAnimations();
  const { x, y, width, height } = frameOf(crop ?? whole);
  /** @param {Target} target */
  const isInside = ({ row, column }) =>
    column >= x && column + 1 <= x + width && row >= y && row + 1 <= y + height;
  show(frameOf(whole), all.filter(isInside));
}

/**
 * Shows targets by themselves, with no picture under them.
 * @param {Target[][]} rows
 */
export function showGrid(rows) {
  setPicture("");
  show({ x: 0, y: 0, width: rows[0]?.length ?? 1, height: rows.length }, rows.flat());
}

/** Scrolls to the picture, if it is out of sight. */
export const reveal = () => stage.scrollIntoView({ block: "nearest" });

/** @param {boolean} isBusy Whether the picture is yet to catch up with an edit. */
export function showBusy(isBusy) {
  stage.ariaBusy = `${isBusy}`;
}

/** @param {SVGSVGElement} svg */
function frameOf(svg) {
  const { x, y, width, height } = svg.viewBox.baseVal;
  return { x: x / CELL, y: y / CELL, width: width / CELL, height: height / CELL };
}

/**
 * @param {Frame} newFrame
 * @param {Target[]} newTargets
 */
function show(newFrame, newTargets) {
  const cells = JSON.stringify(newTargets.map(({ row, column }) => [row, column]));
  if (JSON.stringify(newFrame) !== JSON.stringify(frame)) {
    Object.entries(newFrame).forEach(([name, size]) =>
      stage.style.setProperty(`--${name}`, `${size}`),
    );
  }
  [frame, targets] = [newFrame, newTargets];
  // The buttons stay while they can, and the focus with them.
  if (cells !== layout) {
    layout = cells;
    makeButtons();
  }
  targets.forEach(({ label, look = "", text = "" }, index) => {
    const button = buttons[index];
    if (button && (button.title !== label || button.className !== look)) {
      Object.assign(button, { title: label, ariaLabel: label, className: look, textContent: text });
    }
  });
}

function makeButtons() {
  const hadFocus = layer.contains(document.activeElement);
  buttons = targets.map(({ row, column }, index) => {
    const button = make("button", { type: "button", tabIndex: index === 0 ? 0 : -1 });
    button.style.setProperty("--row", `${row}`);
    button.style.setProperty("--column", `${column}`);
    button.addEventListener("click", (event) => targets[index]?.act(event));
    button.addEventListener("keydown", (event) => moveFocus(event, index));
    // The whole picture is one stop of the Tab key.
    button.addEventListener("focus", () => {
      buttons.forEach((one) => (one.tabIndex = one === button ? 0 : -1));
    });
    return button;
  });
  layer.replaceChildren(...buttons);
  layer.hidden = buttons.length === 0;
  if (hadFocus) buttons[0]?.focus();
}

/**
 * @param {KeyboardEvent} event
 * @param {number} index
 */
function moveFocus(event, index) {
  const [from, direction] = [targets[index], DIRECTIONS[event.key]];
  const inOrder = { Home: 0, End: -1, PageUp: index - 1, PageDown: (index + 1) % buttons.length };
  const next = from && direction ? towards(from, direction) : Reflect.get(inOrder, event.key);
  if (next === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  buttons.at(next)?.focus();
}

/**
 * The next target in a direction, or `from` itself at the edge. Straight ahead counts as nearer.
 * @param {Target} from
 * @param {[number, number]} direction
 */
function towards(from, [down, right]) {
  const next = nearest(({ row, column }) => {
    const [rows, columns] = [row - from.row, column - from.column];
    const ahead = rows * down + columns * right;
    return ahead > 0 ? ahead + 3 * Math.abs(rows * right + columns * down) : Infinity;
  });
  return targets.indexOf(next ?? from);
}

/** @param {(target: Target) => number} distance `Infinity` rules a target out. */
function nearest(distance) {
  const least = Math.min(...targets.map(distance));
  return targets.find((target) => least < Infinity && distance(target) === least);
}

// A click beside an area's cell counts if it is on a shape around that cell, other than the card.
stage.addEventListener("click", (event) => {
  if (event.target instanceof HTMLButtonElement) return;
  const whole = stage.getBoundingClientRect();
  const side = whole.width / frame.width;
  const shapes = document
    .elementsFromPoint(event.clientX, event.clientY)
    .filter((shape) => shape instanceof SVGGeometryElement)
    .map((shape) => shape.getBoundingClientRect())
    .filter(({ width, height }) => width * height < 0.9 * whole.width * whole.height);
  const target = nearest(({ row, column, isArea }) => {
    const x = whole.x + (column + 0.5 - frame.x) * side;
    const y = whole.y + (row + 0.5 - frame.y) * side;
    const isHit = shapes.some(
      (box) => box.left < x && x < box.right && box.top < y && y < box.bottom,
    );
    return isArea && isHit ? Math.hypot(x - event.clientX, y - event.clientY) : Infinity;
  });
  target?.act(event);
});
