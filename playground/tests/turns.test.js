import assert from "node:assert/strict";
import { shell } from "./browser.js";
import { equalsBinary, hasLine, visit } from "./support.js";

const log = (user) => user.page.inputValue("#input-file");

visit("turns are labelled and given rolls, and keep them in every layout", async (user) => {
  await user.type("draw red:1 blue:16 --move 1+1 --move 16+2");
  await user.type("2", "turn-roll");
  await user.choose("1. 1+1");
  await user.type("First", "turn-label");
  await user.type("1", "turn-roll");
  await hasLine(user, "draw red:1 blue:16 --move 1+1=First --move 16+2 --roll 2");
  assert.equal(await user.page.getByTitle("Square 16, 1 blue piece").count(), 1);

  const game = { "game.txt": "red:1 blue:16\nroll 1\nmove 1+1=First\nroll 2\nmove 16+2\n" };
  for (const layout of ["Panels", "Animation"]) {
    await user.choose(layout);
    assert.equal(await log(user), game["game.txt"]);
    assert.equal(
      `${await user.download("Download SVG")}`,
      shell(`${await user.line()} --format svg`, game).stdout,
    );
  }
  await user.choose("Replay");
  await user.page
    .frameLocator("#result iframe")
    .getByRole("button", { name: "2. Roll: 1." })
    .click();
  assert.equal(
    `${await user.download("Download the replay")}`,
    shell(await user.line(), game).stdout,
  );
  await user.choose("One picture");
  await equalsBinary(user);
  await user.reload();
  await user.choose("Panels");
  assert.equal(await log(user), game["game.txt"]);
});

visit("a move on panels is one more panel", async (user) => {
  await user.choose("Move");
  await user.type("draw red:1 --move 1+1 --move 2+1");
  await user.choose("Panels");
  await user.point(3, 4);
  await hasLine(user, "draw red:1 --columns 3 --move 1+1 --move 2+1 --move 3+1");

  await user.type("draw --from a.txt");
  await user.type("# two\n[1,\n 2]\n[3]\n", "input-file");
  await user.point(3, 4);
  assert.equal(await log(user), "# two\n[1,\n 2]\n[3]\nmove 3+1\n");
});

visit(
  "a turn is added after the selected one, and deleted with those that need it",
  async (user) => {
    await user.type("draw red:1 blue:16 --move 1+1 --move 2+1");
    await user.choose("1. 1+1");
    await user.choose("Move");
    await user.point(2, 4);
    assert.match(await user.text("message"), /later turn/);
    await user.point(16, 17);
    await hasLine(user, "draw red:1 blue:16 --move 1+1 --move 16+1 --move 2+1");
    await user.choose("1. 1+1");
    await user.press("Delete turn");
    await hasLine(user, "draw red:1 blue:16 --move 16+1");
    assert.match(await user.text("message"), /One turn could not be played/);
  },
);
