// A text box with line numbers, and a mark on the line of an error.

import { element, make, setText } from "./dom.js";

export class CodeBox {
  field;
  #numbers = make("div", { className: "line-numbers", ariaHidden: "true" });
  #mark = make("div", { className: "faulty-line", hidden: true });
  /** @type {number | undefined} */
  #faultyLine;

  /** @param {string} id That of a `textarea` which does not wrap, inside a `.code-box`. */
  constructor(id) {
    this.field = element(id, HTMLTextAreaElement);
    this.field.before(this.#mark, this.#numbers);
    this.field.addEventListener("input", () => this.#number());
    this.field.addEventListener("scroll", () =>
      this.field.parentElement?.style.setProperty("--scroll", `${this.field.scrollTop}px`),
    );
  }

  /**
   * @param {string} text
   * @param {number} [faultyLine] Counted from 1.
   */
  show(text, faultyLine) {
    setText(this.field, text);
    this.#number();
    this.#mark.hidden = faultyLine === undefined;
    this.#mark.style.setProperty("--line", `${faultyLine}`);
    this.field.ariaInvalid = `${faultyLine !== undefined}`;
    if (
      faultyLine !== undefined &&
      faultyLine !== this.#faultyLine &&
      document.activeElement !== this.field
    ) {
      this.field.scrollTop = faultyLine * this.#mark.offsetHeight - this.field.clientHeight / 2;
    }
    this.#faultyLine = faultyLine;
  }

  #number() {
    const lines = this.field.value.split("\n");
    setText(this.#numbers, lines.map((_, index) => index + 1).join("\n"));
  }
}
