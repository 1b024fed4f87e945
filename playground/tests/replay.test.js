// The page that `draw --format html` writes, opened from a file.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { BINARY, startChromium } from "./browser.js";

const GAME = "green:15\ngreen:16\nroll 3\nmove 16+3=<b>Three</b>\ngreen:2,2\ngreen:home\n";

const browser = await startChromium();
const folder = mkdtempSync(join(tmpdir(), "replay-"));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const draw = (input, ...options) =>
  execFileSync(BINARY, ["draw", "--lenient", ...options], {
    input,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 1e8,
  });
const replay = (input) => draw(input, "--format", "html");

async function open(html, { hash = "", ...options } = {}) {
  writeFileSync(join(folder, "game.html"), html);
  const page = await (await browser.newContext(options)).newPage();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  page.on("pageerror", assert.ifError);
  await page.goto(pathToFileURL(join(folder, "game.html")) + hash);
  assert.equal(requests.length, 1);
  return page;
}

const words = (page) => page.locator("[data-words]").textContent();

test("the keys, the list, the slider and the address all choose a step", async () => {
  const page = await open(replay(GAME));
  const first = await page.locator("[data-foreground]").innerHTML();
  await page.keyboard.press("ArrowRight");
  assert.equal(await words(page), "green moved from 15 to 16");
  assert.notEqual(await page.locator("[data-foreground]").innerHTML(), first);

  await page.getByRole("button", { name: "<b>Three</b>" }).click();
  assert.ok(draw(GAME).includes(await page.locator("pre").textContent()));
  await page.waitForURL(/#step=3$/);
  await page.keyboard.press("ArrowDown");
  assert.match(await page.locator(":focus").textContent(), /^4\..*square 2 is listed twice/);

  await page.getByRole("slider").fill("5");
  assert.equal(await page.locator("[data-pieces]").textContent(), "green:home");
  await page.getByRole("button", { name: "Next impossible (1)" }).click();
  assert.equal(await page.getByRole("slider").inputValue(), "4");
  assert.match(await words(await open(replay(GAME), { hash: "#step=2" })), /15 to 16/);
});

test("it starts paused, and plays to the end", async () => {
  const page = await open(replay(GAME), { reducedMotion: "reduce" });
  assert.equal(await words(page), "the first position");
  await page.getByRole("combobox").selectOption("50");
  await page.getByRole("button", { name: "Play" }).click();
  await page.waitForURL(/#step=5$/);
  await page.getByRole("button", { name: "Play" }).waitFor();
});

test("without scripts it shows the first position", async () => {
  const page = await open(replay(GAME), { javaScriptEnabled: false });
  assert.equal(await page.locator("pre").textContent(), draw("green:15"));
  assert.ok(await page.locator("svg").isVisible());
  assert.equal(await page.getByRole("button").count(), 0);
});

test("two in one page keep apart", async () => {
  const page = await open(replay(GAME) + replay("1\n2\n"));
  await page.getByRole("button", { name: "Next step" }).last().click();
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await page.locator("[data-words]").allTextContents(), [
    "the first position",
    "a piece moved from 1 to 2",
  ]);
});

test("a long game keeps only some rows, and reaches them all", async () => {
  const page = await open(replay("1\n2\n".repeat(5000)));
  await page.keyboard.press("End");
  await page.getByRole("button", { name: "9999." }).click();
  assert.equal(await page.getByRole("slider").inputValue(), "9999");
  assert.ok((await page.locator("li").count()) < 1000);
});

const COMMENTED = `caption Red to move
red:3 green:6
red:6 green:start
caption ${"A very long remark. ".repeat(8)}
red:7 green:start
`;

test("a search and Next capture find steps", async () => {
  const page = await open(replay(COMMENTED));
  assert.equal(await words(page), "Red to move");
  await page.getByRole("button", { name: "Next capture (1)" }).click();
  assert.equal(await words(page), "red moved from 3 to 6, capturing green on 6");
  await page.getByRole("searchbox").fill("capture");
  assert.equal(await page.locator("li").count(), 1);
  await page.getByRole("searchbox").fill("REMARK");
  assert.equal(await page.locator("li").count(), 1);
  await page.keyboard.press("Enter");
  assert.equal(await page.getByRole("slider").inputValue(), "3");
  assert.ok((await page.locator("li").boundingBox()).height > 40);
});

test("a link may end with punctuation, and stops the play", async () => {
  const page = await open(replay("1\n2\n".repeat(50)), {
    hash: "#step=64).",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.getByRole("button", { name: "Copy link" }).click();
  assert.match(await page.evaluate("navigator.clipboard.readText()"), /game.html#step=64$/);
  await page.getByRole("button", { name: "Play" }).click();
  await page.evaluate("location.hash = '#step=7.'");
  await page.getByRole("button", { name: "Play" }).waitFor();
  assert.equal(await page.getByRole("slider").inputValue(), "7");
});

test("the list works in a page that is loaded hidden, and scrolls past its first rows", async () => {
  const page = await open(`<details>${replay("1\n2\n".repeat(500))}</details>`);
  await page.evaluate("document.querySelector('details').open = true");
  await page.getByRole("button", { name: /^3\./ }).click();
  await page.waitForFunction(() => {
    const list = globalThis.document.querySelector("ol");
    list.scrollTop = list.scrollHeight;
    return list.lastChild.textContent.startsWith("1000.");
  });
});

test("it says so where a policy blocks its script", async () => {
  const policy = `<meta http-equiv="Content-Security-Policy" content="script-src 'none'">`;
  const page = await open(replay(GAME).replace("<head>", `<head>${policy}`));
  assert.ok(await page.getByText("Scripts are blocked").isVisible());
  assert.ok(await (await open(replay(GAME))).getByText("Scripts are blocked").isHidden());
});

test("on a phone, the board is in view while a step is chosen", async () => {
  const page = await open(replay("1\n2\n".repeat(50)), { viewport: { width: 360, height: 640 } });
  await page.evaluate("document.querySelector('ol').scrollIntoView({ block: 'end' })");
  await page.getByRole("button", { name: /^5\./ }).click();
  const board = await page.locator("svg").boundingBox();
  const list = await page.locator("ol").boundingBox();
  assert.ok(board.y >= 0 && board.y + board.height <= list.y + 1);
});

for (const colorScheme of ["light", "dark"]) {
  test(`it is accessible and fits 360 px in ${colorScheme}`, async () => {
    const page = await open(replay(GAME), {
      hash: "#step=4",
      colorScheme,
      viewport: { width: 360, height: 700 },
    });
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate("axe.run()");
    assert.deepEqual(
      violations.map(({ id, nodes }) => [id, nodes[0].html]),
      [],
    );
    assert.ok(await page.evaluate("document.documentElement.scrollWidth <= 360"));
  });
}
