import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { equalsBinary, hasLine, site, visit } from "./support.js";

const link = (state) =>
  `#1.${gzipSync(JSON.stringify({ files: {}, asked: [], ...state })).toString("base64url")}`;

async function follow(user, fragment) {
  await user.page.goto("about:blank");
  await user.page.goto(site.address + fragment);
  await user.loaded();
}

visit("a link holds the command and its files, and a reload keeps later edits", async (user) => {
  await user.press("Edit its file");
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
  await user.press("Edit its file");
  const file = await user.page.inputValue("#board-file");
  await user.type(`${file}# mine\n`, "board-file");
  await follow(user, link({ line: "draw 3 --board sorry.toml", files: { "sorry.toml": file } }));
  await hasLine(user, "draw 3 --board sorry.toml");
  await user.select("sorry-2.toml");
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
    await follow(user, fragment);
    assert.match(await user.text("message"), /link is damaged/, fragment.slice(0, 80));
    await hasLine(user, "draw 7");
  }
});

visit("a link's words stay text, on the page and in a shell", async (user) => {
  const caption = "</text><script>alert(1)</script> $(touch gotcha)";
  await follow(user, link({ line: `draw 0 --caption "${caption}" # ; touch gotcha` }));
  await hasLine(user, `draw 0 --caption '${caption}'`);
  assert.equal(await user.page.locator("#picture script").count(), 0);
  await equalsBinary(user);
});

visit("a board file outlives its tab, whatever another tab does", async (user) => {
  const other = await user.page.context().newPage();
  await other.goto(site.address);
  await other.selectOption("body:not(.loading) #board", "ludo");
  await other.click("#edit-board");
  await other.waitForSelector("#board-file");
  await other.close();
  await user.point(19);
  const next = await user.page.context().newPage();
  await next.goto(site.address);
  await next.waitForSelector("body:not(.loading)");
  assert.match(await next.textContent("#board"), /ludo\.toml/);
});
