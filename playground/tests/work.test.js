import assert from "node:assert/strict";
import { equalsBinary, hasLine, link, visit } from "./support.js";

visit("a board file outlives its tab, whatever an older tab does", async (user) => {
  await user.select("ur");
  const other = await user.newTab();
  await other.editFile();
  const mine = `${await other.page.inputValue("#board-file")}# mine\n`;
  await other.type(mine, "board-file");
  await other.page.close();
  await user.select("ur");
  await user.editFile();
  await user.select("ur.toml");
  assert.equal(await user.page.inputValue("#board-file"), mine);
});

visit("an idle tab follows, and makes no copy", async (user) => {
  await user.type("boardwright draw 1");
  const other = await user.newTab();
  await other.type("boardwright draw 2");
  await user.page.waitForSelector("#message:has-text('Another tab')");
  await user.point(3);
  await hasLine(user, "draw 2 yellow:3");
  assert.deepEqual(await other.works(), ["First figure"]);
});

visit("an idle tab stores nothing, also while the other has an error", async (user) => {
  const other = await user.newTab();
  await user.page.evaluate(() => addEventListener("storage", ({ key }) => (window.stored = key)));
  for (const line of ["draw 1 --ma", "draw 1 --mark 2"]) {
    await user.type(line);
    await other.page.waitForFunction(
      (line) => document.getElementById("line").value === line,
      line,
    );
  }
  assert.equal(await user.page.evaluate("window.stored"), undefined);
});

visit("Undo keeps what another figure has written into a board file", async (user) => {
  await user.editFile("Start a short variant");
  const variant = await user.page.inputValue("#board-file");
  await user.type(`${variant}# A\n`, "board-file");
  await user.press("New");
  await user.type(`${variant}# A\n# B\n`, "board-file");
  await user.open("First figure");
  await user.press("Undo");
  assert.match(await user.text("message"), /now my-sorry-other.toml/);
  await user.select("my-sorry-other.toml");
  assert.match(await user.page.inputValue("#board-file"), /# B/);
});

visit("a new board file does not take the former name of another", async (user) => {
  await user.editFile("Start a short variant");
  await user.press("Your work");
  await user.page.getByLabel("Name of my-sorry.toml").fill("first");
  await user.page.getByRole("button", { name: /^Open .*toml/ }).click();
  await user.page.waitForSelector("#board-name:has-text('first.toml')");
  await user.select("sorry");
  await user.editFile("Start a short variant");
  assert.equal(await user.text("board-name"), "my-sorry-2.toml");
});

visit("Undo takes back an edit of a board file, also after it is renamed", async (user) => {
  await user.editFile("Start a short variant");
  const variant = await user.page.inputValue("#board-file");
  await user.point(3);
  await user.type(`${variant}title = "Mine"\n`, "board-file");
  await user.press("Your work");
  await user.page.getByLabel("Name of my-sorry.toml").fill("house");
  await user.page.getByRole("button", { name: /^Open .*toml/ }).click();
  await user.page.waitForSelector("#board-name:has-text('house.toml')");
  await user.press("Undo");
  assert.equal(await user.page.inputValue("#board-file"), variant);
  assert.match(await user.line(), /yellow:31,3 .*house.toml/);
  await user.press("Undo");
  assert.equal(await user.text("error"), "");
});

visit("a figure whose board file is gone is not replaced by another", async (user) => {
  await user.editFile("Start a short variant");
  const line = await user.line();
  await user.press("New");
  await user.press("Your work");
  await user.answer("Delete my-sorry.toml", "Delete", "Open First figure");
  assert.match(await user.text("error"), /my-sorry.toml/);
  assert.equal(await user.page.locator("#picture svg").count(), 0);
  for (const button of ["Download SVG", "Copy link", "Clear"]) {
    await user.press(button);
    assert.match(await user.text("message"), /has an error/);
  }
  assert.equal(await user.line(), line);
});

visit("what an old tab stores after the upgrade is taken over, once", async (user) => {
  const store = (present, past) =>
    user.page.evaluate(
      (stored) => {
        for (const [key, value] of Object.entries(stored)) {
          localStorage.setItem(`boardwright:${location.pathname}:${key}`, JSON.stringify(value));
        }
      },
      { present, past },
    );
  const figure = (words) => ({
    line: `boardwright draw ${words}`,
    files: { "bed.txt": "*.\n" },
    asked: [],
  });
  await store(figure("[]"), [figure("red:1 blue:2 green:3")]);
  await user.reload();
  const first = await user.works();
  assert.deepEqual(first.toSorted(), [
    "Earlier figure",
    "Earlier figure (2)",
    "Earlier garden",
    "First figure",
  ]);
  await store(figure("7"), [figure("red:1 blue:2 green:3"), figure("[]")]);
  await user.reload();
  await user.reload();
  assert.equal((await user.works()).length, first.length + 1);

  const garden = { line: "boardwright flowers bed.txt", files: { "bed.txt": "..*\n" }, asked: [] };
  await store(garden, [figure("yellow:16 blue:20"), figure("9")]);
  await user.reload();
  await user.open("Earlier figure (4)");
  await user.press("Undo");
  await hasLine(user, "draw yellow:16 blue:20");
});

visit("a table becomes a heat map, and a picture is refused", async (user) => {
  const open = (name, text) =>
    user.page.setInputFiles("#file-picker", {
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    });
  await open("a.svg", "<svg/>");
  await user.page.waitForSelector("#message:has-text('cannot be read back')");
  await open("odds.csv", "square,odds\n3,25%\n4,50%\n");
  await user.page.waitForSelector("#text:has-text('25%')");
  assert.match(await user.line(), /--move yellow:31\+4 --values odds.csv$/);
  assert.equal(`${await user.download("Download the values")}`, "square,odds\n3,25%\n4,50%\n");

  const works = await user.works();
  await user.type("draw 3 --values more.csv");
  await open("more.csv", "3,7%\n");
  await user.page.waitForSelector("#text:has-text('7%')");
  assert.deepEqual(await user.works(), works);
});

visit("a link and an example arrive as new works", async (user) => {
  await user.example("Three turns as panels");
  await user.type("red:1\nmove 1+1\n", "input-file");
  await user.example("The same, animated");
  await user.choose("Garden");
  await user.type("*.\n", "input-file");
  await user.follow(link({ line: "flowers garden.txt", files: { "garden.txt": ".*\n" } }));
  await user.open("First garden");
  assert.equal(await user.text("text"), "*1\n");
  await user.open("Three turns as panels");
  assert.equal(await user.page.inputValue("#input-file"), "red:1\nmove 1+1\n");
});

visit("works and board files are renamed, and deleted only after asking", async (user) => {
  await user.editFile("Start a short variant");
  await user.press("Your work");
  for (const [old, name] of [
    ["First figure", "Opening"],
    ["my-sorry.toml", "house"],
  ]) {
    await user.page.getByLabel(`Name of ${old}`).fill(name);
    await user.page.keyboard.press("Enter");
    await user.page.getByLabel(`Name of ${name}`).waitFor();
  }
  await user.answer("Delete Opening", "Keep it", "Close");
  assert.match(await user.line(), /--board house\.toml$/);
  assert.equal(await user.page.inputValue("#name"), "Opening");
  await user.press("Your work");
  await user.answer("Delete Opening", "Delete", "Close");
  assert.deepEqual(await user.works(), ["First figure", "house.toml"]);
});

visit("a board file, a log and a garden open from disk, however they were saved", async (user) => {
  const open = async (name, text, encoding) => {
    await user.page.setInputFiles("#file-picker", {
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(text, encoding),
    });
    await user.page.waitForFunction(
      (name) => document.getElementById("line").value.includes(name),
      name,
    );
  };
  const board = "format = 3\nname = 'b'\nbase = 'ur'\n";
  await open("b.toml", `\ufeff${board.replaceAll("\n", "\r\n")}`, "utf16le");
  await open("log.txt", "white:1\r\nmove 1+2=Süd\r\n", "utf8");
  await hasLine(user, "draw --board b.toml --from log.txt");
  assert.match(await user.text("text"), /Süd/);

  const dataTransfer = await user.page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["*..\n"], "bed.txt"));
    return transfer;
  });
  await user.page.dispatchEvent("#stage", "drop", { dataTransfer });
  await user.page.waitForSelector("[data-job=flowers]");
  await equalsBinary(user, { "bed.txt": "*..\n" });
});

visit("no other board takes the name of a deleted board file", async (user) => {
  await user.editFile("Start a short variant");
  await user.press("New");
  await user.press("Your work");
  await user.answer("Delete my-sorry.toml", "Delete", "Close");
  await user.select("sorry");
  await user.editFile("Start a short variant");
  assert.equal(await user.text("board-name"), "my-sorry-2.toml");
  const files = { "my-sorry.toml": "format = 3\nname = 'x'\nbase = 'ur'\n" };
  await user.follow(link({ line: "draw 3 --board my-sorry.toml", files }));
  await hasLine(user, "draw 3 --board my-sorry-3.toml");
  await user.open("First figure");
  assert.match(await user.text("error"), /my-sorry.toml/);
});
