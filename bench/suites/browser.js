import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { encodeReplay, Game } from "snakeline";
import { autopilot } from "snakeline/autopilot";
import { startBrowser } from "../../test/support/browser.js";
import { median, report } from "../measure.js";
import { tour } from "../paths.js";

const gzipped = (bytes) => gzipSync(bytes).length / 1000;
const web = await startBrowser();

report("dist/snake-game.js, gzipped", gzipped(readFileSync("dist/snake-game.js")), "kB", {
  atMost: 35,
});

report("  and snake-game-versus.js", gzipped(readFileSync("dist/snake-game-versus.js")), "kB");

/** A page that notes the script time of each frame in `frameTimes`. */
async function timedPage(address, settings = {}) {
  const page = await web.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript((settings) => {
    localStorage["snakeline/settings"] = JSON.stringify({ version: 1, ...settings });
    window.frameTimes = [];
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) =>
      request((now) => {
        const start = performance.now();
        callback(now);
        frameTimes.push(performance.now() - start);
        window.afterFrame?.();
      });
  }, settings);
  await page.goto(address);
  return page;
}

async function framesDuring(page, ms) {
  await page.evaluate(() => frameTimes.splice(0));
  await page.waitForTimeout(ms);
  return page.evaluate(() => frameTimes);
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

async function firstLoad() {
  const page = await web.newPage({ viewport: { width: 390, height: 760 }, isMobile: true });
  const sizes = [];
  // The server of this benchmark does not compress, so the load is timed at the files' full size.
  page.on("response", (response) => sizes.push(response.body().then(gzipped, () => 0)));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 200_000,
    uploadThroughput: 90_000,
  });
  await page.goto(web.site, { waitUntil: "commit" });
  const ready = await page.waitForFunction(
    () => document.querySelector("snake-game") && performance.now(),
  );
  await page.waitForLoadState("networkidle");
  const total = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
  report("the site's first play, gzipped", total, "kB", { atMost: 70 });
  report(
    "  ready on a phone: 1.6 Mbit/s, 150 ms, CPU ÷ 4, uncompressed",
    await ready.jsonValue(),
    "ms",
  );
}

async function fullBoard(what, settings, atMost) {
  // A real late game: the autopilot's, 95% of the way to a full board.
  const rules = { width: 24, height: 21, seed: 1 };
  const game = new Game(rules);
  const next = autopilot(game);
  let [moves, nearlyFull] = ["", 0];
  while (game.status === "playing") {
    const move = next();
    game.move(move);
    moves += move;
    if (game.length < 480) nearlyFull = game.moves;
  }
  const page = await timedPage(`${web.site}#watch=${encodeReplay({ rules, moves })}`, settings);
  await page.getByLabel("Move", { exact: true }).fill(String(nearlyFull));
  await page.getByRole("button", { name: "Play (Space)" }).click();
  await page.waitForTimeout(1000);
  // Thread time, since without a GPU the rasteriser often takes the script's core mid-frame.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const frames = await framesDuring(page, 4000);
  const { metrics } = await devtools.send("Performance.getMetrics");
  const script = metrics.find(({ name }) => name === "ScriptDuration").value * 1000;
  const note = `${mean(frames).toFixed(2)} ms by the clock`;
  report(what, script / frames.length, "ms", { atMost, note });
}

async function keyToPicture() {
  const page = await timedPage(web.site, { mode: "borderless", size: "24x21" });
  await page.waitForTimeout(300);
  report("frames in 2 s while ready", (await framesDuring(page, 2000)).length, "frames", {
    atMost: 0,
  });
  await page.evaluate(() => {
    window.delays = [];
    addEventListener("keydown", ({ timeStamp }) => {
      window.afterFrame = () => {
        delays.push(performance.now() - timeStamp);
        window.afterFrame = undefined;
      };
    });
  });
  for (let press = 0; press < 41; press++) {
    await page.keyboard.press(press % 2 ? "ArrowDown" : "ArrowRight");
    await page.waitForTimeout(130 + (press % 17));
  }
  report(
    "key press to the end of the frame that shows it, median",
    median(await page.evaluate(() => delays)),
    "ms",
    { atMost: 20 },
  );
  await page.keyboard.press("Space");
  await page.waitForTimeout(1000);
  report("frames in 2 s while paused", (await framesDuring(page, 2000)).length, "frames", {
    atMost: 0,
  });
}

async function seeking() {
  const moves = tour(100, 100).join("").repeat(100);
  const page = await timedPage(
    `${web.site}#watch=${encodeReplay({ rules: { width: 100, height: 100, startLength: 3000 }, moves })}`,
  );
  const times = await page.getByLabel("Move", { exact: true }).evaluate((slider) =>
    Array.from({ length: 40 }, (_, seek) => {
      const start = performance.now();
      slider.value = (seek * 387_421) % 1e6;
      slider.dispatchEvent(new Event("input"));
      return performance.now() - start;
    }),
  );
  report("the slowest of 40 seeks in a million-move replay", Math.max(...times), "ms", {
    atMost: 50,
  });
}

async function autopilotFrames(what, settings) {
  const page = await timedPage(web.site, { ...settings, speed: "60" });
  for (const name of ["More", "Watch the autopilot"])
    await page.getByRole("button", { name }).click();
  report(
    `the slowest frame's script in 8 s of autopilot, ${what}`,
    Math.max(...(await framesDuring(page, 8000))),
    "ms",
    { atMost: 16 },
  );
}

async function rivalFrames(what, versus, atMost) {
  const page = await timedPage(`${web.site}#versus`, { versusOptions: { versus } });
  await page.locator(".scoreboard").waitFor();
  await page.keyboard.press("Space");
  // The rivals' first, slow thoughts fall within the count-in, when nothing moves.
  const first = await framesDuring(page, 1700);
  const frames = await framesDuring(page, 15_000);
  const note = `mean ${mean(frames).toFixed(2)} ms; ${Math.max(...first).toFixed(0)} ms at most in the count-in`;
  report(`the slowest frame's script in 15 s of ${what}`, Math.max(...frames), "ms", {
    atMost,
    note,
  });
}

const steps = [
  firstLoad,
  () => fullBoard("script per frame, 480 cells on 24×21", {}, 1),
  () => fullBoard("  with X-ray on", { xray: true }),
  keyToPicture,
  seeking,
  () => autopilotFrames("17×15", {}),
  () => autopilotFrames("30×30", { size: "30x30" }),
  () => rivalFrames("three hard rivals", "hard,hard,hard", 16),
  () => rivalFrames("seven, hurrying", `you,${Array(7).fill("hard")}`),
];
for (const step of steps) {
  await step();
  await web.closePages();
}
await web.stop();
