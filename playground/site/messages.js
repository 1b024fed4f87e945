// The note at the foot of the window, which says how an action ended.

import { element } from "./dom.js";

const message = element("message", HTMLElement);
let timer = 0;

/** @param {string} text Goes away by itself. */
export function inform(text) {
  show(text, "");
  timer = window.setTimeout(dismiss, 6000);
}

/**
 * Shows an error's cause and cure until the next action. Its excerpt is left out, and so are cures
 * that say what to type, since the user has only pointed.
 * @param {string} error
 */
export function refuse(error) {
  const [cause = "", ...rest] = error.replace(/^error: /, "").split("\n");
  const cures = rest.flatMap((line) => /= help: (.*)/.exec(line)?.[1]?.split(", or ") ?? []);
  /** @param {string} text */
  const sentence = (text) => text.replace(/^./, (c) => c.toUpperCase()).replace(/(?<![.?])$/, ".");
  const cure = cures.filter((advice) => !advice.includes("`")).join(", or ");
  show([cause, cure].filter(Boolean).map(sentence).join(" "), "refusal");
}

export const dismiss = () => show("", "");

/**
 * A notice about what is being typed outlasts the next keys.
 * @param {KeyboardEvent} event
 */
export function dismissOnKey({ target, key }) {
  const isTyping = target instanceof HTMLTextAreaElement && key !== "Escape";
  if (!isTyping || message.className === "refusal") dismiss();
}

/**
 * @param {string} text
 * @param {string} kind
 */
function show(text, kind) {
  clearTimeout(timer);
  message.textContent = text;
  message.className = kind;
}
