// Answers the calls of `engine.js`.

import { Refusal } from "./run.js";
import * as work from "./work.js";

const ready = work.start();

addEventListener("message", async ({ data: [name, ...values] }) => {
  try {
    await ready;
    postMessage({ result: name === "start" ? null : Reflect.get(work, name)(...values) });
  } catch (error) {
    postMessage(error instanceof Refusal ? { refusal: error.message } : { fault: String(error) });
  }
});
