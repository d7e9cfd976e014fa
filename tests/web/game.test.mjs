import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { cli, launch, open, publish, require, root, scratch, shipped, withOwnFrames, written } from "./support.mjs";

const browser = await launch();
after(() => browser.close());

// The ball goes straight up, and the one brick is at the right wall: it takes steering to win.
const corner = {
  layout: ["r"],
  grid: { brickWidth: 8, offsetLeft: 20, offsetTop: 14 },
  ball: { launch: { min: 0, max: 0 } },
  rules: { lives: 1 },
};
const twoLevels = { title: "Two", levels: [{ name: "One", ...corner }, { name: "Other", ...corner }] };
const plain = publish(twoLevels);
const campaign = publish(shipped("campaign"));
const phone = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };

async function winWithMouse(game) {
  await game.until("screen", "playing");
  await game.page.mouse.move(520, 300);
  await game.page.mouse.click(530, 300);
  await game.until("outcome", "won");
}

/** The share of a screenshot's pixels that are near to that colour. */
async function shareOf(game, color) {
  return game.page.evaluate(async ([png, wanted]) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    const { data } = pen.getImageData(0, 0, picture.width, picture.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4) count += wanted.every((value, channel) => Math.abs(data[at + channel] - value) < 90);
    return 4 * count / data.length;
  }, [[...await game.page.screenshot()], color]);
}

test("the campaign is small, and its zip has the same page at its root", () => {
  assert.ok(statSync(campaign).size <= 1.5e6);
  cli("publish", shipped("campaign"), "game.zip");
  const files = require("fflate").unzipSync(readFileSync(join(scratch, "game.zip")));
  assert.deepEqual(Object.keys(files), ["index.html"]);
  assert.ok(readFileSync(campaign).equals(files["index.html"]));
});

test("a pack with an error is refused", () => {
  const broken = { levels: [corner, { ...corner, triggers: [{ when: { event: "cleared", group: "none" }, do: [] }] }] };
  assert.throws(() => publish(broken), /level 2: .*"none"/);
  assert.throws(() => publish(broken, "--level", "2"), /level 2: /);
  publish(broken, "--level", "1");
  assert.throws(() => publish({ bricks: { s: { indestructible: true } }, levels: [{ layout: ["s"] }] }), /Nothing was published/);
});

test("replays of every shipped level and mechanic end as they do natively", async () => {
  const game = await open(browser, plain, { before: withOwnFrames });
  const replay = (file) => game.page.evaluate((text) => window.carom.replay(text), readFileSync(file, "utf8"));
  for (const name of ["samples", "campaign", "towers", "clockwork"]) {
    for (let level = 1; level <= JSON.parse(readFileSync(shipped(name))).levels.length; ++level) {
      const end = cli("simulate", shipped(name), "--level", String(level), "--player=expert", "--record=game.replay");
      assert.deepEqual(await replay(join(scratch, "game.replay")), JSON.parse(end));
    }
  }
  for (const folder of ["mechanics/effects", "mechanics/motion", "version1"].map((name) => join(root, "tests/portable", name))) {
    for (const file of readdirSync(folder).filter((name) => name.endsWith(".replay")).map((name) => join(folder, name)))
      assert.equal(BigInt(`0x${(await replay(file)).hash}`), BigInt(JSON.parse(readFileSync(file)).lastHash));
  }
  await assert.rejects(replay(shipped("towers")), /no valid replay/);
  assert.equal((await game.state()).screen, "title");
  await game.close();
});

test("a pack is played through with the mouse, and remembered", async () => {
  const game = await open(browser, plain);
  await game.page.keyboard.press("Enter");
  await winWithMouse(game);
  await game.until("screen", "cleared");
  await game.page.keyboard.press("Enter");
  await winWithMouse(game);
  await game.until("screen", "over");
  assert.deepEqual({ ...await game.state(), tick: 0 }, { screen: "over", level: 2, outcome: "won", tick: 0, score: 20, lives: 1, bricksLeft: 0 });
  await game.page.reload();
  await game.press(/^Level/);
  assert.equal(await game.page.getByText(/^Best 10 /).count(), 2);
  await game.page.keyboard.press("Escape");
  await game.press("High scores");
  assert.match(await game.page.locator("li").textContent(), /levels 1–220$/);
  await game.close();
});

test("a finger plays from far below the paddle, and the page stays put", async () => {
  const game = await open(browser, plain, phone);
  await game.page.getByRole("button", { name: "Play" }).tap();
  const device = await game.page.context().newCDPSession(game.page);
  const touch = (type, ...touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: 40, y: 700 });
  for (let x = 60; x <= 180; x += 20) await touch("touchMove", { x, y: 760 - x });
  await game.page.waitForTimeout(300);
  assert.equal((await game.state()).outcome, "running");
  await touch("touchEnd");
  await game.until("outcome", "won");
  await device.send("Input.synthesizePinchGesture", { x: 180, y: 100, scaleFactor: 2 });
  for (const viewport of [phone.viewport, { width: 720, height: 360 }]) {
    await game.page.setViewportSize(viewport);
    assert.deepEqual(await game.page.locator(".field").boundingBox(), { x: 0, y: 0, ...viewport });
    assert.deepEqual(await game.page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
  }
  await game.close();
});

test("keys and a gamepad play too, at one speed at any rate", async () => {
  const game = await open(browser, plain, { before: withOwnFrames, viewport: { width: 200, height: 120 } });
  const frames = (count, hertz = 30) => game.page.evaluate(([n, rate]) => window.runFrames(n, rate), [count, hertz]);
  await frames(1);
  await game.page.keyboard.press("Enter");
  for (const hertz of [30, 60, 144]) {
    const before = (await game.state()).tick;
    await frames(hertz / 2, hertz);
    assert.ok(Math.abs((await game.state()).tick - before - 60) <= 1);
  }
  await game.page.keyboard.down("ArrowRight");
  await frames(15);
  await game.page.keyboard.up("ArrowRight");
  await game.page.keyboard.press("Space");
  await frames(50);
  assert.equal((await game.state()).screen, "cleared");

  const pad = async (tilt, button, count) => {
    await game.page.evaluate(([x, place]) => {
      navigator.getGamepads = () => [null, { axes: [x, 0], buttons: Array.from({ length: 16 }, (_, at) => ({ pressed: at === place })) }];
    }, [tilt, button]);
    await frames(count);
  };
  await pad(0, 0, 1);
  await pad(1, -1, 15);
  await pad(0, 0, 50);
  assert.deepEqual([(await game.state()).screen, (await game.state()).score], ["over", 20]);
  await game.close();
});

test("it is silent until touched, pauses when hidden, and survives a lost context", async () => {
  const before = () => {
    const { start } = AudioBufferSourceNode.prototype;
    window.heard = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.heard.push(this.buffer.duration);
      start.call(this);
    };
  };
  const game = await open(browser, publish({ bricks: { r: { color: "#ff0000" } }, levels: [corner] }), { before });
  await game.page.waitForTimeout(500);
  assert.deepEqual(await game.page.evaluate(() => window.heard), []);
  await game.page.keyboard.press("Enter");
  await game.page.waitForFunction(() => window.heard.some((seconds) => seconds > 60));
  await game.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  const paused = await game.state();
  await game.page.waitForTimeout(200);
  assert.deepEqual(await game.state(), { ...paused, screen: "paused" });

  await game.page.keyboard.press("Escape");
  await game.page.evaluate(() => (window.lose = document.querySelector(".field").getContext("webgl2").getExtension("WEBGL_lose_context")).loseContext());
  await game.until("screen", "paused");
  await game.page.evaluate(() => new Promise((restored) => {
    document.querySelector(".field").addEventListener("webglcontextrestored", restored);
    window.lose.restoreContext();
  }));
  await game.page.keyboard.press("Escape");
  await game.page.waitForTimeout(300);
  assert.ok(await shareOf(game, [230, 20, 20]) > 0.003);
  await game.close();
});

test("a pack's own pictures and music go along", async () => {
  written("green.ppm", "P3 1 1 255 0 255 0\n");
  const header = Buffer.from("524946466421000057415645666d74201000000001000100401f0000401f00000100080064617461401f0000", "hex");
  written("second.wav", Buffer.concat([header, Buffer.alloc(8000, 128)]));
  const before = () => { AudioBufferSourceNode.prototype.start = function () { if (this.loop) window.music = this.buffer.duration; }; };
  const game = await open(browser, publish({ music: "second.wav", bricks: { r: { color: "#ff0000", texture: "green.ppm" } }, levels: [corner] }), { before });
  await game.page.keyboard.press("Enter");
  await game.page.waitForFunction(() => Math.abs(window.music - 1) < 0.01);
  await game.page.waitForTimeout(300);
  assert.ok(await shareOf(game, [20, 220, 20]) > 0.002);
  await game.close();
});

test("texts stay text, in a sandboxed frame and in German", async () => {
  const text = "</title></script><!--data--><img src=x onerror=alert(1)>$& %1";
  const page = publish({ title: text, levels: [{ ...corner, name: text, triggers: [{ when: { event: "time", seconds: 0 }, do: [{ action: "say", text, seconds: 60 }] }] }] });
  const host = written("host.html", `<iframe sandbox="allow-scripts" width=600 height=380 src="${page}"></iframe>`);
  const game = await open(browser, host, { frame: true, locale: "de-DE" });
  const frame = game.page.frames()[1];
  assert.equal(await frame.title(), text);
  assert.equal(await frame.locator("h1").textContent(), text);
  await game.press("Spielen");
  await frame.locator(".saying").getByText(text).waitFor();
  assert.ok((await frame.locator(".level").textContent()).endsWith(text));
  assert.equal(await frame.locator("img").count(), 0);
  await game.close();
});

test("without WebGL it says so", async () => {
  const game = await open(browser, plain, { before: () => { HTMLCanvasElement.prototype.getContext = () => null; } });
  await game.page.getByText("needs WebGL 2").waitFor();
  assert.equal((await game.state()).screen, "unsupported");
  game.faults.length = 0; // three.js says so too.
  await game.close();
});

test("a tester's games make the whole way back", async () => {
  const pack = written("tested.carom", { format: "carom", version: 1, ...twoLevels });
  const game = await open(browser, publish(pack, "--testing"));
  await game.page.getByLabel("Your name").fill("A \"tester\"");
  await game.page.keyboard.press("Enter");
  await winWithMouse(game);
  await game.page.locator(".hardness").getByText("2").click();
  await game.page.locator(".fun").getByText("5").click();
  await game.press("Next level");
  await game.page.waitForFunction(() => window.carom.state().tick > 400);
  await game.page.keyboard.press("Escape");
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.press("Save my games")]);
  const text = readFileSync(await download.path(), "utf8");
  assert.equal(text, await game.page.evaluate(() => window.carom.runs()));
  await game.close();

  const report = JSON.parse(cli("testers", pack, written("back.runs", text), "--json", "--games=10"));
  assert.equal(report.rejected, 0);
  assert.deepEqual(report.levels.map(({ testers, games, won, hardness, fun, gaveUp }) => [testers, games, won, hardness, fun, gaveUp]),
    [[1, 1, 1, 2, 5, 0], [1, 1, 0, null, null, 1]]);
});

test("ten minutes of a restless hand take under 200 kB", async () => {
  const game = await open(browser, publish(shipped("campaign"), "--testing"), { before: withOwnFrames });
  const text = await game.page.evaluate(() => {
    // Nothing needs to be seen, and a software renderer would take minutes.
    WebGL2RenderingContext.prototype.drawElementsInstanced = WebGL2RenderingContext.prototype.clear = () => {};
    const key = (code) => dispatchEvent(new KeyboardEvent("keydown", { code }));
    for (let frame = 0; frame < 600 * 60;) {
      if (window.carom.state().screen !== "playing") {
        const buttons = [...document.querySelectorAll(".menu button")];
        (buttons.find((button) => /Skip/.test(button.textContent)) ?? buttons[0]).click();
      }
      const clientX = 320 + 150 * Math.sin(++frame / 23) + 60 * Math.sin(frame / 7) + 8 * Math.random();
      dispatchEvent(new PointerEvent("pointermove", { pointerType: "mouse", clientX }));
      if (frame % 30 === 0) key("Space");
      window.runFrames(1, 60);
    }
    return window.carom.runs();
  });
  await game.close();
  assert.ok(text.length < 200_000, String(text.length));
  const report = JSON.parse(cli("testers", shipped("campaign"), written("long.runs", text), "--json", "--games=1"));
  assert.equal(report.rejected, 0);
  assert.ok(report.levels.every(({ games }) => games > 0));
});
