// Puts an SVG into the page. Most edits leave the scenery as it is, and parsing and laying that out
// again would take longer than a frame, so only the parts that differ are replaced.

import { element } from "./dom.js";

const holder = element("picture", HTMLElement);

/** @type {string[]} */
let shown = [];

/** @param {string} svg Empty for no picture. */
export function setPicture(svg) {
  const parts = split(svg);
  const [[oldTag, ...old], [tag, ...children]] = [shown, parts];
  shown = parts;
  const root = holder.firstElementChild;
  if (!tag) return holder.replaceChildren();
  if (!root || tag !== oldTag) return holder.replaceChildren(parse(svg));

  const spare = Map.groupBy(root.children, (_, index) => old[index]);
  const kept = children.map((part) => spare.get(part)?.shift());
  spare.forEach((nodes) => nodes.forEach((node) => node.remove()));
  const missing = children.filter((_, index) => !kept[index]);
  const fresh = [...parse(`${tag}${missing.join("")}</svg>`).children];
  let next = root.firstElementChild;
  for (const node of kept.flatMap((node) => node ?? fresh.shift() ?? [])) {
    if (node === next) next = node.nextElementSibling;
    else root.insertBefore(node, next);
  }
}

/** @param {string} svg */
export const parse = (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;

/**
 * The root's start tag, then each of its children. The engine escapes every other `<` and `>`.
 * @param {string} svg
 */
function split(svg) {
  const parts = [];
  let [depth, start] = [0, 0];
  for (const { 0: tag, index } of svg.matchAll(/<[^>]+>/g)) {
    if (tag.startsWith("</")) depth--;
    else if (!tag.endsWith("/>")) depth++;
    if (depth === 1) parts.push(svg.slice(start, (start = index + tag.length)));
  }
  return parts;
}
