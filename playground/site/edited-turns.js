// Tells which turn is which after the command has been edited as text.

/**
 * For each of the turns `now`, its index among those `before`, or else -1.
 * @param {string[]} before
 * @param {string[]} now
 */
export function formerIndices(before, now) {
  // With no turn in common and another number of them, it is another game.
  if (before.length !== now.length && !now.some((text) => before.includes(text))) {
    return now.map(() => -1);
  }
  const found = aligned(before, now);
  const left = new Set([...before.keys()].filter((index) => !found.includes(index)));
  for (const [index, text] of now.entries()) {
    const moved = [...left].find((other) => before[other] === text);
    if (found[index] === -1 && moved !== undefined && left.delete(moved)) found[index] = moved;
  }
  // If just one turn is gone and a new one has its place, that is the same turn, reworded.
  const [gone = -1] = left;
  const isReworded = now.length === before.length && left.size === 1 && found[gone] === -1;
  return isReworded ? found.with(gone, gone) : found;
}

/**
 * Pairs the turns in their order, so that they are as alike as can be.
 * @param {string[]} before
 * @param {string[]} now
 */
function aligned(before, now) {
  const kept = new Set(before.filter((text) => now.includes(text)));
  /** The greatest likeness of the turns from each two indices on. */
  const table = Array.from({ length: before.length + 1 }, () => new Uint16Array(now.length + 1));
  /** @type {(old: number, index: number) => number} */
  const best = (old, index) => table[old]?.[index] ?? 0;
  /** @type {(old: number, index: number) => number} */
  const gain = (old, index) => {
    const [was = "", is = ""] = [before[old], now[index]];
    // A turn that stands elsewhere unchanged has not been reworded.
    if (was !== is && (kept.has(was) || kept.has(is))) return 0;
    return likeness(was, is);
  };
  for (const [old, row] of [...table.entries()].slice(0, -1).reverse()) {
    for (let index = now.length - 1; index >= 0; index--) {
      const paired = gain(old, index) + best(old + 1, index + 1);
      row[index] = Math.max(paired, best(old + 1, index), best(old, index + 1));
    }
  }
  const found = now.map(() => -1);
  for (let [old, index] = [0, 0]; old < before.length && index < now.length;) {
    const pair = gain(old, index);
    if (pair > 0 && pair + best(old + 1, index + 1) === best(old, index)) found[index++] = old++;
    else if (best(old + 1, index) === best(old, index)) old++;
    else index++;
  }
  return found;
}

/**
 * Equal turns are most alike. An edit mostly keeps the square, as in `17+3` and `17+1`, or else the
 * steps, as in `17+3` and `18+3`.
 * @type {(was: string, is: string) => number}
 */
function likeness(was, is) {
  if (was === is) return 4;
  if (was.slice(0, 2) === is.slice(0, 2)) return 2;
  return was.slice(-2) === is.slice(-2) ? 1 : 0;
}
