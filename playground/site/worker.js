// Answers the calls of `engine.js`.

import * as figure from "./figure.js";

const ready = figure.start();

addEventListener("message", async ({ data: [name, ...values] }) => {
  try {
    await ready;
    postMessage({ result: name === "start" ? null : Reflect.get(figure, name)(...values) });
  } catch (error) {
    postMessage({ fault: String(error) });
  }
});
