// The manual's gallery as buttons, so that the two cannot differ.

import { receive } from "./arrivals.js";
import { without } from "./command.js";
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
    const figure = async () => {
      const command = await call("parse", line);
      // Figures that are made from one example must not all name its file.
      return (
        command && receive(title, without(command, "--output"), { files: { "game.txt": game } })
      );
    };
    const onclick = () => editor.open(figure).then(reveal);
    return make("button", { type: "button", onclick }, title);
  });
  element("examples", HTMLElement).append(...buttons);
}
