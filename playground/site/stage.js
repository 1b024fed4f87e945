// The picture, with a button over each thing that can be pointed at.

import { element } from "./dom.js";
import { setPicture } from "./picture.js";
import { Targets } from "./targets.js";

/** @import { Frame, Target } from "./targets.js" */

/** The side of a cell in a picture's own units. Cell 0, 0 begins at its origin. */
const CELL = 40;

const stage = element("stage", HTMLElement);
const targets = new Targets(element("targets", HTMLElement));

/**
 * @param {string} svg Empty for no picture.
 * @param {Target[]} all Those outside a crop are left out.
 */
export function showPicture(svg, all) {
  setPicture(svg);
  const root = element("picture", HTMLElement).querySelector("svg");
  const whole = frameOf(root?.getAttribute("viewBox") ?? "");
  const { x, y, width, height } = root?.dataset.crop ? frameOf(root.dataset.crop) : whole;
  /** @param {Target} target */
  const isInside = ({ row, column }) =>
    column >= x && column + 1 <= x + width && row >= y && row + 1 <= y + height;
  targets.show(whole, all.filter(isInside));
}

/** Scrolls to the picture, if it is out of sight. */
export const reveal = () => stage.scrollIntoView({ block: "nearest" });

/** @param {boolean} isBusy Whether the picture is yet to catch up with an edit. */
export function showBusy(isBusy) {
  stage.ariaBusy = `${isBusy}`;
}

/**
 * @param {string} box A corner and a size, in the picture's units.
 * @returns {Frame}
 */
function frameOf(box) {
  const [x = 0, y = 0, width = 1, height = 1] = box
    .split(/[ ,]/)
    .map((length) => Number(length) / CELL);
  return { x, y, width, height };
}

// A click beside an area's cell counts if it is on a shape around that cell, other than the card.
stage.addEventListener("click", (event) => {
  if (event.target instanceof HTMLButtonElement) return;
  const [whole, { frame }] = [stage.getBoundingClientRect(), targets];
  const side = whole.width / frame.width;
  const shapes = document
    .elementsFromPoint(event.clientX, event.clientY)
    .filter((shape) => shape instanceof SVGGeometryElement)
    .map((shape) => shape.getBoundingClientRect())
    .filter(({ width, height }) => width * height < 0.9 * whole.width * whole.height);
  const target = targets.nearest(({ row, column, isArea }) => {
    const x = whole.x + (column + 0.5 - frame.x) * side;
    const y = whole.y + (row + 0.5 - frame.y) * side;
    const isHit = shapes.some(
      (box) => box.left < x && x < box.right && box.top < y && y < box.bottom,
    );
    return isArea && isHit ? Math.hypot(x - event.clientX, y - event.clientY) : Infinity;
  });
  target?.act(event);
});
