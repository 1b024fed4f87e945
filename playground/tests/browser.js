// Serves the built page, and drives it in Chromium beside the real binary.

import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const DIST = fileURLToPath(new URL("../dist", import.meta.url));

export const BINARY =
  process.env.BOARDWRIGHT ??
  fileURLToPath(new URL("../../target/debug/boardwright", import.meta.url));
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** The page is served from a folder, to show that it needs no particular path. */
const FOLDER = "/some/folder/";

export function startChromium() {
  return chromium.launch({
    executablePath:
      process.env.CHROMIUM ??
      execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
    ],
  });
}

/** Serves the built page to this machine alone. */
export async function serve() {
  const server = createServer(({ url }, response) => {
    // The browser asks for this by itself, when a test opens a file that is no page.
    if (url === "/favicon.ico") return response.writeHead(204).end();
    const name = url === FOLDER ? "index.html" : basename(url);
    try {
      const content = readFileSync(join(DIST, url.startsWith(FOLDER) ? name : "outside"));
      response
        .writeHead(200, { "content-type": TYPES[extname(name)] ?? "text/plain" })
        .end(content);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { server, address: `http://127.0.0.1:${server.address().port}${FOLDER}` };
}

export async function launch() {
  const [{ server, address }, browser] = await Promise.all([serve(), startChromium()]);
  return {
    address,
    /** Opens the page as someone who has never been there. */
    async visit(fragment = "", options = {}) {
      const context = await browser.newContext({
        viewport: { width: 1280, height: 900 },
        permissions: ["clipboard-read", "clipboard-write"],
        ...options,
      });
      const visitor = new Visitor(await context.newPage(), address);
      await visitor.page.goto(address + fragment);
      await visitor.loaded();
      return visitor;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

class Visitor {
  /** Script errors, console messages and requests to elsewhere, of which there should be none. */
  faults = [];

  constructor(page, address) {
    this.page = page;
    this.address = address;
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (message) => this.faults.push(message.text()));
    page.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(address) && !/^(blob|data):/.test(url)) this.faults.push(url);
    });
  }

  loaded = () => this.page.waitForSelector("body:not(.loading)");
  line = () => this.page.inputValue("#line");
  text = (id) => this.page.textContent(`#${id}`);

  /** Does something, and waits until the page has dealt with it. */
  async act(action) {
    await action(this.page);
    await this.page.waitForSelector("#stage:not([aria-busy=true])", { state: "attached" });
  }

  type = (text, id = "line") => this.act((page) => page.fill(`#${id}`, text));
  press = (name) => this.act((page) => page.getByRole("button", { name, exact: true }).click());
  choose = (name) => this.act((page) => page.getByRole("radio", { name, exact: true }).check());
  answer = async (...names) => {
    for (const name of names)
      await this.act((page) =>
        page.locator("dialog[open]").getByRole("button", { name, exact: true }).click(),
      );
  };
  unfold = () => this.press("More tools");
  example = async (name) => {
    await this.page.$eval("details", (details) => (details.open = true));
    await this.press(name);
  };
  editFile = async (answer = "Copy the whole file") => {
    await this.press("Edit its file");
    await this.answer(answer);
  };
  select = (name) => this.act((page) => page.selectOption("#board", name));

  /** Clicks squares by their numbers, and other targets by their names. */
  async point(...targets) {
    for (const target of targets) {
      const name = new RegExp(
        `\\b${typeof target === "number" ? `Square ${target}` : target}(,|$)`,
      );
      await this.act((page) => page.locator(".targets").getByRole("button", { name }).click());
    }
  }

  /** The same visitor in a second tab. */
  async newTab() {
    const other = new Visitor(await this.page.context().newPage(), this.address);
    await other.page.goto(this.address);
    await other.loaded();
    return other;
  }

  async follow(fragment) {
    await this.page.goto("about:blank");
    await this.page.goto(this.address + fragment);
    await this.loaded();
  }

  /** The names under "Your work". */
  async works() {
    await this.press("Your work");
    const names = await this.page.$$eval("#work textarea", (fields) =>
      fields.map(({ value }) => value),
    );
    await this.answer("Close");
    return names;
  }

  async open(name) {
    await this.press("Your work");
    await this.answer(`Open ${name}`);
  }

  async reload() {
    await this.page.reload();
    await this.loaded();
  }

  async copy(name) {
    await this.press(name);
    await this.page.waitForSelector("#message:not(:empty)");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFileSync(await download.path());
  }
}

/** Runs a shell script with `boardwright` as the real binary, in a new folder that has `files`. */
export function shell(script, files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "playground-"));
  Object.entries(files).forEach(([name, text]) => writeFileSync(join(cwd, name), text));
  const whole = `boardwright() { "$BINARY" "$@"; }\n${script}`;
  const result = spawnSync("sh", ["-c", whole], {
    cwd,
    encoding: "utf8",
    env: { BINARY, PATH: process.env.PATH },
  });
  rmSync(cwd, { recursive: true });
  return result;
}
