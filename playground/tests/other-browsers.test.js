// A figure, its turns, a link and a hunt in Firefox and WebKit. The other tests run in Chromium.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { serve, shell } from "./browser.js";

const { server, address } = await serve();
after(() => server.close());

const program = (name) =>
  execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

async function startFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: program("firefox-esr"),
    // Without names, it can reach only the page's own server.
    extraPrefsFirefox: {
      "network.dns.disabled": true,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "network.trr.mode": 5,
    },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (code) => page.evaluate(code),
    click: (selector) => page.click(selector),
    close: () => browser.close(),
  };
}

async function startWebKit() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const driver = spawn(
    "xvfb-run",
    [
      "--auto-servernum",
      "--server-args=-screen 0 1400x1100x24",
      program("WebKitWebDriver"),
      `--port=${port}`,
    ],
    { detached: true, stdio: "ignore" },
  );
  const stop = () => process.kill(-driver.pid);

  const send = async (path, body, method = "POST") => {
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) })
    ).json();
    assert.equal(value?.error, undefined, value?.message);
    return value;
  };
  try {
    await until(() => send("/status", undefined, "GET").catch(() => false));
    const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    const find = async (value) =>
      Object.values(await send(`${session}/element`, { using: "css selector", value }))[0];
    return {
      goto: (url) => send(`${session}/url`, { url }),
      evaluate: (code) => send(`${session}/execute/sync`, { script: `return ${code}`, args: [] }),
      click: async (selector) => send(`${session}/element/${await find(selector)}/click`, {}),
      close: () => send(session, undefined, "DELETE").finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

async function until(isDone) {
  for (let tries = 0; !(await isDone()); tries++) {
    assert.ok(tries < 600, `${isDone}`);
    await sleep(100);
  }
}

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(`a figure, its turns, a link and a hunt work in ${name}`, async (context) => {
    const browser = await start();
    context.after(browser.close);
    const isIdle = () =>
      browser.evaluate("!!document.querySelector('body:not(.loading) #stage[aria-busy=false]')");
    const text = (id) => browser.evaluate(`document.getElementById("${id}").textContent`);
    const click = async (...selectors) => {
      for (const selector of selectors) await browser.click(selector).then(() => until(isIdle));
    };
    await browser.goto(address).then(() => until(isIdle));

    await click("[value=move]", "[title^='Square 52,']", "[title='Square 55']");
    const figure = shell(
      "boardwright draw yellow:31 green:37 red:52 --move yellow:31+4 --move red:52+3",
    ).stdout;
    assert.equal(await text("text"), figure);

    await click("#step-rows [value='1']", "#delete-turn", "[value=panels]");
    assert.equal(await text("step-rows"), "Set-up1. red 52+3");
    await click("#undo", "#undo");
    assert.equal(await text("text"), figure);

    await click("#copy-link");
    await sleep(500);
    const link = await browser.evaluate("location.href");
    await click("#clear-board");
    await browser.goto("about:blank");
    await browser.goto(link).then(() => until(isIdle));
    assert.equal(await text("text"), figure);

    await click(
      "[value=flowers]",
      "#clear-garden",
      "[title^='Row 1, column 1']",
      "#hide",
      "#grass [title='Row 1, column 2']",
    );
    assert.equal(await text("answer"), "There is 1 egg near you.");
    await click("#grass [title='Row 1, column 1']");
    assert.equal(await text("answer"), "The child found the egg in 2 steps.");
  });
}
