import { expect, test } from "vitest";
import { advance } from "../support/browser.js";
import { click, picture, soon, textOf, tile, useBrowser } from "./harness.js";

const web = useBrowser();
const TABLET = { hasTouch: true, isMobile: true, viewport: { width: 1100, height: 800 } };

async function embed(attributes, options) {
  const page = await web.play(`<snake-game seed="1" ${attributes}></snake-game>`, options);
  await page.locator(".scoreboard").waitFor();
  return page;
}

const game = (page, read) => page.locator("snake-game").evaluate(read);
const directions = (page) =>
  game(page, ({ game }) => game.snakes.map((snake) => snake.direction).join(""));
const heads = (page) => game(page, ({ game }) => game.snakes.map((snake) => snake.head));
const stateOf = (page) => game(page, ({ state }) => state);

/** With the clock held: runs frames until a round has made so many moves. */
const toMove = (page, moves) =>
  page.locator("snake-game").evaluate((element, moves) => {
    while (element.state === "playing" && element.game.moves < moves) window.advance(5);
  }, moves);

const toEnd = (page) =>
  game(page, (element) => {
    while (element.state === "playing") window.advance(200, 20);
    window.advance(1000, 20);
  });

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("a game of one snake fetches no code for matches", async () => {
  const fetched = [];
  const before = (page) => page.on("request", (request) => fetched.push(request.url()));
  await web.play("<snake-game></snake-game>", { before });
  await web.open(web.site, { before });
  expect(fetched.filter((address) => /versus/.test(address))).toEqual([]);
  await embed('versus="you,easy"', { before });
  expect(fetched.filter((address) => /versus/.test(address))).toHaveLength(1);
});

test("four people share a keyboard, whatever the layout and Num Lock", async () => {
  const page = await embed('versus="you,you,you,you" size="40x40"');
  await press(page, "Numpad8", "w", "i");
  await advance(page, 20);
  await textOf(page, ".card").toMatch(
    /Player 1: Arrows\?.*✓ Player 2: WASD.*✓ Player 4: Numeric pad/s,
  );
  await press(page, "ArrowLeft", "ArrowUp", "w", "i", "Numpad8");
  await toMove(page, 1);
  expect(await directions(page)).toBe("UUUU");
  await press(page, "ArrowLeft", "d", "j", "r");
  await game(page, ({ shadowRoot }) => {
    const event = new KeyboardEvent("keydown", { key: "ArrowRight", code: "Numpad6" });
    shadowRoot.querySelector(".frame").dispatchEvent(event);
  });
  await toMove(page, 2);
  expect(await directions(page)).toBe("LRLR");
});

test("two gamepads join with a button, and each steers its own snake", async () => {
  const page = await embed('versus="you,you" size="40x40"');
  const hold = (...pressed) =>
    page.evaluate((pressed) => {
      const padWith = (held) => ({
        mapping: "standard",
        axes: [],
        buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: index === held })),
      });
      navigator.getGamepads = () => pressed.map(padWith);
      dispatchEvent(new Event("gamepadconnected"));
    }, pressed);
  await hold(-1, 0);
  expect(await stateOf(page)).toBe("ready");
  await hold(0, 0);
  await hold(12, 12);
  await toMove(page, 1);
  await hold(14, 15);
  await toMove(page, 2);
  expect(await directions(page)).toBe("RL");
});

test("two people share a tablet, and swipe at the same time", async () => {
  const page = await web.open(`${web.site}#versus`, TABLET);
  await page.getByRole("button", { name: /^People/ }).tap();
  await textOf(page, ".card").toMatch(/Left half.*Right half/s);
  const touch = await page.context().newCDPSession(page);
  const swipeBoth = async (left, right) => {
    const send = (type, touchPoints) =>
      touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const step of [0, 1, 2, 3]) {
      const point = (id, x, [dx, dy]) => ({ id, x: x + 15 * dx * step, y: 250 + 15 * dy * step });
      await send(step ? "touchMove" : "touchStart", [point(0, 380, left), point(1, 950, right)]);
    }
    await send("touchEnd", []);
  };
  await swipeBoth([1, 0], [1, 0]);
  await soon(() => stateOf(page)).toBe("playing");
  await swipeBoth([0, -1], [0, 1]);
  await toMove(page, 1);
  expect((await directions(page)).slice(0, 2)).toBe("UD");
  await swipeBoth([1, 0], [-1, 0]);
  await toMove(page, 2);
  expect((await directions(page)).slice(0, 2)).toBe("RL");
});

test.each([
  [320, 568],
  [740, 340],
  [390, 664],
])(
  "on %i×%i, eight seats leave the board most of its room, and cover nothing",
  async (width, height) => {
    const versusOptions = { versus: "you,you,you,you,hard,hard,hard,hard" };
    const before = (page) =>
      page.addInitScript(
        (text) => {
          localStorage["snakeline/settings"] = text;
        },
        JSON.stringify({ version: 1, versusOptions }),
      );
    const page = await web.open(`${web.site}#versus`, {
      ...TABLET,
      viewport: { width, height },
      before,
    });
    await page.locator(".scoreboard").waitFor();
    const box = (selector) => page.locator(selector).boundingBox();
    await soon(async () => (await box(".scoreboard")).height).toBeLessThan(80);
    const [hud, scoreboard] = [await box(".hud"), await box(".scoreboard")];
    expect(scoreboard.y).toBeGreaterThanOrEqual(hud.y + hud.height);
  },
);

test("events say who won each round and the match, and start() waits for the code", async () => {
  const page = await web.play("<snake-game></snake-game>");
  await game(page, (element) => {
    window.log = [];
    for (const type of ["snake-start", "snake-score", "snake-round", "snake-end"])
      document.addEventListener(type, ({ detail }) => log.push([type, detail]));
    Object.assign(element, { versus: "hard,you", rules: "constrictor", seed: 1 });
    element.start();
  });
  await soon(() => stateOf(page)).toBe("playing");
  await toEnd(page);
  expect(await page.evaluate(() => log)).toEqual([
    ["snake-start", { score: 0 }],
    ...[1, 2, 3].map((round) => ["snake-round", { round, winner: 0, wins: [round, 0] }]),
    ["snake-end", { score: 0, status: "lost", moves: expect.any(Number), winner: 0, wins: [3, 0] }],
  ]);
  await game(page, (element) => Object.assign(element, { versus: null, rules: null }).state);
  await page.locator(".scoreboard").waitFor({ state: "hidden" });
});

test.each([
  ['versus="you,<b>x</b>"', /each of versus must be one of.*<b>x<\/b>/],
  ['versus="you,easy" twists="zen"', /versus cannot be combined with twists/],
  ['versus="you,easy" autopilot', /a match takes no autopilot/],
])("%s is refused on the board", async (attributes, message) => {
  const page = await web.play(`<snake-game ${attributes}></snake-game>`);
  await textOf(page, ".card").toMatch(message);
});

test("a missing file is named", async () => {
  const before = (page) => page.route("**/snake-game-versus.js", (route) => route.abort());
  const page = await web.play('<snake-game versus="you,easy"></snake-game>', { before });
  await textOf(page, ".card").toMatch(/versus did not load.*snake-game-versus.js/);
});

test("in a theme of one ink, eight snakes have eight patterns", async () => {
  const page = await embed(`versus="${Array(8).fill("easy")}" theme="lcd"`);
  const swatches = await page
    .locator(".seats svg")
    .evaluateAll((all) => all.map((svg) => svg.innerHTML));
  expect(new Set(swatches).size).toBe(8);
});

test("on the site, two people and a rival play to three across a reload, and it is watched again", async () => {
  const page = await web.open(web.site);
  await tile(page, "Versus");
  await page.getByRole("button", { name: /^People/ }).click();
  await press(page, "d", "ArrowLeft");
  await toMove(page, 4);
  const before = await heads(page);
  await page.reload();
  await textOf(page, ".card").toMatch(/^Paused/);
  expect([await heads(page), page.url()]).toEqual([before, `${web.site}#versus`]);
  await press(page, "Space");
  await toEnd(page);
  await textOf(page, ".card").toMatch(/^Normal wins the match0-3.*Player.[12] /);

  await click(page, "Share");
  const text = await page.locator("dialog textarea").inputValue();
  expect(text).toMatch(/^Snakeline versus: Normal wins the match.*\nsnk2-/);
  const friend = await web.open(`${web.site}#${text.split("\n")[1]}`);
  await friend.getByLabel("Move", { exact: true }).fill("4");
  expect(await heads(friend)).toEqual(before);
  await advance(friend, 20);
  const early = await picture(friend);
  await friend.getByLabel("Move", { exact: true }).press("End");
  await textOf(friend, ".card").toMatch(/^Normal wins the match/);
  await friend.getByLabel("Move", { exact: true }).fill("4");
  await advance(friend, 20);
  expect(await picture(friend)).toBe(early);
  expect(await friend.getByRole("button", { name: /Race|Take over/ }).count()).toBe(0);
  expect(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => /score-/.test(key))),
  ).toEqual([]);
});
