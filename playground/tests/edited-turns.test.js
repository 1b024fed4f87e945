import assert from "node:assert/strict";
import { test } from "node:test";
import { formerIndices } from "../site/edited-turns.js";

test("each turn is known again after the command has been edited", () => {
  for (const [before, now, indices] of [
    ["16+1 41+1 17+2", "16+1 41+1 17+1 18+1", [0, 1, 2, -1]],
    ["16+1 40+2 17+3", "16+2 40+2 18+3", [0, 1, 2]],
    ["16+1 40+2 17+3", "40+2 16+3", [1, 2]],
    ["start+1 20+2 start+1", "20+2 start+1", [1, 2]],
    ["16+1 40+1", "40+1 16+1", [1, 0]],
    ["16+1 40+2", "16+1 3swap4", [0, 1]],
    ["16+1 40+2", "16+4 7+2 9+1", [-1, -1, -1]],
  ]) {
    assert.deepEqual(formerIndices(before.split(" "), now.split(" ")), indices, now);
  }
});
