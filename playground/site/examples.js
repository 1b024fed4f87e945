// The manual's gallery as buttons, so that the two cannot differ.

import { receive } from "./arrivals.js";
import { without } from "./command.js";
import { element, make } from "./dom.js";
import { call } from "./engine.js";
import { reveal } from "./stage.js";

/** @import { Editor } from "./editor.js" */

/** A heading, and the first shell command under it. */
const EXAMPLE = /^### (.+)$[^]*?^```sh\n([^]*?)^```/gm;

/** The logs that examples read. */
const LOGS = ["game.txt", "opening.txt"];

/** @param {string} name */
const fetchText = async (name) => (await fetch(name)).text();

/** @param {Editor} editor */
export async function connectExamples(editor) {
  const [gallery = "", ...logs] = await Promise.all(["gallery.md", ...LOGS].map(fetchText));
  const files = Object.fromEntries(LOGS.map((name, index) => [name, logs[index] ?? ""]));
  // A here-document needs a shell.
  const examples = [...gallery.matchAll(EXAMPLE)].filter(([example]) => !example.includes("<<"));
  const buttons = examples.map(([, title = "", line = ""]) => {
    const figure = async () => {
      const command = await call("parse", line);
      // Figures that are made from one example must not all name its file.
      return command && receive(title, without(command, "--output"), { files });
    };
    const onclick = () => editor.open(figure).then(reveal);
    return make("button", { type: "button", onclick }, title);
  });
  element("examples", HTMLElement).append(...buttons);
}
