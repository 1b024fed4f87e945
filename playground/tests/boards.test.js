import assert from "node:assert/strict";
import { shell } from "./browser.js";
import { equalsBinary, hasLine, visit } from "./support.js";

visit("clicks place and remove pieces, and undo brings them back", async (user) => {
  await user.press("Clear");
  await user.point(3, "yellow's Start", "red's Home");
  await user.choose("nobody");
  await user.point(0, 20);
  await hasLine(user, "draw 0 20 yellow:3,start red:home");
  await equalsBinary(user);
  await user.point(24);
  await user.choose("yellow");
  await user.point(3);
  await hasLine(user, "draw 0 yellow:start red:home");
  await user.press("Undo");
  await hasLine(user, "draw 0 yellow:3,start red:home");
  await user.press("Redo");
  await user.point(...Array(3).fill("yellow's Start"));
  await hasLine(user, "draw 0 yellow:start,start,start,start red:home");
  await user.point("yellow's Start");
  await hasLine(user, "draw 0 red:home");
});

visit("a move is a piece and then its goal", async (user) => {
  await user.type("draw yellow:52,start red:1");
  await user.choose("Move");
  await user.point(52, 63, 1, 57, "yellow's Start", 0, 63, "yellow's Home", 0, 31);
  const moves =
    "--move yellow:52+10 --move 'red:1 back 4' --move yellow:start+1 --move yellow:63+2 --move 'yellow:0 to 31'";
  await hasLine(user, `draw yellow:52,start red:1 ${moves}`);
  await equalsBinary(user);
  await user.choose("Remove");
  await user.point("yellow's Home", 31);
  await hasLine(user, "draw red:1 --move 'red:1 back 4'");
});

visit("Place takes away only the chosen player's piece, and never changes a turn", async (user) => {
  const line = await user.line();
  await user.choose("blue");
  for (const [square, words] of [
    [39, /taken by yellow/],
    [36, /would change the turns/],
    [52, /taken by red/],
    [37, /before the moves/],
  ]) {
    await user.point(square);
    assert.match(await user.text("message"), words);
    assert.equal(await user.line(), line);
  }
  await user.choose("yellow");
  await user.point(39);
  await hasLine(user, "draw green:37 red:52");
  assert.match(await user.text("message"), /One turn went with the piece/);
});

visit("pieces share a square where the board lets them", async (user) => {
  await user.type("draw red:3 --board ludo");
  await user.choose("blue");
  await user.point(3);
  await user.act((page) => page.getByTitle("Square 3,").click({ modifiers: ["Shift"] }));
  await user.page.getByLabel("Stack").check();
  await user.point(3);
  await hasLine(user, "draw red:3 blue:3,3,3 --board ludo");
  await user.choose("Remove");
  await user.choose("red");
  await user.point(3);
  await hasLine(user, "draw blue:3,3,3 --board ludo");
});

visit("an impossible click is explained, and changes nothing", async (user) => {
  await user.type("boardwright draw yellow:1,3");
  await user.point(70);
  assert.match(await user.text("message"), /red/);
  await user.choose("Move");
  await user.point(1, 3);
  assert.match(await user.text("message"), /Square 3 is taken by yellow's own piece/);
  await hasLine(user, "draw yellow:1,3");
});

visit("marks, labels, arrows and a crop come from pointing", async (user) => {
  await user.type("draw yellow:0 --mark 60-64");
  await user.unfold();
  await user.choose("Mark");
  await user.point(62, 58, "yellow's Start");
  await user.choose("Label");
  await user.point(59);
  assert.equal(
    await user.text("message"),
    "The label has no text. Type one into the box above the board.",
  );
  await user.type("it's <b>", "tool-text");
  await user.point(59, 57, 57);
  await user.choose("Arrow");
  await user.point(55, 56);
  await user.choose("Crop");
  await user.point(1, 50);
  const notes =
    "--mark 60-61,63-64 --mark yellow:58 --mark yellow:start --label '59=it'\\''s <b>' --arrow yellow:55,56";
  await hasLine(user, `draw yellow:0 ${notes} --crop 1,50`);
  await equalsBinary(user);
  assert.equal(await user.page.getByRole("button", { name: "Square 20" }).count(), 0);
  await user.press("Whole board");
  await hasLine(user, `draw yellow:0 ${notes}`);
});

visit(
  "values, routes, forbidden moves, a roll, rotation and wide text come from pointing",
  async (user) => {
    await user.type("draw white:6 black:8 --board ur");
    await user.unfold();
    await user.act((page) => page.getByLabel("Rotate").selectOption("90"));
    await user.choose("Forbid");
    await user.type("Safe", "tool-text");
    await user.point(6, 8);
    await user.choose("Value");
    await user.type("25%", "tool-text");
    await user.point(9, 10, 11, 10);
    await user.choose("Route");
    await user.point("black's Start");
    await user.type("2", "turn-roll");
    await hasLine(
      user,
      "draw white:6 black:8 --board ur --rotate 90 --forbid white:6+2=Safe --values '9=25% 11=25%' --route black --roll 2",
    );
    await equalsBinary(user);
    const top = async (square) =>
      (await user.page.getByTitle(`Square ${square}`).first().boundingBox()).y;
    assert.ok((await top(6)) < (await top(7)), "the buttons turn with the board");

    await user.type("draw 3");
    await user.act((page) => page.getByLabel("Wide text").check());
    assert.equal(await user.text("text"), shell("boardwright draw 3 --wide").stdout);
  },
);

visit("on every board, a piece is drawn under the button that placed it", async (user) => {
  for (const name of shell("boardwright boards").stdout.match(/^\S+/gm)) {
    await user.select(name);
    await user.press("Clear");
    await user.point(7);
    await equalsBinary(user);
    const [{ row, column }] = JSON.parse(shell(`${await user.line()} --format json`).stdout).pieces;
    const pointed = await user.page.evaluate(() => {
      const { x, y, width, height } = document
        .querySelector("[title^='Square 7,']")
        .getBoundingClientRect();
      const toPicture = document.querySelector("#picture svg").getScreenCTM().inverse();
      const middle = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(toPicture);
      return [middle.y, middle.x].map((length) => Math.round(length / 4) / 10);
    });
    assert.deepEqual(pointed, [row + 0.5, column + 0.5], name);
  }
});

visit("a pasted diagram gives its board and position", async (user) => {
  for (const words of ["red:3,start blue:7 --board ludo", "0, 20 --slides never", "[]"]) {
    const diagram = shell(`boardwright draw ${words}`).stdout;
    await user.type(`My turn:\r\n${diagram.replaceAll("\n", "\r\n")}`, "diagram");
    assert.equal(await user.text("text"), diagram);
    await equalsBinary(user);
  }
  const diagram = shell("boardwright draw 5").stdout;
  for (const pasted of [
    `[12:03] Kim: ${diagram}`,
    `\`\`\`${diagram.trimEnd()}\`\`\``,
    `Kim: \`\`\`text ${diagram}\`\`\``,
  ]) {
    await user.select("ur");
    await user.type(pasted, "diagram");
    assert.equal(await user.text("text"), diagram, pasted);
    assert.equal(await user.page.inputValue("#diagram"), "");
  }
  await user.type(`${diagram}\n${shell("boardwright draw 7").stdout}`, "diagram");
  assert.equal(await user.page.inputValue("#input-file"), "[9]\n[7]\n");
  await user.type(shell("boardwright draw 3 --board ludo").stdout.replace("*", "§"), "diagram");
  assert.match(await user.text("diagram-error"), /§[^]*\^/);
  await user.select("sorry");
  await user.type(shell("boardwright draw 3 --board goose | head -n 3").stdout, "diagram");
  assert.doesNotMatch(await user.text("diagram-error"), /^$|sorry/i);
});

visit("a board file is edited beside its picture, and outlives a reload", async (user) => {
  await user.select("ur");
  await user.editFile();
  const file = await user.page.inputValue("#board-file");
  assert.equal(file, shell("boardwright boards ur").stdout);
  const mine = file.replace(/^title = .*/m, 'title = "Mine"');
  await user.type(mine, "board-file");
  await equalsBinary(user, { "ur.toml": mine });

  await user.type(`${mine}\noops`, "board-file");
  await user.reload();
  assert.equal(await user.page.inputValue("#board-file"), `${mine}\noops`);
  assert.match(await user.text("error"), /ur\.toml:\d+/);
  assert.equal(await user.page.textContent("#picture title"), "Mine");
  const faulty = await user.page.$eval("#board-panel .faulty-line", ({ style }) =>
    style.getPropertyValue("--line"),
  );
  assert.equal(Number(faulty), mine.split("\n").length + 1);

  await user.select("ur");
  await user.editFile();
  await hasLine(user, "draw '[]' --board ur-2.toml");
  await user.select("ur.toml");
  assert.equal(await user.page.inputValue("#board-file"), `${mine}\noops`);
});

visit("a variant is offered first, and a double click loses nothing", async (user) => {
  const line = await user.line();
  await user.page.getByRole("button", { name: "Edit its file" }).dblclick();
  await user.act((page) => page.locator("#answers .main").click());
  assert.equal(await user.line(), `${line} --board my-sorry.toml`);
  const file = (await user.page.inputValue("#board-file")).replaceAll(/^# (?=\w+ =)/gm, "");
  await user.type(file, "board-file");
  await equalsBinary(user, { "my-sorry.toml": file });
});

visit("only the drawn part of a Start or Home answers", async (user) => {
  await user.press("Clear");
  const home = user.page.getByRole("button", { name: "red's Home" });
  const { x, y, width } = await home.boundingBox();
  const click = (right, down) =>
    user.act((page) => page.mouse.click(x + (right + 0.5) * width, y + (down + 0.5) * width));
  await click(3, 1);
  await hasLine(user, "draw '[]'");
  await click(1, 2);
  await hasLine(user, "draw red:home");
});

visit("going back to a board brings its figure back", async (user) => {
  const line = await user.line();
  await user.select("ludo");
  await user.choose("red");
  await user.point(3);
  await user.select("ur");
  await user.reload();
  await user.select("ludo");
  await hasLine(user, "draw red:3 --board ludo");
  await user.select("sorry");
  assert.equal(await user.line(), line);
});
