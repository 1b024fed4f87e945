// Calls `work.js` in a worker, which can be stopped, so that no input freezes the page.

import { MOST_SECONDS, problem, TOO_SLOW } from "./limits.js";

/** @typedef {typeof import("./work.js")} Work */
/** @typedef {{ result?: unknown, refusal?: string }} Answer */

/** @type {Worker | undefined} */
let worker;

/** @type {Promise<unknown>} */
let lastCall = Promise.resolve();

/**
 * Rejects if the edit is refused. Also if the engine cannot start, fails or takes too long, and the
 * next call then starts another.
 * @template {keyof Work} Name
 * @param {Name} name
 * @param {Parameters<Work[Name]>} values
 * @returns {Promise<ReturnType<Work[Name]>>}
 */
export function call(name, ...values) {
  const answer = lastCall.then(async () => {
    try {
      if (!worker) {
        worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
        // A slow download is no reason to give up.
        await ask(worker, ["start"]);
      }
      return await ask(worker, [name, ...values], AbortSignal.timeout(MOST_SECONDS * 1000));
    } catch (error) {
      worker?.terminate();
      worker = undefined;
      throw error;
    }
  });
  lastCall = answer.catch(() => {});
  const outcome = answer.then(({ result, refusal }) => {
    if (refusal !== undefined) throw new Error(refusal);
    return result;
  });
  return /** @type {Promise<ReturnType<Work[Name]>>} */ (outcome);
}

/**
 * @param {Worker} worker
 * @param {unknown[]} message
 * @param {AbortSignal} [deadline]
 * @returns {Promise<Answer>}
 */
function ask(worker, message, deadline) {
  return new Promise((resolve, reject) => {
    /** @param {string} cause */
    const fail = (cause) => reject(new Error(problem(`the engine ${cause}`, "reload the page")));
    worker.onmessage = ({ data }) =>
      "fault" in data ? fail(`stopped: ${data.fault}`) : resolve(data);
    worker.onerror = () => fail("did not load");
    deadline?.addEventListener("abort", () => reject(new Error(TOO_SLOW)));
    worker.postMessage(message);
  });
}
