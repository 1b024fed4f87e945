// A button on each cell that can be pointed at, all of them one stop of the Tab key.

import { make } from "./dom.js";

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

/** @type {Record<string, [number, number] | undefined>} */
const DIRECTIONS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Targets {
  /** @type {Frame} */
  frame = { x: 0, y: 0, width: 1, height: 1 };
  #layer;
  #layout = "";
  /** @type {Target[]} */
  #targets = [];
  /** @type {HTMLButtonElement[]} */
  #buttons = [];

  /** @param {HTMLElement} layer It gets the buttons, and its parent the frame as CSS properties. */
  constructor(layer) {
    this.#layer = layer;
  }

  /**
   * @param {Frame} frame
   * @param {Target[]} targets
   */
  show(frame, targets) {
    const cells = JSON.stringify(targets.map(({ row, column }) => [row, column]));
    if (JSON.stringify(frame) !== JSON.stringify(this.frame) || !this.#layout) {
      for (const [name, size] of Object.entries(frame))
        this.#layer.parentElement?.style.setProperty(`--${name}`, `${size}`);
    }
    [this.frame, this.#targets] = [frame, targets];
    // The buttons stay while they can, and the focus with them.
    if (cells !== this.#layout) {
      this.#layout = cells;
      this.#makeButtons();
    }
    targets.forEach(({ label, look = "", text = "" }, index) => {
      const button = this.#buttons[index];
      if (button && (button.title !== label || button.className !== look)) {
        Object.assign(button, {
          title: label,
          ariaLabel: label,
          className: look,
          textContent: text,
        });
      }
    });
  }

  /** @param {(target: Target) => number} distance `Infinity` rules a target out. */
  nearest(distance) {
    const least = Math.min(...this.#targets.map(distance));
    return this.#targets.find((target) => least < Infinity && distance(target) === least);
  }

  #makeButtons() {
    const hadFocus = this.#layer.contains(document.activeElement);
    this.#buttons = this.#targets.map(({ row, column }, index) => {
      const button = make("button", { type: "button", tabIndex: index === 0 ? 0 : -1 });
      button.style.setProperty("--row", `${row}`);
      button.style.setProperty("--column", `${column}`);
      button.addEventListener("click", (event) => this.#targets[index]?.act(event));
      button.addEventListener("keydown", (event) => this.#moveFocus(event, index));
      button.addEventListener("focus", () =>
        this.#buttons.forEach((other) => (other.tabIndex = other === button ? 0 : -1)),
      );
      return button;
    });
    this.#layer.replaceChildren(...this.#buttons);
    this.#layer.hidden = this.#buttons.length === 0;
    if (hadFocus) this.#buttons[0]?.focus();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} index
   */
  #moveFocus(event, index) {
    const [from, direction] = [this.#targets[index], DIRECTIONS[event.key]];
    const inOrder = {
      Home: 0,
      End: -1,
      PageUp: index - 1,
      PageDown: (index + 1) % this.#buttons.length,
    };
    const next =
      from && direction ? this.#towards(from, direction) : Reflect.get(inOrder, event.key);
    if (next === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#buttons.at(next)?.focus();
  }

  /**
   * The next target in a direction, or `from` itself at the edge. Straight ahead counts as nearer.
   * @param {Target} from
   * @param {[number, number]} direction
   */
  #towards(from, [down, right]) {
    const next = this.nearest(({ row, column }) => {
      const [rows, columns] = [row - from.row, column - from.column];
      const ahead = rows * down + columns * right;
      return ahead > 0 ? ahead + 3 * Math.abs(rows * right + columns * down) : Infinity;
    });
    return this.#targets.indexOf(next ?? from);
  }
}
