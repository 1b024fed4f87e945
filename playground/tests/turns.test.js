import assert from "node:assert/strict";
import { shell } from "./browser.js";
import { equalsBinary, hasLine, visit } from "./support.js";

const log = (user) => user.page.inputValue("#input-file");

visit("turns are labelled and given rolls, and keep them in every layout", async (user) => {
  await user.type("draw red:1 blue:16 --move 1+1 --move 16+2");
  await user.type("2", "turn-roll");
  await user.choose("1. red 1+1");
  await user.type("First", "turn-label");
  await user.type("1", "turn-roll");
  await hasLine(user, "draw --step last --from game.txt");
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
  await equalsBinary(user, game);
  await user.reload();
  await user.choose("Panels");
  assert.equal(await log(user), game["game.txt"]);
});

visit("a move on panels is one more panel", async (user) => {
  await user.choose("Move");
  await user.type("draw red:1 --move 1+1 --move 2+1");
  await user.choose("Panels");
  await user.point(3, 4);
  await hasLine(user, "draw red:1 --columns 3 --move 1+1 --move 2+1 --move red:3+1");

  await user.type("draw --from a.txt");
  await user.type("# two\n[1,\n 2]\n[3]\n", "input-file");
  await user.point(3, 4);
  assert.equal(await log(user), "# two\n[1,\n 2]\n[3]\nmove 3+1\n");
});

visit(
  "a turn is added after the selected one, and deleted with those that need it",
  async (user) => {
    await user.type("draw red:1 blue:16 --move 1+1 --move 2+1");
    await user.choose("1. red 1+1");
    await user.choose("Move");
    await user.point(2, 4);
    assert.match(await user.text("message"), /later turn/);
    await user.point(16, 17);
    await hasLine(user, "draw red:1 blue:16 --move 1+1 --move blue:16+1 --move 2+1");
    await user.choose("1. red 1+1");
    await user.press("Delete turn");
    await hasLine(user, "draw red:1 blue:16 --move blue:16+1");
    assert.match(await user.text("message"), /One turn could not be played/);
  },
);

visit("no edit gives a turn to another player", async (user) => {
  await user.type("draw yellow:16 red:19 --slides never --move 16+1 --move 17+2 --move 19+4");
  await user.choose("2. yellow 17+2");
  await user.press("Delete turn");
  await hasLine(user, "draw yellow:16 red:19 --slides never --move 16+1");
  assert.match(await user.text("message"), /One turn could not be played/);

  await user.type("draw yellow:16 red:19 --move 16+2 --move 18+4");
  await user.choose("1. yellow 16+2");
  await user.choose("Move");
  await user.point(19, 18);
  assert.match(await user.text("message"), /later turn/);
  await user.press("Undo");
  assert.ok(await user.page.getByRole("radio", { name: "Set-up" }).isVisible());
});

const rows = (user) => user.page.locator("#step-rows span").allTextContents();

visit("a typed edit cannot hand a pointed turn to another player", async (user) => {
  await user.type("draw yellow:7 red:10");
  await user.choose("Move");
  await user.point(7, 10, 10, 13);
  await user.type((await user.line()).replace("7+3", "7+1"));
  assert.match(await user.text("error"), /no yellow piece on 10[^]*yellow:10\+3/);
});

visit("each roll stays with its turn, and one that loses it is named", async (user) => {
  await user.type("draw red:1");
  await user.choose("Move");
  for (const [from, roll] of [
    [1, "1"],
    [2, "Card # 7"],
    [3, "3"],
  ]) {
    await user.point(from, from + 1);
    await user.type(roll, "turn-roll");
  }
  const whole = await log(user);
  await user.type(whole.replace("roll 3\nmove red:3+1\n", ""), "input-file");
  assert.deepEqual(await rows(user), ["Set-up", "1. red 1+1, roll 1", "2. red 2+1, roll Card # 7"]);
  assert.equal(await user.text("message"), "");

  await user.type("red:1 blue:16\nroll 1\nmove red:1+1\nroll 2\nmove blue:16+2\n", "input-file");
  await user.type("red:1 blue:16\nroll 1\nroll 2\nmove blue:16+2\n", "input-file");
  await user.page.waitForSelector("#message:has-text('“roll 1” now belongs to the next')");
});

visit("a crossed-out move goes with its piece, and does not pass to the captor", async (user) => {
  await user.type("draw yellow:7 red:10");
  await user.unfold();
  await user.choose("Forbid");
  await user.point(10, 12);
  await user.choose("Move");
  await user.point(7, 10);
  await hasLine(user, "draw yellow:7 red:10 --move yellow:7+3");
  assert.match(await user.text("message"), /crossed-out move went/);
});

visit("a double click deletes one turn", async (user) => {
  await user.type("draw red:1 --move 1+1 --move 2+1 --move 3+1");
  await user.act((page) => page.getByRole("button", { name: "Delete turn" }).dblclick());
  await hasLine(user, "draw red:1 --move 1+1 --move 2+1");
});

visit("in panels, a caption is that of the selected step", async (user) => {
  await user.type("draw red:1 --move 1+1 --move 2+1 --columns 3");
  await user.choose("1. red 1+1");
  await user.page.focus("#caption");
  for (const key of "A b\nC") await user.act((page) => page.keyboard.type(key));
  assert.equal(await log(user), "red:1\ncaption A b\ncaption C\nmove 1+1\nmove 2+1\n");
  await user.choose("2. red 2+1");
  assert.equal(await user.page.inputValue("#caption"), "");
});

visit("a label stays one label, and a replay takes the slides of its set-up", async (user) => {
  await user.type("draw yellow:20 --move 24+1");
  await user.type("Three, 13+5=Five", "turn-label");
  assert.deepEqual(await rows(user), ["Set-up", "1. yellow 24+1, “Three, 13+5=Five”"]);
  await user.choose("Replay");
  assert.match(await user.line(), /--format html .*--slides others$/);
});

visit("a chosen layout stays chosen while an earlier edit ends", async (user) => {
  await user.type("draw red:1 --move 1+1");
  await user.type("1", "turn-roll");
  await user.type("draw red:1 --move 1+2 --roll 1");
  await user.act((page) =>
    page.$eval("[value=panels]", (panels) => {
      const observer = new MutationObserver(() => (window.wasSetBack ||= !panels.checked));
      observer.observe(document.body, { subtree: true, childList: true });
      // Typing a label is an edit of its own.
      document.getElementById("turn-label").dispatchEvent(new Event("input"));
      panels.focus();
      panels.click();
    }),
  );
  assert.equal(await user.page.evaluate("window.wasSetBack"), false);
});

visit("a crossed-out move belongs to its step, and takes a new reason", async (user) => {
  await user.type("draw yellow:16 --move 16+2");
  await user.unfold();
  await user.choose("Forbid");
  for (const reason of ["One", "Two"]) {
    await user.type(reason, "tool-text");
    await user.point(18, 19);
  }
  await hasLine(user, "draw yellow:16 --move 16+2 --forbid yellow:18+1=Two");
  await user.choose("Panels");
  await user.choose("Set-up");
  await user.choose("Mark");
  await user.point(3);
  assert.equal(await log(user), "mark yellow:3\nyellow:16\nforbid yellow:18+1=Two\nmove 16+2\n");
  await user.choose("One picture");
  assert.match(await user.text("message"), /earlier steps/);
  await user.press("Delete turn");
  await hasLine(user, "draw yellow:16");
  assert.match(await user.text("message"), /crossed-out move went/);
});

visit("a pointed label is the step's, and what an edit leaves out is named", async (user) => {
  await user.type("draw --from a.txt --label 5=longword --output my.svg");
  await user.type("red:3 # the final\nmove 3+4\n", "input-file");
  await user.point(20);
  await user.unfold();
  await user.choose("Label");
  await user.type("x", "tool-text");
  await user.point(5);
  assert.equal(await log(user), "# the final\nred:3 yellow:20\nlabel 5=x\nmove 3+4\n");
  await user.choose("Replay");
  assert.match(await user.text("message"), /my.svg, so --output went/);
});

visit("a comment, a label and the columns survive other layouts", async (user) => {
  await user.type("draw --from a.txt --columns 4");
  await user.type("red:3\nmove 3+4 #go=Hello\n", "input-file");
  await user.type("Four", "turn-label");
  await user.choose("Animation");
  await user.choose("Panels");
  await hasLine(user, "draw --from a.txt --columns 4");
  assert.equal(await log(user), "red:3\n#go=Hello\nmove 3+4=Four\n");
});

visit(
  "the selected turn is in view, outlasts Undo, and is not what is downloaded",
  async (user) => {
    await user.type(`draw red:1 ${"--move 1+1 --move '2 back 1' ".repeat(30)}`);
    const isInView = (checked) => {
      const [row, list] = [checked.parentNode, checked.closest("#step-rows")].map((part) =>
        part.getBoundingClientRect(),
      );
      return row.top >= list.top - 1 && row.bottom <= list.bottom + 1;
    };
    assert.ok(await user.page.$eval("#step-rows :checked", isInView));
    await user.choose("3. red 1+1");
    await user.type("Third", "turn-label");
    await user.press("Undo");
    assert.ok(await user.page.getByRole("radio", { name: "3. red 1+1", exact: true }).isChecked());
    await user.download("Download SVG");
    assert.match(await user.text("message"), /not the selected one/);
  },
);

visit("a piece that has moved is removed with its crossed-out move", async (user) => {
  await user.type("draw yellow:16 red:3 --move 16+2 --forbid 18+1");
  await user.choose("Remove");
  await user.point(18);
  await hasLine(user, "draw red:3");
});

visit("a pass has no player, and shifts none", async (user) => {
  await user.type("draw red:1 blue:16 --move 1+1 --move pass --move 16+2 --move 2+1");
  assert.deepEqual(await rows(user), [
    "Set-up",
    "1. red 1+1",
    "2. pass",
    "3. blue 16+2",
    "4. red 2+1",
  ]);
  await user.press("Delete turn");
  await hasLine(user, "draw red:1 blue:16 --move 1+1 --move pass --move 16+2");
});

visit("a new log replaces no file of the figure", async (user) => {
  await user.type("draw --from game.txt");
  await user.type("red:1\n", "input-file");
  await user.type("draw blue:16");
  for (const layout of ["Panels", "One picture", "Panels"]) await user.choose(layout);
  await hasLine(user, "draw --from game-2.txt");
  await user.type("draw --from game.txt");
  assert.equal(await log(user), "red:1\n");
});

visit("beside a log of several steps, --move is no turn", async (user) => {
  await user.type("draw --from a.txt");
  await user.type("red:1 blue:16\nmove 1+1\n", "input-file");
  await user.type("draw --from a.txt --move red:2+1");
  assert.match(await user.text("error"), /played after every step/);
  await user.type("draw --from a.txt --move blue:16+2");
  assert.deepEqual(await rows(user), ["Set-up", "1. red 1+1"]);
  await user.type("First", "turn-label");
  await user.choose("One picture");
  await hasLine(user, "draw --from a.txt --move blue:16+2 --step last");
  assert.equal(await log(user), "red:1 blue:16\nmove 1+1=First\n");
});

visit("a roll that passes to another turn is named, also while typing goes on", async (user) => {
  await user.type("draw red:1 blue:16 --roll 1 --move 1+1");
  await user.type("draw red:1 blue:16 --roll 1 --move 1+1 --move 16+2");
  await user.page.waitForSelector("#message:has-text('roll of 1+1 now belongs to 16+2')");
  await user.act((page) => page.keyboard.press("Space"));
  assert.match(await user.text("message"), /now belongs/);
});

visit("one picture of a log changes its step's own mark and caption", async (user) => {
  await user.type("draw --from a.txt --step last");
  await user.type("roll 1\nred:1\ncaption Old\nmark 8\nmove 1+1\n", "input-file");
  await user.unfold();
  await user.choose("Mark");
  await user.point(8);
  assert.equal(await user.page.inputValue("#caption"), "Old");
  await user.type("New", "caption");
  await hasLine(user, "draw --from a.txt --step last");
  assert.equal(await log(user), "roll 1\nred:1\ncaption New\nmove 1+1\n");
});

visit("a held Enter deletes one turn", async (user) => {
  await user.type("draw red:1 --move 1+1 --move 2+1 --move 3+1");
  await user.page.focus("#delete-turn");
  for (let repeat = 0; repeat < 3; repeat++) await user.act((page) => page.keyboard.down("Enter"));
  await hasLine(user, "draw red:1 --move 1+1 --move 2+1");
});
