import { expect, test } from "vitest";
import { advance, look, runMoves, steer } from "../support/browser.js";
import { drag, PHONE, picture, soon, swipe, textOf, useBrowser } from "./harness.js";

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
        navigator.getGamepads = () => [null, { buttons, axes, mapping: "standard" }];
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

test("a gamepad with a layout of its own steers by its stick alone", async () => {
  const page = await web.play(GAME);
  await page.evaluate(() => {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === 12 }));
    navigator.getGamepads = () => [{ buttons, axes: [-1, 0], mapping: "" }];
    dispatchEvent(new Event("gamepadconnected"));
  });
  await runMoves(page, 2);
  expect((await look(page)).head).toEqual({ x: 18, y: 20 });
});

test("the numeric pad steers", async () => {
  const page = await web.play(GAME);
  for (const digit of "84265") {
    await sendKey(page, { code: `Numpad${digit}`, key: digit });
    await runMoves(page, 1);
  }
  expect(await look(page)).toMatchObject({ head: { x: 20, y: 21 }, moves: 5 });
});

test("Colemak's R restarts only for someone who steers with the arrows", async () => {
  const page = await web.play(GAME);
  await sendKey(page, { code: "KeyS", key: "r" });
  await runMoves(page, 1);
  expect((await look(page)).direction).toBe("D");
  await steer(page, "RR");
  await sendKey(page, { code: "KeyS", key: "r" });
  expect(await look(page)).toMatchObject({ state: "ready", moves: 0 });
});

test("paused, it keeps the arrows; out of view, it leaves every key to the page", async () => {
  const page = await web.play(GAME + TALL);
  await steer(page, "R");
  await page.keyboard.press("Space");
  expect(await sendKey(page, { code: "ArrowDown", key: "ArrowDown" })).toBe(true);
  await page.evaluate(() => scrollTo(0, 2000));
  await soon(() => sendKey(page, { code: "ArrowDown", key: "ArrowDown" })).toBe(false);
  for (const key of [" ", "r"]) expect(await sendKey(page, { key })).toBe(false);
  expect(await look(page)).toMatchObject({ state: "paused", moves: 1 });
});

test("a swipe from an untapped game's pad scrolls the page, and steers nothing", async () => {
  const page = await web.open(web.embed(GAME.replace("seed", "pad seed") + TALL), PHONE);
  const { x, y } = await page.getByRole("button", { name: "Down" }).boundingBox();
  await swipe(page, [x + 20, y + 20], [0, -150]);
  await soon(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect((await look(page)).state).toBe("ready");
});

test("a tap on an untapped game's pad makes one turn", async () => {
  const page = await web.open(web.embed('<snake-game pad speed="step"></snake-game>'), PHONE);
  for (const _ of [1, 2]) await page.getByRole("button", { name: "Up" }).tap();
  await advance(page, 500);
  expect((await look(page)).moves).toBe(2);
});

test("the pad's left is on the left of a right-to-left page", async () => {
  const page = await web.play('<div dir="rtl"><snake-game pad></snake-game></div>');
  const xOf = async (name) => (await page.getByRole("button", { name }).boundingBox()).x;
  expect(await xOf("Left")).toBeLessThan(await xOf("Right"));
});

test("a late Space leaves the result, and a later one plays again", async () => {
  const page = await web.play("<snake-game></snake-game>");
  await steer(page, "U");
  await runMoves(page, 20);
  await advance(page, 600);
  for (const key of ["Space", "Enter", "r", "ArrowLeft"]) await page.keyboard.press(key);
  expect((await look(page)).state).toBe("over");
  await advance(page, 400);
  await page.keyboard.press("Space");
  expect((await look(page)).state).toBe("ready");
});

test("step by step, the live region says where food and danger lie, and no frame is asked for", async () => {
  const page = await web.play('<snake-game speed="step" size="5x3" seed="1"></snake-game>');
  await steer(page, "U");
  await advance(page, 2000);
  const { foods, head, moves } = await look(page);
  expect([foods[0], head, moves]).toMatchObject([{ x: 4, y: 2 }, { x: 2, y: 0 }, 1]);
  await textOf(page, "[role=status]").toBe(
    "Danger up. Food 2 right, 2 down. Clear 2 right, 2 left. Score 0",
  );
  expect(await page.evaluate(() => framesWaiting())).toBe(0);
});

test("sound starts when a finger lifts, and comes back after an interruption", async () => {
  const before = (page) =>
    page.addInitScript(() => {
      window.audio = { state: "suspended" };
      Object.defineProperty(AudioContext.prototype, "state", { get: () => audio.state });
      for (const type of ["pointerdown", "pointerup", "touchend", "mousedown"])
        addEventListener(type, () => Object.assign(audio, { gesture: type }), true);
      AudioContext.prototype.resume = async () => {
        if (["pointerup", "touchend"].includes(audio.gesture)) audio.state = "running";
      };
    });
  const page = await web.open(web.embed("<snake-game sound></snake-game>"), { ...PHONE, before });
  for (const state of ["suspended", "interrupted"]) {
    await page.evaluate((state) => Object.assign(audio, { state }), state);
    await page.touchscreen.tap(100, 200);
    await soon(() => page.evaluate(() => audio.state)).toBe("running");
  }
});

test("a swipe just after a crash does not scroll the page", async () => {
  const page = await web.play(`<snake-game></snake-game>${TALL}`, PHONE);
  await steer(page, "U");
  await runMoves(page, 20);
  await swipe(page, [40, 350], [0, -200]);
  expect([(await look(page)).state, await page.evaluate(() => scrollY)]).toEqual(["over", 0]);
});
