import { expect, test } from "vitest";
import { advance, look, runMoves, steer } from "../support/browser.js";
import { picture, soon, textOf, useBrowser } from "./harness.js";

const web = useBrowser();
const GAME = '<snake-game mode="borderless" size="41x41" seed="1"></snake-game>';
const TALL = '<div style="height: 3000px"></div>';

/** Sends a key as some layout would, and says whether the game claimed it. */
const sendKey = (page, init) =>
  page
    .locator(".frame")
    .evaluate(
      (frame, init) =>
        !frame.dispatchEvent(new KeyboardEvent("keydown", { cancelable: true, ...init })),
      init,
    );

test("two turns within one tick make a U-turn; reversing and other keys change nothing", async () => {
  const page = await web.play(GAME);
  await steer(page, "RR");
  for (const key of ["ArrowLeft", "ArrowDown", "x", "ArrowUp", "ArrowLeft"])
    await page.keyboard.press(key);
  await runMoves(page, 2);
  expect(await look(page)).toMatchObject({
    head: { x: 21, y: 21 },
    direction: "L",
    state: "playing",
  });
});

test("WASD goes by place and hjkl by letter, on any layout", async () => {
  const page = await web.play(GAME);
  const keys = [
    [{ code: "KeyW", key: "z" }, "U"],
    [{ code: "KeyD", key: "e" }, "R"],
    [{ code: "KeyS", key: "r" }, "D"],
    [{ code: "KeyJ", key: "h" }, "L"],
    [{ code: "KeyK", key: "л" }, "U"],
    [{ code: "KeyL", key: "L" }, "R"],
  ];
  for (const [key, direction] of keys) {
    await sendKey(page, key);
    await runMoves(page, 1);
    expect((await look(page)).direction).toBe(direction);
  }
});

test("claims only the keys that it uses; chords and repeats do not steer", async () => {
  const page = await web.play(GAME);
  await steer(page, "R");
  const down = { code: "ArrowDown", key: "ArrowDown" };
  const chords = ["ctrlKey", "altKey", "metaKey", "shiftKey"].map((held) => ({
    ...down,
    [held]: true,
  }));
  for (const key of [
    ...chords,
    { code: "PageDown", key: "PageDown" },
    { code: "Tab", key: "Tab" },
  ]) {
    expect(await sendKey(page, key)).toBe(false);
  }
  expect(await sendKey(page, { ...down, repeat: true })).toBe(true);
  await runMoves(page, 2);
  expect((await look(page)).direction).toBe("R");
});

test("a key changes the picture on the next frame, and makes no move", async () => {
  const pictures = [];
  for (const key of ["x", "ArrowDown"]) {
    const page = await web.play(GAME);
    await steer(page, "RR");
    await page.keyboard.press(key);
    await advance(page, 16, 60);
    pictures.push(await picture(page));
    expect((await look(page)).moves).toBe(2);
  }
  expect(pictures[0] === pictures[1]).toBe(false);
});

test("the speed is the same at 30, 60 and 144 Hz, and a stall is not made up", async () => {
  const page = await web.play(GAME);
  await steer(page, "R");
  const moves = [];
  for (const hz of [30, 60, 144, 0.5]) {
    await advance(page, 2000, hz);
    moves.push((await look(page)).moves);
  }
  expect(moves).toEqual([17, 33, 49, 50]);
});

test("Space pauses and counts back in; keys in the pause do not steer; R restarts", async () => {
  const page = await web.play(GAME);
  await steer(page, "R");
  await page.keyboard.press("Space");
  await page.keyboard.press("ArrowDown");
  await advance(page, 3000);
  await textOf(page, "[role=status]").toContain("Paused");
  expect(await page.evaluate(() => framesWaiting())).toBe(0);
  await page.keyboard.press("Space");
  await advance(page, 500);
  await textOf(page, ".card").toBe("2");
  await runMoves(page, 1);
  expect(await look(page)).toMatchObject({ moves: 2, direction: "R" });
  await page.keyboard.press("r");
  await steer(page, "L");
  expect(await look(page)).toMatchObject({ moves: 1, head: { x: 19, y: 20 } });
});

test.each([
  ["loses focus", () => document.querySelector("input").focus()],
  ["is scrolled out of view", () => scrollTo(0, 2000)],
  [
    "is hidden",
    () => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    },
  ],
])("pauses when it %s", async (_, act) => {
  const page = await web.play(`<input>${GAME}${TALL}`);
  await steer(page, "R");
  await page.evaluate(act);
  await soon(async () => (await look(page)).state).toBe("paused");
});

test("takes no keys without focus, and lets Tab leave", async () => {
  const page = await web.play(`${GAME}<input>`);
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Tab");
  await page.keyboard.type("wasd");
  expect([await page.inputValue("input"), (await look(page)).state]).toEqual(["wasd", "ready"]);
});

async function drag(page, points) {
  const touch = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const [index, [x, y]] of points.entries())
    await send(index === 0 ? "touchStart" : "touchMove", [{ x, y }]);
  await send("touchEnd", []);
}

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 700 } };

test("one stroke makes several turns, and does not scroll", async () => {
  const page = await web.play(GAME + TALL, PHONE);
  await drag(page, [
    [100, 300],
    [140, 300],
    [180, 302],
    [182, 260],
    [182, 220],
    [140, 220],
  ]);
  await runMoves(page, 3);
  expect([(await look(page)).head, await page.evaluate(() => scrollY)]).toEqual([
    { x: 20, y: 19 },
    0,
  ]);
});

test("a swipe on a game without focus scrolls the page; a tap focuses it", async () => {
  const page = await web.open(web.embed(GAME + TALL), PHONE);
  await page.touchscreen.tap(200, 150);
  await textOf(page, ".card").toBe("Swipe to start");
  await page.evaluate(() => document.activeElement.blur());
  await drag(page, [
    [200, 350],
    [200, 310],
    [200, 270],
    [200, 230],
  ]);
  await soon(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect((await look(page)).state).toBe("ready");
});

test("the on-screen pad steers", async () => {
  const page = await web.play(GAME.replace("seed", "pad seed"), PHONE);
  for (const name of ["Up", "Left"]) await page.getByRole("button", { name }).tap();
  await runMoves(page, 2);
  expect((await look(page)).head).toEqual({ x: 19, y: 19 });
});

test("a gamepad steers by cross and stick, and pauses", async () => {
  const page = await web.play(GAME);
  const hold = (pressed, axes = [0, 0]) =>
    page.evaluate(
      ([pressed, axes]) => {
        const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === pressed }));
        navigator.getGamepads = () => [null, { buttons, axes }];
        dispatchEvent(new Event("gamepadconnected"));
      },
      [pressed, axes],
    );
  await hold(12);
  await hold(-1, [-0.9, 0.2]);
  await runMoves(page, 2);
  await hold(9);
  expect(await look(page)).toMatchObject({ head: { x: 19, y: 19 }, state: "paused" });
});
