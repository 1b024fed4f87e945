// Storage that is full or blocked, and work that an earlier release stored.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { shell } from "./browser.js";
import { hasLine, visit } from "./support.js";

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), "utf8"));

/** Replaces all that is stored, and opens the page again. */
async function startWith(user, stored) {
  await user.page.goto(`${user.address}icon.svg`);
  await user.page.evaluate((stored) => {
    [localStorage, sessionStorage].forEach((store) => store.clear());
    const prefix = `boardwright:${new URL(".", location).pathname}:`;
    for (const [key, value] of Object.entries(stored)) {
      localStorage.setItem(prefix + key, JSON.stringify(value));
    }
  }, stored);
}

/** Runs in the page, and leaves `room` characters of its storage. */
function fill(room) {
  let filler = "";
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(size));
      filler += "x".repeat(size);
    } catch {
      // Half as much may fit.
    }
  }
  localStorage.setItem("filler", filler.slice(room));
}

const rows = (user) => user.page.locator("#step-rows span").allTextContents();

visit("with full storage, renaming a board file does not lose it", async (user) => {
  await user.editFile();
  await user.page.evaluate(fill, 200);
  await user.press("Your work");
  const field = user.page.getByLabel("Name of sorry.toml");
  await field.fill("house");
  await user.page.keyboard.press("Enter");
  await user.page.waitForSelector("#work textarea:invalid");
  await user.reload();
  assert.deepEqual(await user.works(), ["First figure", "sorry.toml"]);
  assert.equal(await user.text("error"), "");
});

visit("with full or blocked storage, a reload keeps the figure of the address", async (user) => {
  const typeAndReload = async (words) => {
    const before = user.page.url();
    await user.type(words);
    await user.page.waitForURL((url) => url.href !== before);
    await user.page.waitForFunction(() => history.state === "unstored");
    await user.reload();
    await user.reload();
    await hasLine(user, words);
  };
  await user.page.evaluate(fill, 0);
  await typeAndReload(`draw 7 --caption ${"long".repeat(50)}`);
  await user.page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get: () => JSON.parse("blocked") });
    }
  });
  await user.reload();
  await typeAndReload("draw 8");
});

visit("an edit that full storage refused is stored when there is room", async (user) => {
  const words = `draw 7 --caption ${"long".repeat(50)}`;
  await user.page.evaluate(fill, 0);
  await user.type(`boardwright ${words}`);
  await user.page.evaluate(() => localStorage.removeItem("filler"));
  await user.press("New");
  await user.follow("");
  await user.open("First figure");
  await hasLine(user, words);
});

visit("a board file cannot take a name by which Undo knows another", async (user) => {
  const rename = async (name, newName) => {
    await user.press("Your work");
    await user.page.getByLabel(`Name of ${name}`).fill(newName);
    await user.page.keyboard.press("Enter");
  };
  await user.editFile();
  await rename("sorry.toml", "house");
  await user.page.getByLabel("Name of house.toml").waitFor();
  await user.answer("Close");
  await user.select("ludo");
  await user.editFile();
  await rename("ludo.toml", "sorry");
  await user.page.waitForSelector("#work textarea:invalid");
  await user.reload();
  assert.deepEqual((await user.works()).slice(-2), ["house.toml", "ludo.toml"]);
});

visit("what full storage could not take over is taken over later", async (user) => {
  const earlier = async () =>
    (await user.works()).filter((name) => /Earlier|toml/.test(name)).sort();
  await startWith(user, fixture("format-1/storage"));
  await user.follow("");
  const whole = await earlier();
  assert.ok(whole.length > 3);
  await startWith(user, fixture("format-1/storage"));
  await user.page.evaluate(fill, 400);
  await user.follow("");
  await user.page.evaluate(() => localStorage.removeItem("filler"));
  await user.follow("");
  assert.deepEqual(await earlier(), whole);
});

visit("an older figure whose board file is gone shows no other figure", async (user) => {
  const state = (line) => ({ line, files: {}, asked: [] });
  const work = { id: "a", kind: "figure", name: "Old", changed: 1 };
  const [lost, demo] = [
    state("boardwright draw 3 --board gone.toml"),
    state("boardwright draw 31"),
  ];
  await startWith(user, { "work:a": { ...work, state: lost, lastGood: demo } });
  await user.follow("");
  assert.equal(await user.page.locator("#picture svg").count(), 0);
  await user.press("Download SVG");
  assert.match(await user.text("message"), /has an error/);
});

/** Opens each figure of a fixture by its name and by its link, and hands it to `check`. */
async function openAll(user, folder, check) {
  const { storage, figures } = fixture(`${folder}/works`);
  await startWith(user, storage);
  await user.follow("");
  for (const open of [({ name }) => user.open(name), ({ link }) => user.follow(link)]) {
    for (const figure of figures) {
      await open(figure);
      assert.equal(await user.text("error"), "", figure.name);
      const turns = figure.turns.map((turn) => turn.replace(":", " "));
      assert.deepEqual(await rows(user), turns, figure.name);
      check(figure, await user.text("text"));
    }
  }
}

visit("figures and links of format 1 show the positions that they showed", async (user) => {
  const position = (text) => shell("boardwright read <diagram", { diagram: text }).stdout;
  await openAll(user, "format-1-works", (figure, text) => {
    // Earlier rolls move into a log, whose last step has only its own trail.
    if (figure.name === "Rolls") assert.equal(position(text), "red:2 blue:18\n");
    else assert.equal(text, figure.text, figure.name);
  });
  await user.open("Unchanged");
  await hasLine(user, "draw red:1 --board ludo --move 1+2");
  await user.type("boardwright draw red:35");
  await user.reload();
  await hasLine(user, "draw red:35");
});

visit("figures and links of format 2 open as they were", (user) =>
  openAll(user, "format-2", (figure, text) => assert.equal(text, figure.text, figure.name)),
);
