import assert from "node:assert/strict";
import { shell } from "./browser.js";
import { equalsBinary, hasLine, visit } from "./support.js";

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

visit(
  "a hidden garden is hunted by tapping, in either language",
  async (user) => {
    await plant(user);
    await user.press("Hide it for an egg hunt");
    await hasLine(user, "hunt garden.txt --lang en");
    assert.equal(await user.page.isVisible("#input-file"), false);
    await user.point("Row 1, column 2");
    assert.equal(await user.text("hint"), "There are 2 eggs near you.");
    await user.choose("Deutsch");
    await user.point("Zeile 1, Spalte 1");
    await user.reload();
    assert.deepEqual(
      [await user.text("hint"), await user.text("score")],
      ["Du hast ein Ei gefunden.", "Eier: 1 von 2"],
    );
    await user.point("Zeile 2, Spalte 3");
    assert.equal(await user.text("hint"), "Das Kind hat alle 2 Eier in 3 Schritten gefunden.");
    assert.equal(
      await user.text("text"),
      shell(`printf '1 2\n1 1\n2 3\n' | ${await user.line()}`, GARDEN).stdout,
    );
  },
  { viewport: { width: 360, height: 740 }, hasTouch: true },
);

visit(
  "a random hunt is the binary's, and switching jobs loses none of them",
  async (user) => {
    const first = await user.line();
    await user.choose("Egg hunt");
    await user.point("Zeile 2, Spalte 2");
    const answer = shell(`echo 2 2 | ${await user.line()}`).stdout;
    await user.choose("Race game");
    assert.equal(await user.line(), first);
    await user.choose("Egg hunt");
    assert.equal(await user.text("text"), answer);
  },
  { locale: "de-DE" },
);

visit("a changed garden starts a fresh hunt", async (user) => {
  await user.choose("Garden");
  await user.point("Row 1, column 1");
  await user.press("Hide it for an egg hunt");
  await user.point("Row 3, column 1");
  await user.choose("Garden");
  await user.point("Row 3, column 1");
  await user.choose("Egg hunt");
  assert.equal(await user.text("text"), "");
});
