import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { equalsBinary, hasLine, link, site, visit } from "./support.js";

const fixture = (name) =>
  readFileSync(new URL(`fixtures/format-1/${name}`, import.meta.url), "utf8");

visit("links of format 1 open, also with a full stop after them", async (user) => {
  const [figure, log, board, hunt] = fixture("links.txt").match(/^#1\..*/gm);
  await user.follow(`${figure}).`);
  await hasLine(user, "draw red:20,start --move 24+3 --caption 'Grüße & <b>' --slides always");
  await user.follow(log);
  assert.equal(await user.page.locator("#result svg > g").count(), 3);
  await user.follow(board);
  assert.equal(await user.text("text"), "# # O #\n");
  await user.follow(hunt);
  assert.equal(await user.text("score"), "Eier: 1 von 2 · Schritte: 2");
});

visit("work that was stored as one document opens whole", async (user) => {
  await user.page.evaluate(
    (stored) => {
      [localStorage, sessionStorage].forEach((store) => store.clear());
      for (const [key, value] of Object.entries(stored)) {
        localStorage.setItem(`boardwright:${location.pathname}:${key}`, JSON.stringify(value));
      }
    },
    JSON.parse(fixture("storage.json")),
  );
  for (const open of [() => user.follow(""), () => user.reload()]) {
    await open();
    await hasLine(user, "draw owl:2 --board lane.toml");
    assert.equal((await user.works()).length, 6);
  }
  await user.press("Undo");
  await hasLine(user, "draw red:3 --board ludo");
  await user.choose("Garden");
  assert.equal(await user.text("text"), "*21\n12*\n");
  await user.act((page) => page.getByRole("radio", { name: "Egg hunt" }).click());
  assert.match(await user.text("score"), /1 of 2/);
});

visit("a link holds the command and its files, and a reload keeps later edits", async (user) => {
  await user.editFile();
  const file = `${await user.page.inputValue("#board-file")}# Grüße\n`;
  await user.type(file, "board-file");
  const friend = await site.visit(new URL(await user.copy("Copy link")).hash);
  assert.equal(await friend.line(), await user.line());
  assert.equal(await friend.page.inputValue("#board-file"), file);
  await equalsBinary(friend, { "sorry.toml": file });
  await friend.type("boardwright draw 7");
  await friend.reload();
  await hasLine(friend, "draw 7");
});

visit("a link does not overwrite a board file of the same name", async (user) => {
  await user.editFile();
  const file = await user.page.inputValue("#board-file");
  await user.type(`${file}# mine\n`, "board-file");
  await user.follow(link({ line: "draw 3 --board sorry.toml", files: { "sorry.toml": file } }));
  await hasLine(user, "draw 3 --board sorry-2.toml");
  assert.match(await user.text("message"), /this one is called sorry-2\.toml/);
  await user.select("sorry.toml");
  assert.equal(await user.page.inputValue("#board-file"), `${file}# mine\n`);
});

visit("a damaged or hostile link gives a message, and changes nothing", async (user) => {
  await user.type("boardwright draw 7");
  for (const fragment of [
    link({ line: "draw 0" }).slice(0, -6),
    "#<img src=x onerror=alert(1)>",
    "#1.%%%",
    link({ line: 5 }),
    link({ line: "draw 0", files: { a: {} } }),
    link({ line: "draw 0", asked: [["1\nq", 1]] }),
    link({ line: "update README.md" }),
    link({ line: "draw 0; touch gotcha" }),
    link({ line: `draw 0${" ".repeat(50_000_000)}` }),
  ]) {
    await user.follow(fragment);
    assert.match(await user.text("message"), /link is damaged/, fragment.slice(0, 80));
    await hasLine(user, "draw 7");
  }
});

visit("the message of a damaged link goes when a good one opens", async (user) => {
  const go = (fragment) => user.page.evaluate((hash) => (location.hash = hash), fragment);
  await go("#1.%%%");
  await user.page.waitForSelector("#message:has-text('damaged')");
  await go(link({ line: "draw 7" }));
  await user.page.waitForFunction(() => document.getElementById("line").value.endsWith("draw 7"));
  assert.equal(await user.text("message"), "");
});

visit("a link's words stay text, on the page and in a shell", async (user) => {
  const caption = "</text><script>alert(1)</script> $(touch gotcha)";
  await user.follow(link({ line: `draw 0 --caption "${caption}" # ; touch gotcha` }));
  await hasLine(user, `draw 0 --caption '${caption}'`);
  assert.equal(await user.page.locator("#picture script").count(), 0);
  await equalsBinary(user);
});
