import assert from "node:assert/strict";
import { shell } from "./browser.js";
import { equalsBinary, link, site, visit } from "./support.js";

const GARDEN = { "garden.txt": "*..\n..*\n" };

async function plant(user) {
  await user.choose("Garden");
  await user.press("Clear");
  for (const [id, size] of [
    ["rows", "2"],
    ["columns", "3"],
  ]) {
    await user.type(size, id);
    await user.act((page) => page.keyboard.press("Enter"));
  }
  await user.point("Row 1, column 1", "Row 1, column 2", "Row 2, column 3", "Row 1, column 2");
}

visit("clicks plant flowers, and the counts follow", async (user) => {
  await plant(user);
  assert.equal(await user.text("text"), "*21\n12*\n");
  await equalsBinary(user, GARDEN);
  await user.press("Random");
  await equalsBinary(user);
});

visit("a size that is being typed outlasts the edit before it", async (user) => {
  await plant(user);
  await user.act((page) =>
    page.evaluate(() => {
      for (const [id, size] of Object.entries({ rows: "4", columns: "7" })) {
        const field = document.getElementById(id);
        field.focus();
        field.select();
        document.execCommand("insertText", false, size);
      }
    }),
  );
  await user.act((page) => page.keyboard.press("Enter"));
  assert.equal(await user.text("text"), "*211...\n12*1...\n.111...\n.......\n");

  await user.type("51", "rows");
  await user.act((page) => page.keyboard.press("Enter"));
  assert.match(await user.text("message"), /50/);
  assert.equal(await user.page.inputValue("#rows"), "4");
});

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
const count = (user, look) => user.page.locator(`#grass ${look}`).count();
const visibleButtons = (user) =>
  user.page.locator("button:visible:not(#grass *)").allTextContents();

visit(
  "a hidden garden is hunted by tapping, in either language",
  async (user) => {
    await plant(user);
    await user.press("Hide it for an egg hunt");
    assert.deepEqual(await visibleButtons(user), ["Give up", "Menu"]);
    await user.act((page) => page.getByTitle("Row 1, column 2").dblclick());
    await user.act((page) => page.keyboard.press("Control+z"));
    assert.deepEqual(
      [await user.text("answer"), await user.text("score")],
      ["There are 2 eggs near you.", "Eggs: 0 of 2 · Steps: 1"],
    );

    await user.press("Menu");
    await user.choose("Deutsch");
    await user.answer("Zurück");
    await user.point("Zeile 1, Spalte 1");
    await user.reload();
    assert.deepEqual(await visibleButtons(user), ["Aufgeben", "Menü"]);
    assert.deepEqual(
      [await user.text("answer"), await user.page.title()],
      ["Du hast ein Ei gefunden.", "Eiersuche"],
    );
    await user.point("Zeile 2, Spalte 3");
    const answers = shell("printf '1 2\n1 1\n2 3\n' | boardwright hunt garden.txt", GARDEN).stdout;
    assert.ok(answers.endsWith(`\n${await user.text("answer")}\n`));
  },
  PHONE,
);

visit(
  "nothing reveals or resets a hunt without asking",
  async (user) => {
    await user.follow(link({ line: "hunt garden.txt --lang en", files: GARDEN }));
    await user.point("Row 1, column 1");
    for (const name of ["Start again", "New garden", "Leave the hunt"]) {
      await user.press("Menu");
      await user.answer(name, "No");
    }
    await user.press("Give up");
    await user.answer("No");
    assert.deepEqual([await count(user, ".egg"), await count(user, ".grass")], [1, 5]);
    await user.press("Give up");
    await user.answer("Give up");
    await user.point("Row 2, column 1");
    assert.equal(await count(user, ".grass.egg"), 1);
    assert.equal(await user.text("answer"), "The hunt ends after 1 step: 1 of 2 eggs found.");
  },
  PHONE,
);

visit(
  "a dug cell costs no second step, and a link to a hunt that has ended starts afresh",
  async (user) => {
    const fragment = link({ line: "hunt g.txt --lang en", files: { "g.txt": "*..\n" } });
    await user.follow(fragment);
    await user.point("Row 1, column 3", "Row 1, column 2", "Row 1, column 3", "Row 1, column 1");
    assert.equal(await user.text("score"), "Eggs: 1 of 1 · Steps: 3");
    await user.follow(fragment);
    assert.equal(await user.text("score"), "Eggs: 0 of 1 · Steps: 0");
  },
  PHONE,
);

visit(
  "a lawn fits a phone that is held sideways",
  async (user) => {
    await user.follow(link({ line: "hunt --random 8x10 --eggs 5 --seed 1" }));
    const overflows = (id) => user.page.$eval(id, (box) => box.scrollHeight > box.clientHeight + 1);
    assert.deepEqual([await overflows("#lawn"), await overflows("html")], [false, false]);
  },
  { ...PHONE, viewport: { width: 667, height: 331 } },
);

visit(
  "the same link goes on, and a copied one starts afresh",
  async (user) => {
    const fragment = link({ line: "hunt --random 20x20 --eggs 9 --seed 4 --lang en" });
    await user.follow(fragment);
    await user.point("Row 2, column 2");
    await user.follow(fragment);
    assert.match(await user.text("score"), /Steps: 1/);
    assert.ok((await user.page.getByTitle("Row 20, column 20").boundingBox()).width > 24);
    await user.press("Menu");
    const friend = await site.visit(new URL(await user.copy("Copy link")).hash);
    assert.match(await friend.text("score"), /Steps: 0/);
  },
  PHONE,
);

visit("a faulty garden is not hidden", async (user) => {
  await user.choose("Garden");
  await user.type("*..\n..*\n", "input-file");
  await equalsBinary(user, GARDEN);
  await user.type("*..\n.?*\n", "input-file");
  await user.press("Hide it for an egg hunt");
  assert.match(await user.text("message"), /has an error/);
  assert.equal(await user.page.isVisible("#hunt"), false);
});

visit("a typed hunt waits for its button, and costs no figure", async (user) => {
  const line = await user.line();
  await user.type("hunt --random 2x2 --eggs 1 --lang en");
  await user.press("Start this hunt");
  await user.press("Menu");
  await user.answer("Leave the hunt", "Leave the hunt");
  assert.equal(await user.line(), line);
});

visit(
  "a hunt fits a phone, starts afresh each time, and offers another at its end",
  async (user) => {
    await user.choose("Garden");
    await user.type(`*${".".repeat(9)}\n${`${".".repeat(10)}\n`.repeat(4)}`, "input-file");
    assert.equal(await user.page.inputValue("#columns"), "10");
    await user.press("Hide it for an egg hunt");
    assert.ok(await user.page.$eval("#lawn", (lawn) => lawn.scrollWidth <= lawn.clientWidth));
    await user.page.getByTitle("Row 1, column 1", { exact: true }).press("Enter");
    await user.page.getByRole("button", { name: "New garden" }).waitFor();
    await user.press("Menu");
    await user.answer("Leave the hunt");
    await user.choose("Garden");
    await user.press("Hide it for an egg hunt");
    assert.match(await user.text("score"), /0 of 1/);
    assert.ok(await user.page.evaluate("document.activeElement !== document.body"));

    await user.page.waitForTimeout(700);
    await user.press("Give up");
    await user.page.locator("dialog[open]").getByRole("button", { name: "No" }).dblclick();
    assert.match(await user.text("score"), /Steps: 0/);
  },
  { viewport: { width: 360, height: 700 } },
);

visit("a double click on an answer leaves the page under it alone", async (user) => {
  const line = await user.line();
  await user.type("hunt --random 2x2 --eggs 1 --lang en");
  await user.press("Start this hunt");
  await user.press("Menu");
  await user.press("Leave the hunt");
  const answer = user.page.locator("#answers").getByRole("button", { name: "Leave the hunt" });
  await answer.click();
  await user.page.locator("#workshop").waitFor();
  const focus = await user.page.evaluateHandle("document.activeElement");
  // The board is now under the pointer.
  await user.page.mouse.down({ clickCount: 2 });
  await user.page.mouse.up({ clickCount: 2 });
  assert.ok(await focus.evaluate((old) => old === document.activeElement && old !== document.body));
  assert.equal(await user.line(), line);
});

visit("a smaller garden says that it has lost a flower", async (user) => {
  await user.choose("Garden");
  await user.type("..*\n", "input-file");
  await user.type("2", "columns");
  await user.act((page) => page.keyboard.press("Enter"));
  assert.match(await user.text("message"), /flowers outside/);
});
