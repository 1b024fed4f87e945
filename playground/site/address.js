// The address bar, which always holds a link to what is shown.

import { namedFiles } from "./command.js";
import { onClick } from "./dom.js";
import { call } from "./engine.js";
import { problem, TOO_LONG } from "./limits.js";
import { decode, encode } from "./link.js";
import { refuse } from "./messages.js";
import { merged } from "./state.js";
import { copy } from "./takeaway.js";

/** @import { Editor } from "./editor.js" */

/** Browsers refuse a page that changes its address at every key. */
const DELAY_MS = 300;

/** @param {Editor} editor */
export async function connectAddress(editor) {
  let timer = 0;
  editor.watch(() => {
    clearTimeout(timer);
    timer = window.setTimeout(() => update(editor), DELAY_MS);
  });
  onClick("copy-link", async () =>
    (await update(editor))
      ? copy(location.href, `Copied a link.${editor.caveat}`)
      : refuse(TOO_LONG),
  );
  addEventListener("hashchange", () => open(editor));
  // After a reload the address is the page's own, and may be older than the stored document.
  if (history.state !== "own") await open(editor);
}

/** @param {Editor} editor */
async function update({ view, shown }) {
  const named = Object.values(namedFiles(view.command, shown.files));
  const files = Object.entries(shown.files).filter(([name]) => named.includes(name));
  const fragment = await encode({ ...shown, files: Object.fromEntries(files) });
  history.replaceState("own", "", fragment ?? location.pathname);
  return fragment !== undefined;
}

/** @param {Editor} editor */
async function open(editor) {
  const fragment = location.hash;
  if (!fragment) return;
  await editor.attempt(async (_, { files }) => {
    const state = await decode(fragment);
    const view = state && (await call("look", state));
    if (!state || !view || "error" in view) {
      throw new Error(
        problem(
          "this link is damaged, so it was not opened",
          "ask for it again, and copy all of it",
        ),
      );
    }
    // The line is written anew, so that it holds nothing that a shell would run.
    return { command: view.command, files: merged(files, state.files), asked: state.asked };
  });
  history.replaceState("own", "");
}
