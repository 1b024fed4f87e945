import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { DIST } from "./browser.js";
import { hasLine, visit } from "./support.js";

test("the whole site is at most 1.25 MB gzipped", (context) => {
  const sizes = readdirSync(DIST).map((name) => gzipSync(readFileSync(`${DIST}/${name}`)).length);
  const size = sizes.reduce((sum, bytes) => sum + bytes);
  context.diagnostic(`${size} bytes`);
  assert.ok(size <= 1_250_000);
});

visit("the keyboard alone places a piece, moves it and undoes that", async (user) => {
  const keys = async (...names) => {
    for (const name of names) await user.act((page) => page.keyboard.press(name));
  };
  await user.type("draw []");
  await user.page.getByRole("radio", { name: "Place" }).focus();
  await keys("Tab", "Tab", "ArrowRight", "Tab", "Tab", "ArrowLeft", "Enter");
  await hasLine(user, "draw green:1");
  await keys(...Array(4).fill("Shift+Tab"), "ArrowRight", "ArrowRight", "Tab", "Tab", "Tab");
  await keys("Space", "PageDown", "PageDown", "Enter");
  await hasLine(user, "draw green:1 --move green:1+2");
  assert.equal(
    await user.page.evaluate(() => document.activeElement.ariaLabel),
    "Square 3, 1 green piece",
  );
  assert.match(await user.text("description"), /green 1\+2/);
  await keys("Control+z");
  await hasLine(user, "draw green:1");
});

visit("an empty box for errors is no stop of the Tab key", async (user) => {
  const stops = () =>
    user.page.$$eval("pre[role=status]", (boxes) => boxes.map(({ tabIndex }) => tabIndex));
  assert.deepEqual(await stops(), [-1, -1]);
  await user.type("draw 99");
  assert.deepEqual(await stops(), [0, -1]);
});

for (const [colorScheme, width] of [
  ["light", 360],
  ["dark", 360],
  ["light", 1280],
  ["dark", 1280],
]) {
  visit(
    `every screen fits ${width} px and passes axe, in ${colorScheme}`,
    async (user) => {
      await user.page.evaluate(axe.source);
      for (const step of [
        () => user.unfold(),
        () => user.press("Edit its file"),
        () => user.answer("Start a short variant"),
        () => user.choose("Panels"),
        () => user.press("Your work"),
        () => user.answer("Close"),
        () => user.type("draw 99"),
        () => user.choose("Garden"),
        () => user.act((page) => page.getByRole("radio", { name: "Egg hunt" }).click()),
        () => user.press("Menu"),
      ]) {
        await step();
        const { violations } = await user.page.evaluate("axe.run({ preload: false })");
        assert.deepEqual(
          violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
          [],
        );
        assert.equal(await user.page.evaluate(() => document.documentElement.scrollWidth), width);
      }
    },
    { colorScheme, viewport: { width, height: 800 } },
  );
}
