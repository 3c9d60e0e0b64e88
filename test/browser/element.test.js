import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import samples from "../fixtures/released/replays-1.json";
import { advance, eat, look, runMoves, steer } from "../support/browser.js";
import { snippets } from "../support/docs.js";
import { picture, soon, textOf, useBrowser } from "./harness.js";

const web = useBrowser();

test("the snippet in the docs plays, and reports its score", async () => {
  const page = await web.play(snippets("docs/embedding.md", "html").join(""));
  await eat(page);
  await runMoves(page, 20);
  await textOf(page, "#result").toBe("You scored 1");
});

test("methods and events follow a round", async () => {
  const page = await web.play('<snake-game size="3x2" foods="5"></snake-game>');
  const log = await page.evaluate(() => {
    const game = document.querySelector("snake-game");
    const log = [];
    for (const type of ["snake-start", "snake-score", "snake-end"]) {
      document.addEventListener(type, ({ detail }) => log.push([type, detail]));
    }
    for (const method of ["resume", "start", "pause", "resume"])
      log.push(game[method]() ?? game.state);
    window.advance(5000);
    log.push(game.state, "move" in game.game, game.restart() ?? game.state);
    return log;
  });
  expect(log).toEqual([
    "ready",
    ["snake-start", { score: 0 }],
    "playing",
    "paused",
    "playing",
    ["snake-score", { score: 1 }],
    ["snake-end", { score: 1, status: "lost", moves: 1 }],
    "over",
    false,
    "ready",
  ]);
});

test("properties work, even when set before the script loads", async () => {
  const page = await web.play(
    '<snake-game></snake-game><script>document.querySelector("snake-game").size = "8x6"</script>',
  );
  expect(await look(page)).toMatchObject({ width: 8, height: 6 });
  const foods = await page.evaluate(
    () => Object.assign(document.querySelector("snake-game"), { foods: 3 }).game.foods,
  );
  expect(foods).toHaveLength(3);
});

test("two on a page are independent", async () => {
  const page = await web.play('<snake-game></snake-game><snake-game mode="applet"></snake-game>');
  await steer(page, "UU");
  expect([await look(page), await look(page, 1)]).toMatchObject([
    { moves: 2, width: 17 },
    { state: "ready", width: 78 },
  ]);
});

test("removing it leaves nothing behind, and putting it back works", async () => {
  const page = await web.play("<snake-game sound></snake-game>");
  const devtools = await page.context().newCDPSession(page);
  const listeners = async () => {
    const { result } = await devtools.send("Runtime.evaluate", {
      expression: "[window, document].flatMap((target) => Object.keys(getEventListeners(target)))",
      includeCommandLineAPI: true,
      returnByValue: true,
    });
    return result.value.filter((type) =>
      ["blur", "gamepadconnected", "visibilitychange"].includes(type),
    );
  };
  await steer(page, "U");
  expect(await listeners()).toHaveLength(3);
  await page.evaluate(() => {
    window.kept = document.querySelector("snake-game");
    window.weak = new WeakRef(kept);
    kept.remove();
  });
  expect([await listeners(), await page.evaluate(() => framesWaiting())]).toEqual([[], 0]);

  await page.evaluate(() => document.body.appendChild(kept).resume());
  await steer(page, "L");
  expect(await look(page)).toMatchObject({ moves: 2, direction: "L" });
  await page.evaluate(() => {
    kept.remove();
    window.kept = undefined;
  });
  await soon(async () => {
    await page.requestGC();
    return page.evaluate(() => weak.deref() === undefined);
  }).toBe(true);
});

test("asks for no frames while idle, once its flourishes are over", async () => {
  const page = await web.play("<snake-game></snake-game>");
  await advance(page, 50);
  expect(await page.evaluate(() => framesWaiting())).toBe(0);
  await steer(page, "U");
  await advance(page, 3000);
  expect([(await look(page)).state, await page.evaluate(() => framesWaiting())]).toEqual([
    "over",
    0,
  ]);
});

test("under reduced motion, a win is a still picture", async () => {
  const stillness = [];
  for (const reducedMotion of ["reduce", "no-preference"]) {
    const page = await web.play('<snake-game size="2x2" foods="3"></snake-game>', {
      reducedMotion,
    });
    await steer(page, "ULD");
    await advance(page, 300);
    const before = await picture(page);
    await advance(page, 300);
    stillness.push(before === (await picture(page)));
    await textOf(page, ".card b").toBe("You win!");
  }
  expect(stillness).toEqual([true, false]);
});

test("runs in a sandboxed frame, where storage throws", async () => {
  const inner = web.embed("<snake-game sound></snake-game>");
  const page = await web.open(
    web.embed(`<iframe sandbox="allow-scripts" src="${inner}" height="400"></iframe>`),
    { realTime: true },
  );
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Mute" }).click();
  await page.keyboard.press("ArrowUp");
  await soon(() => frame.locator(".card").textContent()).toContain("Hit the edge");
});

test("runs under a strict content security policy", async () => {
  const headers = {
    "Content-Security-Policy":
      "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'",
  };
  const complaints = [];
  const before = (page) =>
    page.on(
      "console",
      (message) => /Security|Trusted/.test(message.text()) && complaints.push(message.text()),
    );
  const page = await web.play('<snake-game pad sound theme="dark"></snake-game>', {
    headers,
    before,
  });
  await steer(page, "UL");
  const background = await page
    .locator(".frame")
    .evaluate((frame) => getComputedStyle(frame).backgroundColor);
  expect([(await look(page)).moves, background, complaints]).toEqual([2, "rgb(12, 17, 28)", []]);
});

test("is silent unless asked, and remembers a mute", async () => {
  const before = (page) =>
    page.addInitScript(() => {
      window.notes = 0;
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.notes++;
      Object.defineProperty(AudioContext.prototype, "state", { get: () => "running" });
    });
  const notesOfCrash = async (page) => {
    await page.locator(".frame").focus();
    await steer(page, "U");
    await runMoves(page, 20);
    return page.evaluate(() => window.notes);
  };
  expect(await notesOfCrash(await web.play("<snake-game></snake-game>", { before }))).toBe(0);
  const page = await web.play("<snake-game sound></snake-game>", { before });
  expect(await notesOfCrash(page)).toBeGreaterThan(0);
  await page.keyboard.press("m");
  await page.reload();
  expect(await notesOfCrash(page)).toBe(0);
});

test.each([
  ['mode="turbo"', "mode must be"],
  ['size="huge"', "size must be"],
  ['speed="-1"', "speed must be"],
  ['seed="1.5"', "seed must be"],
  ['foods="0"', "foods must be"],
  ['sprint="far"', "sprint must be"],
  ['sprint="100" size="10x9"', "no room for a sprint to 100"],
  ['theme="pink"', "theme must be"],
  ['twists="zen lava"', "twists must be"],
  ['maze="@<b>"', 'maze: line 1, column 2: "<"'],
  ['replay="snk1-5-AA"', "replay: the replay code is cut off"],
])("%s shows a message", async (attribute, message) => {
  const page = await web.play(`<snake-game ${attribute}></snake-game>`);
  await textOf(page, ".card").toContain(message);
  await page.evaluate(
    (name) => document.querySelector("snake-game").removeAttribute(name),
    attribute.split("=")[0],
  );
  await textOf(page, ".card").toContain("Press an arrow key");
});

test.each(samples)(
  "plays the replay $title to its recorded end",
  async ({ code, score, moves }) => {
    const page = await web.play(`<snake-game replay="${code}"></snake-game>`);
    await page.getByRole("button", { name: "Watch the replay" }).click();
    await advance(page, 130_000, 21);
    expect(await look(page)).toMatchObject({ state: "over", score, moves });
  },
);

test("fetches the autopilot only when asked, and it fills the board", async () => {
  const fetched = [];
  const before = (page) => page.on("request", (request) => fetched.push(request.url()));
  const page = await web.play('<snake-game size="7x5" speed="100"></snake-game>', { before });
  expect(fetched.filter((url) => url.includes("autopilot"))).toEqual([]);
  await page.evaluate(() => document.querySelector("snake-game").setAttribute("autopilot", ""));
  await soon(async () => (await look(page)).state).toBe("playing");
  await runMoves(page, 5000);
  expect((await look(page)).status).toBe("won");
});

test("a page's own colours, and the kind of edge, show on the board", async () => {
  const page = await web.play(
    '<snake-game style="--snake-wall: rgb(1, 2, 3)"></snake-game><snake-game mode="borderless" style="--snake-wall: rgb(1, 2, 3)"></snake-game>',
  );
  const solidShares = await page.locator("canvas:first-child").evaluateAll((canvases) =>
    canvases.map((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(50, 4, 400, 1);
      return data.filter((value, index) => index % 4 === 2 && value === 3).length / 400;
    }),
  );
  expect(solidShares).toEqual([1, expect.closeTo(0.5, 0.5)]);
});

test.each([
  [320, 568, 2],
  [667, 320, 3],
  [1280, 720, 1.25],
  [3840, 2160, 1],
])(
  "at %ix%i and a ratio of %d the site's board is whole and sharp",
  async (width, height, deviceScaleFactor) => {
    const page = await web.open(web.site, { deviceScaleFactor });
    await steer(page, "UL");
    await page.keyboard.press("Space");
    const before = await look(page);
    await page.setViewportSize({ width, height });
    const measure = () =>
      page
        .locator("snake-game canvas")
        .last()
        .evaluate((canvas) => {
          const box = canvas.getBoundingClientRect();
          return {
            fits:
              box.right <= innerWidth &&
              box.bottom <= innerHeight &&
              document.documentElement.scrollWidth <= innerWidth,
            fills: Math.max(box.width / innerWidth, box.height / innerHeight) > 0.6,
            isSharp: Math.abs(box.width * devicePixelRatio - canvas.width) < 0.1,
          };
        });
    await soon(measure).toEqual({ fits: true, fills: true, isSharp: true });
    expect(await look(page)).toEqual(before);
  },
);

test.each(["snakeline/element", "snakeline/dist/snake-game.js"])("%s imports in Node", (name) => {
  const script = `console.log(typeof (await import("${name}")).SnakeGameElement)`;
  expect(
    execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" }),
  ).toBe("function\n");
});

test("a bot that starts out of sight waits until it is seen", async () => {
  const page = await web.open(
    web.embed('<div style="height: 3000px"></div><snake-game autopilot></snake-game>'),
  );
  await soon(async () => (await look(page)).state).toBe("paused");
  await page.evaluate(() => scrollTo(0, 3000));
  await soon(async () => (await look(page)).state).toBe("playing");
});

test.each([
  ['<snake-game style="display: block; height: 200px"></snake-game>', 100, 200],
  ['<div style="height: 200px"><snake-game></snake-game></div>', 100, 200],
  ['<div style="float: left"><snake-game></snake-game></div>', 500, 720],
  ['<div style="display: flex; width: 300px"><snake-game></snake-game></div>', 200, 330],
])("fits its place in %s", async (markup, leastHeight, mostBottom) => {
  const page = await web.play(markup);
  const box = await page.locator(".board").boundingBox();
  expect(box.height).toBeGreaterThan(leastHeight);
  expect(box.y + box.height - 8).toBeLessThanOrEqual(mostBottom);
});

test("a theme's name may have capitals, and an unknown one does not cover a running game", async () => {
  const page = await web.play('<snake-game theme=" Dark"></snake-game>');
  await textOf(page, ".card").toBe("Press an arrow key to start");
  const panel = await page
    .locator(".frame")
    .evaluate((frame) => getComputedStyle(frame).backgroundColor);
  expect(panel).toBe("rgb(12, 17, 28)");
  await page.evaluate(() => document.querySelector("snake-game").setAttribute("theme", "pink"));
  await steer(page, "U");
  expect(await page.locator(".card").isVisible()).toBe(false);
});

test.each([
  ["color: rgb(200, 0, 0); --snake-body: currentColor", [200, 0, 0, 255]],
  ["color-scheme: dark; --snake-body: light-dark(red, rgb(0, 0, 200))", [0, 0, 200, 255]],
  ["--snake-body: nonsense", [0x12, 0x85, 0x6a, 255]],
])("%s colours the snake", async (style, colour) => {
  const page = await web.play(`<snake-game size="5x5" style="${style}"></snake-game>`);
  const atHead = await page
    .locator("canvas")
    .last()
    .evaluate((canvas) => [
      ...canvas.getContext("2d").getImageData(canvas.width * 0.46, canvas.height / 2, 1, 1).data,
    ]);
  expect(atHead).toEqual(colour);
});

test("a transparent board shows the page, and a transparent panel leaves the button legible", async () => {
  const style =
    "color: #fff; --snake-text: currentColor; --snake-panel: transparent; --snake-board: transparent; --snake-tile: transparent";
  const page = await web.play(`<snake-game style="${style}"></snake-game>`);
  await steer(page, "U");
  await page.keyboard.press("Space");
  const button = await page.getByRole("button", { name: "Resume" }).evaluate((button) => {
    const { color, backgroundColor } = getComputedStyle(button);
    return [color, backgroundColor];
  });
  const opacity = await page
    .locator("canvas")
    .first()
    .evaluate((canvas) => canvas.getContext("2d").getImageData(99, 99, 1, 1).data[3]);
  expect([...button, opacity]).toEqual(["rgb(12, 17, 28)", "rgb(255, 255, 255)", 0]);
});

test("a sprint is won at its goal, and the next is run against that one", async () => {
  const page = await web.play('<snake-game sprint="1"></snake-game>');
  await page.evaluate(() =>
    document.addEventListener("snake-end", ({ detail }) =>
      Object.assign(window, { ended: detail }),
    ),
  );
  const { foods } = await look(page);
  await eat(page);
  const { moves } = await look(page);
  expect(await page.evaluate(() => window.ended)).toEqual({ score: 1, status: "won", moves });
  await textOf(page, ".figure").toBe(`${(moves / 8).toFixed(2)} s`);
  await advance(page, 1000);
  await page.keyboard.press("r");
  expect((await look(page)).foods).toEqual(foods);
  await eat(page);
  await textOf(page, ".split").toBe("0.00 s");
  await textOf(page, ".standing").toBe("Level with your best");
});
