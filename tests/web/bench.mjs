// Prints the size of the published campaign, its start, and the script's share of a frame.
import { statSync } from "node:fs";
import { launch, open, publish, shipped } from "./support.mjs";

const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

function withTimedFrames() {
  const ask = requestAnimationFrame;
  window.frameTimes = [];
  window.requestAnimationFrame = (frame) => ask((time) => {
    const start = performance.now();
    frame(time);
    window.frameTimes.push(performance.now() - start);
  });
}

const browser = await launch();
for (const [name, level] of [["campaign", 10], ["clockwork", 8], ["towers", 5]]) {
  const start = performance.now();
  const whole = publish(shipped(name));
  const published = performance.now() - start;
  const first = await open(browser, whole, { viewport: { width: 1280, height: 720 } });
  const ready = await first.page.evaluate(() => performance.now());
  await first.close();

  const game = await open(browser, publish(shipped(name), "--level", String(level)), { before: withTimedFrames });
  await game.page.waitForTimeout(1500);
  await game.page.keyboard.press("Enter");
  await game.page.keyboard.press("Space");
  await game.page.evaluate(() => { window.frameTimes = []; });
  await game.page.waitForTimeout(4000);
  const times = await game.page.evaluate(() => window.frameTimes);
  await game.close();
  console.log(`${name}: ${(statSync(whole).size / 1e6).toFixed(2)} MB, published in ${published.toFixed(0)} ms, ready in ${ready.toFixed(0)} ms; ` +
    `${times.length} frames of level ${level} take a median of ${median(times).toFixed(2)} ms, and a mean of ${(times.reduce((a, b) => a + b) / times.length).toFixed(2)}`);
}
await browser.close();
