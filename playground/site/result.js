// Panels, an animation or a replay, which stand beside the one step that can be pointed at.

import { element, make } from "./dom.js";
import { parse } from "./picture.js";

/** @import { Editor } from "./editor.js" */

const holder = element("result", HTMLElement);

/** @param {Editor} editor */
export function connectResult(editor) {
  let shown = "";
  editor.watch(({ view: { game, page, picture } }) => {
    const result = game && game.layout !== "single" ? (page ?? picture) : "";
    element("save-html", HTMLElement).hidden = !page;
    if (result === shown) return;
    shown = result;
    holder.hidden = !result;
    holder.replaceChildren(...(page ? [frameFor(page)] : result ? [parse(result)] : []));
    if (matchMedia("(prefers-reduced-motion)").matches)
      holder.querySelector("svg")?.pauseAnimations();
  });
}

/**
 * This page allows no inline script, so a replay runs in a frame that has no access to it.
 * @param {string} page
 */
function frameFor(page) {
  const frame = make("iframe", { title: "Replay", src: "frame.html" });
  frame.sandbox.add("allow-scripts");
  frame.addEventListener("load", () => frame.contentWindow?.postMessage(page, "*"), { once: true });
  return frame;
}
