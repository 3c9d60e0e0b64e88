import { expect, test } from "vitest";
import { encodeReplay } from "../../src/index.ts";
import samples from "../fixtures/released/replays-1.json";
import { advance, eat, look, runMoves, steer } from "../support/browser.js";
import { gameScoring } from "../support/games.js";
import {
  choose,
  click,
  closeDialog,
  goToLab,
  inDrawer,
  more,
  PHONE,
  picture,
  soon,
  swipe,
  textOf,
  tick,
  tile,
  useBrowser,
} from "./harness.js";

const web = useBrowser();
const [sample] = samples;

const phone = (width, height, more) => ({ ...PHONE, viewport: { width, height }, ...more });
const stored = (settings) => (page) =>
  page.addInitScript((settings) => {
    localStorage["snakeline/settings"] ??= JSON.stringify({ version: 1, ...settings });
  }, settings);
const boxOf = (page, selector) => page.locator(selector).last().boundingBox();
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const isWithin = ({ x, y, width, height }, screen) =>
  x >= 0 && y >= 0 && x + width <= screen.width + 0.5 && y + height <= screen.height + 0.5;

const SCREENS = [
  ["a small phone", phone(320, 568)],
  ["a phone on its side", phone(667, 375)],
  ["a tablet", phone(820, 1180)],
  ["a laptop", { viewport: { width: 1280, height: 720 } }],
];

test.each(SCREENS)(
  "on %s, a returning player has at most 14 controls, all in view",
  async (_, screen) => {
    const page = await web.open(web.site, {
      ...screen,
      before: stored({ mode: "classic", size: "15x15" }),
    });
    await eat(page);
    await page.keyboard.press("r");
    await page.reload();
    const controls = await page
      .locator("button, input, select, a, [tabindex]")
      .filter({ visible: true })
      .all();
    expect(controls.length).toBeGreaterThan(10);
    expect(controls.length).toBeLessThanOrEqual(14);
    for (const control of controls)
      expect(isWithin(await control.boundingBox(), screen.viewport)).toBe(true);
  },
);

test.each(SCREENS)(
  "on %s, a notice keeps off the board and pad; X-ray and dialogs' buttons are in view",
  async (_, screen) => {
    const page = await web.open(`${web.site}#${sample.code.slice(0, -4)}`, {
      ...screen,
      reducedMotion: "reduce",
      before: stored({ pad: true, xray: true }),
    });
    const notice = await boxOf(page, ".notice");
    for (const part of [".board", ".pad"])
      expect(overlap(notice, await boxOf(page, part))).toBe(false);
    expect(isWithin(notice, screen.viewport)).toBe(true);
    await click(page, "Dismiss");
    await soon(() =>
      page.evaluate(() => window.advance(20) ?? document.querySelector(".queue") !== null),
    ).toBe(true);
    expect(isWithin(await boxOf(page, ".queue"), screen.viewport)).toBe(true);
    for (const open of [() => click(page, "Options"), () => more(page, "Draw a maze")]) {
      await open();
      for (const button of [".top button", ".bottom .main"])
        expect(isWithin(await boxOf(page, button), screen.viewport)).toBe(true);
      await closeDialog(page);
    }
  },
);

test("a notice goes by itself", async () => {
  const page = await web.open(`${web.site}#daily=2031-01-01`);
  await textOf(page, ".notice").toContain("not out yet");
  await soon(() => page.locator(".notice").count()).toBe(0);
});

test("during play all but the board and the score fades, and a pause brings it back", async () => {
  const page = await web.open(web.site, { ...PHONE, reducedMotion: "reduce" });
  const seen = () =>
    Promise.all(
      ["nav", ".bar", ".score", ".board"].map((part) =>
        page.locator(part).evaluate((each) => each.checkVisibility({ opacityProperty: true })),
      ),
    );
  await steer(page, "U");
  await soon(seen).toEqual([false, false, true, true]);
  await page.getByRole("button", { name: "Pause" }).tap();
  await soon(seen).toEqual([true, true, true, true]);
});

test("Escape returns to the board from the drawer, a tile and the lab, and resumes nothing", async () => {
  const page = await web.open(web.site);
  await steer(page, "UU");
  const ways = [
    () => click(page, "Options"),
    () => page.locator(".tile.sprint").focus(),
    () => goToLab(page).then(() => page.locator(".lab").waitFor()),
  ];
  for (const leave of ways) {
    await leave();
    await page.keyboard.press("Escape");
    await soon(() => page.evaluate(() => document.activeElement.localName)).toBe("snake-game");
    expect(await look(page)).toMatchObject({ state: "paused", moves: 2 });
  }
});

test.each([
  [320, 568],
  [375, 553],
  [390, 664],
  [390, 740],
  [360, 800],
  [390, 844],
  [412, 915],
])("a new player at %ix%i gets a tall board at a gentler speed", async (width, height) => {
  const page = await web.open(web.site, phone(width, height, { deviceScaleFactor: 2 }));
  const game = await look(page);
  expect(game.height).toBeGreaterThan(game.width);
  expect((await boxOf(page, ".board")).height / height).toBeGreaterThanOrEqual(0.65);
  await textOf(page, ".caption").toContain("speed 6");
});

test("a player with a score keeps their board on a phone", async () => {
  const page = await web.open(web.site);
  await eat(page);
  await page.keyboard.press("r");
  const storageState = await page.context().storageState();
  expect((await look(await web.open(web.site, { ...PHONE, storageState }))).width).toBe(17);
});

test("a swipe anywhere steers, and in no state moves the page", async () => {
  const page = await web.open(web.site, {
    ...PHONE,
    before: stored({ pad: true, mode: "classic", size: "9x11" }),
  });
  const start = await boxOf(page, ".board");
  const pad = await boxOf(page, ".pad");
  const places = [
    [60, 670],
    [20, pad.y + 60],
    [150, 20],
    [200, 300],
  ];
  const ways = { U: [0, -60], R: [60, 0], D: [0, 60], L: [-60, 0] };
  for (const [index, [direction, way]] of Object.entries(ways).entries()) {
    await swipe(page, places[index], way);
    await runMoves(page, 1);
    expect((await look(page)).direction).toBe(direction);
  }
  await runMoves(page, 20);
  for (const place of places) await swipe(page, place, [0, place[1] > 250 ? -200 : 200]);
  expect([(await look(page)).state, await boxOf(page, ".board")]).toEqual(["over", start]);
  expect(await page.evaluate(() => document.scrollingElement.scrollHeight)).toBe(700);
});

test("a wide board is drawn turned, steers as it looks, and pauses when the phone turns", async () => {
  const before = stored({ mode: "classic", size: "21x9", speed: "step" });
  const page = await web.open(web.site, { ...PHONE, before });
  const { width, height } = await boxOf(page, ".board");
  expect(height).toBeGreaterThan(2 * width);
  for (const way of [
    [0, -60],
    [0, -60],
    [0, -60],
    [-60, 0],
  ])
    await swipe(page, [200, 300], way);
  await advance(page, 500);
  expect((await look(page)).head).toEqual({ x: 13, y: 3 });
  await textOf(page, "snake-game [role=status]").toContain("Clear 7 up, 3 left, 13 down");
  const isBody = await page
    .locator("canvas")
    .last()
    .evaluate((canvas) => {
      // Four cells from the left and eight from the top, which is behind the head.
      const [x, y] = [(canvas.width * 4.6) / 9, (canvas.height * 8.3) / 21];
      return canvas.getContext("2d").getImageData(x, y, 1, 1).data[3] === 255;
    });
  expect(isBody).toBe(true);
  await page.setViewportSize({ width: 700, height: 390 });
  await soon(async () => (await look(page)).state).toBe("paused");
});

test("a meal and a crash buzz, unless that is switched off", async () => {
  const before = (page) =>
    page.addInitScript(() => {
      window.buzzes = 0;
      navigator.vibrate = () => window.buzzes++;
    });
  const page = await web.open(web.site, { ...PHONE, before });
  const buzzesOfGame = async () => {
    await page.keyboard.press("r");
    await steer(page, "L");
    await runMoves(page, 20);
    await advance(page, 1000);
    return page.evaluate(() => window.buzzes);
  };
  const first = await buzzesOfGame();
  expect(first).toBe((await look(page)).score + 1);
  await choose(page, "Vibration", "Controls");
  expect(await buzzesOfGame()).toBe(first);
});

test("the end card rewinds, watches and comes back", async () => {
  const page = await web.open(web.site);
  await steer(page, `${"RDLU".repeat(7)}U`);
  await runMoves(page, 20);
  const { moves } = await look(page);
  await click(page, "Watch");
  await click(page, "Back");
  await click(page, "Watch");
  await page.goBack();
  await click(page, "Rewind");
  expect(await look(page)).toMatchObject({ state: "playing", moves: moves - 24 });
  await textOf(page, ".caption").toContain("sets no record");
  await page.keyboard.press("Space");
  await click(page, "Leave");
  expect(await look(page)).toMatchObject({ state: "ready", moves: 0 });
});

test("Share hands a line and a picture to the share sheet, and closing that is no fault", async () => {
  const before = (page) =>
    page.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ text, files: [file] }) => {
        const { width, height } = await createImageBitmap(file);
        window.shared = { text, type: file.type, isLarge: Math.min(width, height) > 600 };
        throw new DOMException("closed", "AbortError");
      };
    });
  const page = await web.open(`${web.site}#watch=${sample.code}`, { before });
  await click(page, "Share");
  await soon(() => page.evaluate(() => window.shared)).toEqual({
    text: `Snakeline: 20 in Classic. Can you beat it?\n${sample.code}`,
    type: "image/png",
    isLarge: true,
  });
  expect(await page.locator("dialog").count()).toBe(0);
});

test("the calendar leads to a past day, which has an address, and counts down to the next", async () => {
  const page = await web.open(`${web.site}#daily`, { date: "2027-01-05T21:30:10Z" });
  await click(page, "Calendar");
  await textOf(page, "dialog .bottom").toContain("2h 30m");
  expect(await page.getByTitle("2027-01-06").isDisabled()).toBe(true);
  await click(page, "Previous month");
  await click(page, "31");
  await soon(() => page.url()).toBe(`${web.site}#daily=2026-12-31`);
  await page.reload();
  await textOf(page, ".caption").toBe("Daily 2026-12-31 · not today's challenge");
});

test("the Sprint tile keeps its goal, and the arrows steer after a click on it", async () => {
  const page = await web.open(web.site);
  await tile(page, "Sprint");
  await click(page, "Sprint to 50");
  await steer(page, "UU");
  await page.reload();
  await textOf(page, ".hud .goal").toBe("/50");
  expect(await look(page)).toMatchObject({ state: "paused", moves: 2 });
});

test("a key of the player's own comes first, and lasts", async () => {
  const page = await web.open(web.site);
  await inDrawer(page, "Controls", async () => {
    for (const [command, key] of [
      ["Down", "r"],
      ["Restart", "Backspace"],
      ["Up", "Escape"],
    ]) {
      await page.locator(".key", { hasText: command }).click();
      await page.keyboard.press(key);
    }
    expect(await page.locator("kbd").allTextContents()).toEqual([
      "Up",
      "Left",
      "R",
      "Right",
      "Space",
      "Backspace",
    ]);
  });
  await page.reload();
  await page.getByRole("button", { name: "Restart (Backspace)" }).waitFor();
  await page.keyboard.press("r");
  await runMoves(page, 1);
  expect((await look(page)).direction).toBe("D");
  await page.keyboard.press("Backspace");
  expect((await look(page)).state).toBe("ready");
});

test("the speed slider goes down to a move for each key, and Surprise me changes the game", async () => {
  const page = await web.open(web.site);
  await click(page, "Options");
  await page.getByRole("slider", { name: "Speed" }).press("Home");
  await click(page, "Surprise me");
  await closeDialog(page);
  await steer(page, "U");
  await advance(page, 3000);
  const { moves, twists } = await look(page);
  expect([moves, twists.length > 0]).toEqual([1, true]);
});

test("a colour and a food change the picture, and not the game", async () => {
  const page = await web.open(web.site);
  const [before, pictures] = [await look(page), new Set([await picture(page)])];
  await inDrawer(page, "Look", async () => {
    for (const label of ["Ocean", "Cherries"]) {
      await tick(page, label);
      pictures.add(await picture(page));
    }
  });
  expect([pictures.size, await look(page)]).toEqual([3, before]);
});

test("a new player's board lies down with the phone, and the game waits", async () => {
  const page = await web.open(web.site, phone(390, 844));
  await steer(page, "U");
  await page.setViewportSize({ width: 844, height: 390 });
  await soon(async () => (await boxOf(page, ".board")).width).toBeGreaterThan(400);
  expect((await look(page)).state).toBe("paused");
});

test("a tap just after a crash presses nothing", async () => {
  const page = await web.open(web.site, { ...PHONE, reducedMotion: "reduce" });
  await steer(page, "L");
  await runMoves(page, 20);
  const again = page.getByRole("button", { name: "Play again" });
  for (const target of [again, page.locator(".tile.sprint")]) await target.tap();
  await advance(page, 1000);
  expect([(await look(page)).state, page.url()]).toEqual(["over", web.site]);
  await again.tap();
  await soon(async () => (await look(page)).state).toBe("ready");
});

test.each([320, 390])("at %i px, a sprint's clock, split and buttons are whole", async (width) => {
  const { moves, ...setup } = gameScoring(25, { sprint: "25", speed: "2" });
  const page = await web.open(
    `${web.site}#${encodeReplay({ ...setup, moves })}`,
    phone(width, 600),
  );
  await click(page, "Race");
  await steer(
    page,
    [...moves.slice(0, 200)].map((move) => ({ R: "U", D: "R", L: "D", U: "L" })[move]),
  );
  await page.keyboard.press("Space");
  await textOf(page, ".notes").toBe("100.00 s0.00 s");
  const cut = (parts) => parts.filter((part) => part.scrollWidth > part.clientWidth + 1).length;
  expect(await page.locator(".notes, .hud").evaluateAll(cut)).toBe(0);
  await page.goto(`${web.site}#watch=${sample.code}`);
  await page.getByRole("button", { name: "Take over" }).waitFor();
  expect(await page.locator(".bar button span").evaluateAll(cut)).toBe(0);
});

test("the tiles fade under a mouse that rests on one, and come back when it moves", async () => {
  const page = await web.open(web.site, { reducedMotion: "reduce" });
  const opacity = () => page.locator("nav").evaluate((nav) => getComputedStyle(nav).opacity);
  await tile(page, "Sprint");
  await steer(page, "U");
  await soon(opacity).toBe("0");
  await page.locator(".tile.daily").hover();
  await soon(opacity).toBe("1");
});
