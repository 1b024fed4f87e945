// Questions that have to be answered before anything else.

import { element, make, setText } from "./dom.js";

const dialog = element("question", HTMLDialogElement);

/**
 * @param {string} question
 * @param {string[]} answers The last one changes nothing.
 * @param {number} [usual] The answer that Enter gives.
 * @returns {Promise<number>} The index of the answer.
 */
export function ask(question, answers, usual = answers.length - 1) {
  return new Promise((resolve) => {
    const buttons = answers.map((answer, index) => {
      // The second click of a double click was meant for what opened the dialog.
      const onclick = (/** @type {MouseEvent} */ { detail }) => {
        if (detail > 1) return;
        resolve(index);
        dialog.close();
      };
      return make(
        "button",
        { type: "button", onclick, className: index === usual ? "main" : "" },
        answer,
      );
    });
    setText(element("question-text", HTMLElement), question);
    element("answers", HTMLElement).replaceChildren(...buttons);
    dialog.oncancel = () => resolve(answers.length - 1);
    dialog.showModal();
    buttons[usual]?.focus();
  });
}

/** @type {(question: string, yes: string, no: string) => Promise<boolean>} */
export const isConfirmed = async (question, yes, no) => (await ask(question, [yes, no])) === 0;

/** Keeps the second half of a double click in a dialog from the page that was under it. */
export function keepDoubleClicksInDialogs() {
  let beganInDialog = false;
  /** @param {MouseEvent} event */
  const onMouse = (event) => {
    const isInDialog = event.target instanceof Element && event.target.closest("dialog") !== null;
    if (event.detail <= 1) {
      beganInDialog = isInDialog;
    } else if (beganInDialog && !isInDialog) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  // The press would move the focus, and the click would edit.
  addEventListener("mousedown", onMouse, { capture: true });
  addEventListener("click", onMouse, { capture: true });
}
