// Publishes packs into a scratch folder, and opens them in Chromium from there.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const require = createRequire(join(root, "app/web/"));
export const scratch = mkdtempSync(join(tmpdir(), "carom-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const shipped = (name) => join(root, "levels", `${name}.carom`);

export function cli(...words) {
  return execFileSync(process.env.CAROM_CLI, words, { cwd: scratch, encoding: "utf8", stdio: "pipe" });
}

export function written(name, contents) {
  writeFileSync(join(scratch, name), typeof contents === "string" || contents instanceof Uint8Array ? contents : JSON.stringify(contents));
  return join(scratch, name);
}

let pages = 0;

/** `pack` is a path, or a pack's members. */
export function publish(pack, ...options) {
  const page = join(scratch, `page${++pages}.html`);
  cli("publish", typeof pack === "string" ? pack : written(`pack${pages}.carom`, { format: "carom", version: 2, ...pack }), page, ...options);
  return page;
}

export function launch(...flags) {
  return require("playwright-core").chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--enable-unsafe-swiftshader", "--disable-quic", "--no-first-run", ...flags],
  });
}

/** `before` runs ahead of the page's own scripts. Closing fails if the page made a request or a fault. */
export async function open(browser, file, { before, frame, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 640, height: 400 }, locale: "en-GB", ...options });
  const page = await context.newPage();
  const address = pathToFileURL(file).href;
  const faults = [];
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  if (before) await page.addInitScript(before);
  await page.goto(address);
  const game = frame ? page.frames()[1] : page;
  await game.waitForFunction(() => window.carom, undefined, { polling: 20 });
  await game.evaluate(() => window.carom.ready);
  return {
    page,
    faults,
    state: () => game.evaluate(() => window.carom.state()),
    until: (key, value) => game.waitForFunction(([name, wanted]) => window.carom.state()[name] === wanted, [key, value], { polling: 20 }),
    press: (name) => game.getByRole("button", { name }).first().click(),
    async close() {
      await context.close();
      assert.deepEqual(faults, []);
    },
  };
}

/** For `before`: frames come only when `runFrames` makes them, at any rate. */
export function withOwnFrames() {
  let waiting = [];
  let now = 0;
  window.requestAnimationFrame = (frame) => waiting.push(frame);
  window.runFrames = (count, hertz) => Array.from({ length: count }, () => {
    const due = waiting;
    waiting = [];
    now += 1000 / hertz;
    const start = performance.now();
    for (const frame of due) frame(now);
    return performance.now() - start;
  });
}
