import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { shell } from "./browser.js";
import { equalsBinary, visit } from "./support.js";

visit("typed lines give what the binary gives", async (user) => {
  await equalsBinary(user);
  for (const words of [
    "[0, 20]",
    "-b ludo --lenient red:3",
    "--numbers 1 21 --one-based --caption='-1 für <Gelb> & 🎲'",
    "'[[0, 20], [2, 7]]'",
    "--board=goose red:start --move red:start+6 \\\n --crop auto",
  ]) {
    await user.type(`boardwright draw ${words}`);
    await equalsBinary(user);
  }
  for (const line of ["boardwright draw 0 --format unicode", "boardwright draw 0 --format json"]) {
    await user.type(line);
    assert.equal(await user.text("text"), shell(line).stdout);
  }
});

visit("an error shows with its caret, and the last good picture stays", async (user) => {
  const [picture, text] = [await user.page.innerHTML("#picture"), await user.text("text")];
  for (const line of ["boardwright draw 0 99", "boardwright draw yellow:62 --move 62+4"]) {
    await user.type(line);
    assert.equal(await user.text("error"), shell(line).stderr);
  }
  for (const [line, cause] of [
    ["draw 'open", /quote/],
    ["update README.md", /only/],
    ["", /only/],
    ["draw -h", /Usage/],
    ["draw 3 --nubmers", /\| draw 3 --nubmers\n {2}\| {8}\^{9}\n.*--numbers/],
  ]) {
    await user.type(line);
    assert.match(await user.text("error"), cause);
  }
  assert.deepEqual(
    [await user.page.innerHTML("#picture"), await user.text("text")],
    [picture, text],
  );
});

visit("every example is its figure in the gallery", async (user) => {
  const gallery = readFileSync(new URL("../../docs/gallery.md", import.meta.url), "utf8");
  const figures = [...gallery.matchAll(/^### (.+)[^]*?-o (\S+\.svg).*/gm)].filter(
    ([section]) => !section.includes("<<"),
  );
  const titles = figures.map(([, title]) => title);
  assert.deepEqual(await user.page.locator("#examples button").allTextContents(), titles);
  for (const [, title, file] of figures) {
    await user.example(title);
    assert.doesNotMatch(await user.line(), /''|\\| -o /, title);
    const figure = new URL(`../../docs/img/${file}`, import.meta.url);
    assert.equal(`${await user.download("Download SVG")}`, readFileSync(figure, "utf8"), title);
  }
});

visit("in an animation, a piece walks", async (user) => {
  await user.example("The same, animated");
  const [before, after] = await user.page.$eval("#result svg", (svg) =>
    [2, 5].map((seconds) => {
      svg.setCurrentTime(seconds);
      return svg.querySelector("animateTransform").parentNode.transform.animVal[0].matrix.e;
    }),
  );
  assert.ok(before < -100 && after === 0, `${before}, ${after}`);
});

visit("what is copied and downloaded works outside the page", async (user) => {
  for (const line of [
    "draw red:3 --theme print --caption 'a --> $(b) <script>'",
    "flowers garden.txt",
  ]) {
    await user.type(line);
    if (line.includes("garden")) await user.type("*..\n..*\n", "input-file");
    const [svg, text] = [`${await user.download("Download SVG")}`, await user.copy("Copy text")];
    const update = async (marker, result) =>
      shell(`boardwright update a.md >&2 && cat ${result}`, { "a.md": await user.copy(marker) })
        .stdout;
    assert.equal(await update("Copy marker for the picture", "*.svg"), svg);
    assert.ok((await update("Copy marker for the text", "a.md")).includes(`text\n${text}`));
    const command = await user.copy("Copy command");
    const printed = shell(`${command} && ls | grep svg`, { "garden.txt": "*..\n..*\n" }).stdout;
    assert.equal(printed, line.includes("--theme") ? svg : text);
    const png = await user.download("Download PNG");
    assert.equal(png.readUInt32BE(16), Math.ceil(3 * / width="([\d.]+)"/.exec(svg)[1]));
  }
});

visit("input past the limits is refused, and the page goes on", async (user) => {
  for (const line of [
    "flowers --random 9000x9000 --flowers 1",
    "flowers --random 400x400 --flowers 90000",
    "hunt --random 100x100 --eggs 1",
  ]) {
    await user.type(line);
    assert.match(await user.text("error"), /limit/, line);
  }
  await user.type("0 ".repeat(60_000));
  assert.match(await user.text("message"), /limit/);
  await user.type("boardwright draw 0");
  await equalsBinary(user);
});

visit("it is said when the last good version stands in", async (user) => {
  await user.type("draw 3 -o a.jpg");
  assert.match(await user.text("error"), /svg or png/);
  await user.copy("Copy command");
  assert.match(await user.text("message"), /last version without an error/);
  await user.point(3);
  assert.match(await user.text("message"), /while it has an error/);
  assert.equal(await user.line(), "draw 3 -o a.jpg");
  await user.page.getByLabel("Caption").fill("Kept");
  await user.act(() => {});
  assert.equal(await user.line(), "boardwright draw 3 -o a.jpg --caption Kept");
});

visit("the markers of two figures can share a document", async (user) => {
  let document = "";
  await user.example("A swap");
  for (const square of [3, 4]) {
    await user.point(square);
    document += `${await user.copy("Copy marker for the picture")}\n`;
  }
  assert.equal(shell("boardwright update a.md", { "a.md": document }).status, 0);
});
