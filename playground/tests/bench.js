// How long the page takes from an edit of the command to its new picture and text, laid out.

import { launch, shell } from "./browser.js";

const EDITS = 120;

/** Runs in the page, and gives the time of each edit in milliseconds. */
async function measure(lines) {
  const [field, stage] = ["line", "stage"].map((id) => document.getElementById(id));
  const times = [];
  for (const line of lines) {
    // A fast typist's pace.
    await new Promise((resolve) => setTimeout(resolve, 80));
    const start = performance.now();
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (stage.ariaBusy === "true") return;
        observer.disconnect();
        resolve();
      });
      observer.observe(stage, { attributeFilter: ["aria-busy"] });
      field.value = line;
      field.dispatchEvent(new Event("input"));
    });
    document.querySelector("#picture svg").getBoundingClientRect();
    times.push(performance.now() - start);
    if (field.ariaInvalid === "true") throw new Error(`cannot draw ${line}`);
  }
  return times.sort((a, b) => a - b);
}

const site = await launch();
const user = await site.visit();
const table = {};
for (const board of shell("boardwright boards").stdout.match(/^\S+/gm)) {
  await user.select(board);
  const player = await user.page.inputValue("#players :checked");
  const lines = Array.from(
    { length: EDITS },
    (_, edit) =>
      `boardwright draw --board ${board} ${player}:start,start --move ${player}:start+${1 + (edit % 6)}`,
  );
  const times = await user.page.evaluate(measure, lines);
  const at = (share) => Number(times[Math.floor(share * EDITS)].toFixed(1));
  table[board] = { "median, ms": at(0.5), "95th percentile, ms": at(0.95) };
}
console.table(table);
await site.close();
