// The manual's gallery as buttons, so that the two cannot differ.

import { element, make } from "./dom.js";
import { call } from "./engine.js";
import { reveal } from "./stage.js";

/** @import { Editor } from "./editor.js" */

/** A heading, and the first shell command under it. */
const EXAMPLE = /^### (.+)$[^]*?^```sh\n([^]*?)^```/gm;

/** @param {string} name */
const fetchText = async (name) => (await fetch(name)).text();

/** @param {Editor} editor */
export async function connectExamples(editor) {
  const [gallery, game] = await Promise.all([fetchText("gallery.md"), fetchText("game.txt")]);
  const buttons = [...gallery.matchAll(EXAMPLE)].map(([, title = "", line = ""]) => {
    const onclick = () =>
      editor
        .attempt(async (_, { files }) => ({
          command: await call("parse", line),
          files: line.includes("game.txt") ? { ...files, "game.txt": game } : files,
        }))
        .then(reveal);
    return make("button", { type: "button", onclick }, title);
  });
  element("examples", HTMLElement).append(...buttons);
}
