// One browser for a file of tests, and what they all check.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { launch, shell } from "./browser.js";

export let site;
before(async () => (site = await launch()));
after(() => site.close());

/** A test of a new visitor, who must meet no script error and no request to another site. */
export function visit(name, body, options) {
  test(name, async () => {
    const user = await site.visit("", options);
    await body(user);
    assert.deepEqual(user.faults, []);
    await user.page.context().close();
  });
}

export const link = (state) =>
  `#1.${gzipSync(JSON.stringify({ files: {}, asked: [], ...state })).toString("base64url")}`;

export const hasLine = async (user, words) =>
  assert.equal(await user.line(), `boardwright ${words}`);

/** The picture and the text are those that the binary draws for the line in the box. */
export async function equalsBinary(user, files) {
  const line = await user.line();
  const svg = shell(`${line} --format svg`, files).stdout;
  assert.equal(await user.text("error"), "");
  assert.ok(await user.page.evaluate(isOnThePage, svg), line);
  assert.equal(await user.text("text"), shell(line, files).stdout, line);
  assert.equal(`${await user.download("Download SVG")}`, svg, line);
}

/** Runs in the page, which patches its picture and must end up with all of `svg`. */
function isOnThePage(svg) {
  const whole = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  const parts = (root) =>
    [root.cloneNode(), ...root.children].map((part) => part.outerHTML).join("");
  return (
    parts(document.querySelector("#result svg") ?? document.querySelector("#picture svg")) ===
    parts(document.adoptNode(whole))
  );
}
