// Seeded random sequences of edits, Undo, reloads and a second tab.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { site } from "./support.js";

const GAME =
  "draw yellow:16 red:18 blue:22 --slides never " +
  "--move yellow:16+1=A --move yellow:17+1=B --move yellow:18+3=C --move blue:22+1=D --move yellow:21+2=E";
const PLAYERS = { A: "yellow", B: "yellow", C: "yellow", D: "blue", E: "yellow" };

const square = fc.integer({ min: 16, max: 24 });
const action = fc.oneof(
  fc.tuple(fc.constant("select"), fc.nat(5)),
  fc.tuple(fc.constant("press"), fc.constantFrom("Delete turn", "Undo", "Redo")),
  fc.tuple(fc.constant("choose"), fc.constantFrom("One picture", "Panels", "Animation")),
  fc.tuple(fc.constant("tool"), fc.constantFrom("Place", "Remove"), square),
  fc.tuple(fc.constant("tool"), fc.constant("Move"), square, square),
  fc.tuple(fc.constantFrom("reload", "tab")),
  fc.tuple(fc.constant("roll"), fc.integer({ min: 1, max: 6 })),
  { weight: 2, arbitrary: fc.tuple(fc.constant("retype"), fc.nat(4), fc.nat(3)) },
);

const ACTIONS = {
  select: async (user, index) => {
    const rows = user.page.locator("#step-rows input");
    await user.act(async () => rows.nth(index % (await rows.count())).check());
  },
  press: (user, name) =>
    user.act((page) => page.getByRole("button", { name, exact: true }).click({ force: true })),
  choose: (user, name) => user.choose(name),
  tool: async (user, name, ...squares) => {
    await user.choose(name);
    await user.point(...squares);
  },
  roll: (user, number) => user.type(`${number}`, "turn-roll"),
  /** Gives a move other steps, or with 0 deletes it, in the command or the log. An error is typed back. */
  retype: async (user, index, steps) => {
    const field = (await user.line()).includes("--from") ? "input-file" : "line";
    const text = await user.page.inputValue(`#${field}`);
    const moves = text.match(/ --move \S+\+\S+|^move \S+\+.*\n/gm) ?? [""];
    const move = moves[index % moves.length];
    await user.type(text.replace(move, steps ? move.replace(/\+\d+/, `+${steps}`) : ""), field);
    if (await user.text("error")) await user.type(text, field);
  },
  reload: (user) => user.reload(),
  tab: (user) => user.newTab(),
};

/** The player of each turn that has a label. */
async function labelled(user) {
  const rows = await user.page.locator("#step-rows span").allTextContents();
  const found = rows.map((row) => /^\d+\. ([a-z]+).*“(.)”$/.exec(row)).filter(Boolean);
  return Object.fromEntries(found.map(([, player, label]) => [label, player]));
}

const otherWorks = (user) =>
  user.page.evaluate(() => {
    const works = Object.keys(localStorage).filter((key) => key.includes(":work:"));
    return works
      .map((key) => localStorage[key])
      .filter((work) => !work.includes('Figure on sorry"'));
  });

test("no sequence changes a turn's player, loses one in silence, or touches other work", () =>
  fc.assert(
    fc.asyncProperty(fc.array(action, { minLength: 8, maxLength: 12 }), async (actions) => {
      const user = await site.visit();
      await user.press("New");
      await user.type(GAME);
      const others = await otherWorks(user);
      for (const [name, ...values] of actions) {
        const before = Object.keys(await labelled(user)).length;
        await ACTIONS[name](user, ...values);
        const turns = await labelled(user);
        assert.deepEqual({ ...PLAYERS, ...turns }, PLAYERS);
        const asked = values[0] === "Delete turn" || name === "retype" ? 1 : 0;
        const isSilent =
          before - Object.keys(turns).length > asked && !(await user.text("message"));
        assert.ok(!isSilent || ["Undo", "Redo"].includes(values[0]));
        assert.deepEqual(await otherWorks(user), others);
      }
      assert.deepEqual(user.faults, []);
      await user.page.context().close();
    }),
    { seed: 1, numRuns: 8, endOnFailure: true },
  ));
