// Controls that the user sets, and that also show a value of the open work.

/**
 * @import { Editor } from "./editor.js"
 *
 * @typedef {object} Connection
 * @property {"input" | "change"} [event] When an entry is complete. It is `change` unless given.
 * @property {() => unknown} act Makes the edit for the user's entry.
 * @property {() => void} show Sets the control to the editor's value.
 */

/**
 * Edits take time, and an earlier one may end after the user has set the control. So the entry stands
 * until its own edit has been made or refused.
 * @param {Editor} editor
 * @param {HTMLElement} control
 * @param {Connection} connection
 */
export function connectControl(editor, control, { event = "change", act, show }) {
  let isBeingTyped = false;
  let pendingEdits = 0;
  const showIfSettled = () => isBeingTyped || pendingEdits > 0 || show();
  editor.watch(showIfSettled);
  control.addEventListener("input", () => (isBeingTyped = true));
  control.addEventListener("focusout", () => (isBeingTyped = false));
  control.addEventListener(event, async () => {
    isBeingTyped = false;
    pendingEdits++;
    await act();
    pendingEdits--;
    showIfSettled();
  });
}
