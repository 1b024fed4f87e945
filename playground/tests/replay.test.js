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
