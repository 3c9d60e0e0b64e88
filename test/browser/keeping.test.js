import { expect, test } from "vitest";
import { decodeReplay, encodeReplay, parseMaze } from "../../src/index.ts";
import { dailySetup } from "../../src/play/daily.ts";
import samples from "../fixtures/released/replays-1.json";
import { eat, holdClock, look, newTab, runMoves, steer } from "../support/browser.js";
import { TODAY } from "../support/fixed-world.cjs";
import { SLOW_CODE } from "../support/games.js";
import {
  choose,
  click,
  closeDialog,
  inDrawer,
  more,
  openScores,
  openText,
  soon,
  textOf,
  tick,
  tile,
  useBrowser,
} from "./harness.js";

const web = useBrowser();
const [sample] = samples;

async function secondTab(page) {
  const tab = await newTab(page.context());
  await holdClock(tab);
  await tab.goto(web.site);
  return tab;
}

test("a free game and a daily each wait while the other, or a replay, is on the board", async () => {
  const page = await web.open(web.site);
  await steer(page, "UUL");
  await tile(page, "Daily");
  await steer(page, "DD");
  await openText(page, sample.code);
  await click(page, "Watch");
  await page.getByLabel("Move", { exact: true }).fill("20");
  await click(page, "Take over");
  await tile(page, "Classic");
  expect(await look(page)).toMatchObject({ state: "paused", moves: 3, direction: "L" });
  await tile(page, "Daily");
  expect(await look(page)).toMatchObject({ state: "paused", moves: 2, direction: "D" });
});

test("a reload at a link comes back to the race, with its ghost", async () => {
  const page = await web.open(`${web.site}#${sample.code}`);
  await steer(page, decodeReplay(sample.code).moves.slice(0, 30));
  await page.reload();
  expect(await look(page)).toMatchObject({ state: "paused", moves: 30 });
  await textOf(page, ".note").toContain("Ghost");
});

test("racing your best survives a reload, names a winner, and leaves your own game waiting", async () => {
  const page = await web.open(web.site);
  await eat(page);
  await page.keyboard.press("r");
  await steer(page, "UUL");
  await click(page, "Race your best");
  await steer(page, "U");
  await page.reload();
  await textOf(page, ".note").toMatch(/Ghost \d of 1/);
  await tile(page, "Classic");
  expect(await look(page)).toMatchObject({ state: "paused", moves: 3, direction: "L" });
  await click(page, "Race your best");
  expect(await look(page)).toMatchObject({ state: "paused", moves: 1 });
  await page.keyboard.press("Space");
  await runMoves(page, 20);
  await textOf(page, ".card b").toBe("The ghost wins by 1");
});

test("a pasted replay survives a reload, and the arrows step through it", async () => {
  const page = await web.open(web.site);
  await openText(page, sample.code);
  await click(page, "Watch");
  await soon(() => page.url()).toBe(`${web.site}#watch=${sample.code}`);
  await page.reload();
  await soon(() => page.evaluate(() => document.activeElement.localName)).toBe("snake-game");
  for (const key of ["ArrowRight", "ArrowRight", ".", "ArrowLeft"]) await page.keyboard.press(key);
  expect(await look(page)).toMatchObject({ state: "paused", moves: 2 });
  await click(page, "Step forward");
  await page.keyboard.press("ArrowRight");
  expect((await look(page)).moves).toBe(4);
});

test("the daily never offers another game to share, and a helped game says so", async () => {
  const page = await web.open(web.site);
  await steer(page, "U");
  await runMoves(page, 20);
  await page.getByRole("button", { name: "Share" }).waitFor();
  await tile(page, "Daily");
  await textOf(page, ".caption").toContain("Daily");
  expect(await page.getByRole("button", { name: "Share" }).count()).toBe(0);
  await more(page, "Watch the autopilot");
  await soon(async () => (await look(page)).state).toBe("playing");
  await runMoves(page, 2);
  await click(page, "Take over");
  await textOf(page, ".caption").toContain("sets no record");
});

test("a reload at a maze's link comes back to the game; keeping the maze leaves that alone", async () => {
  const page = await web.open(`${web.site}#${encodeReplay({ rules: parseMaze("@....\n..#..") })}`);
  await steer(page, "RR");
  await page.reload();
  expect(await look(page)).toMatchObject({ state: "paused", moves: 2, width: 5 });
  await click(page, "Options");
  await click(page, "Keep");
  await page.getByRole("button", { name: "Remove" }).waitFor();
  expect(await look(page)).toMatchObject({ state: "paused", moves: 2 });
  await tick(page, "10×9");
  await closeDialog(page);
  await page.getByRole("button", { name: "Resume your Classic 5x2 game" }).waitFor();
});

test("a second tab cannot cost the first its game, nor make a false record", async () => {
  const first = await web.open(web.site);
  await choose(first, "Borderless");
  await steer(first, "UUU");
  await first.keyboard.press("Space");
  const second = await secondTab(first);
  await second.keyboard.press("r");
  await eat(second);
  await second.keyboard.press("r");
  await textOf(first, ".note").toMatch(/^Best [1-9]/);
  await first.reload();
  expect(await look(first)).toMatchObject({ state: "paused", moves: 3 });
});

test("every maze that was opened is kept, and so is a drawing closed by mistake", async () => {
  const page = await web.open(web.site);
  for (const name of ["Mine", "Theirs"]) await openText(page, `name = ${name}\n@..\n.#.`);
  await openText(page, "@");
  await textOf(page, "dialog output").toContain("no room for food");
  await closeDialog(page);
  await more(page, "Open a game or a maze");
  expect(await page.inputValue("dialog textarea")).toBe("@");
  await page.reload();
  await click(page, "Options");
  expect((await page.locator("option").allTextContents()).slice(-2)).toEqual([
    "1. Mine",
    "2. Theirs",
  ]);
});

test("a replay opened from the lab takes its place", async () => {
  const page = await web.open(`${web.site}#lab`);
  await page.locator(".lab").waitFor();
  await page.evaluate((code) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", code);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, sample.code);
  await page.getByText("Beat 20", { exact: true }).waitFor();
  await steer(page, "U");
  expect((await look(page)).moves).toBe(1);
});

test("after a pointer has used a list or a dialog, the keys steer", async () => {
  const page = await web.open(web.site);
  await inDrawer(page, "Game", () => page.getByLabel("Maze").selectOption("cross"));
  await steer(page, "D");
  await openScores(page);
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  await page.keyboard.press("Space");
  expect(await look(page)).toMatchObject({ state: "playing", moves: 1 });
});

test("a friend's link to today's daily plays, and leaves your own daily waiting", async () => {
  const page = await web.open(`${web.site}#daily`);
  await steer(page, "UUL");
  const code = encodeReplay({ ...dailySetup(TODAY), moves: "DD" });
  await page.goto("about:blank");
  await page.goto(`${web.site}#${code}`);
  await textOf(page, ".caption").toContain("Racing a ghost");
  await tile(page, "Daily");
  expect(await look(page)).toMatchObject({ state: "paused", moves: 3 });
});

test("a linked maze's game waits at its link, and Back leads from a replay to what was open", async () => {
  const page = await web.open(web.site);
  await steer(page, "UUU");
  await openText(page, encodeReplay({ rules: parseMaze("@....\n..#..") }));
  await soon(() => page.evaluate(() => document.activeElement.localName)).toBe("snake-game");
  await steer(page, "RR");
  await openText(page, sample.code);
  await soon(() => page.url()).toContain(sample.code);
  await page.goBack();
  await soon(() => look(page)).toMatchObject({ state: "paused", moves: 2, width: 5 });
  await tile(page, "Classic");
  expect(await look(page)).toMatchObject({ state: "paused", moves: 3, width: 17 });
});

test("a click on the chosen size leaves the arrows alone, and a stray option is undone", async () => {
  const page = await web.open(web.site);
  await steer(page, "UUL");
  await choose(page, "17×15");
  await page.keyboard.press("ArrowLeft");
  expect(await look(page)).toMatchObject({ state: "paused", moves: 3 });
  await choose(page, "24×21");
  await steer(page, "D");
  await click(page, "Undo: back to the game you left");
  expect(await look(page)).toMatchObject({ state: "paused", moves: 3, direction: "L" });
  expect(await inDrawer(page, "Game", () => page.getByLabel("17×15").isChecked())).toBe(true);
});

test("a tab follows the game that another plays on, and lets it end there", async () => {
  const first = await web.open(web.site);
  await steer(first, "U");
  await first.keyboard.press("Space");
  const second = await secondTab(first);
  await second.keyboard.press("Space");
  await steer(second, "LLU");
  await second.keyboard.press("Space");
  await soon(() => look(first)).toMatchObject({ state: "paused", moves: 4 });
  await second.keyboard.press("Space");
  await runMoves(second, 20);
  await textOf(first, ".notice").toContain("has ended in another tab");
  await first.reload();
  expect((await look(first)).state).toBe("ready");
});

test("a practice has an address of its own, and Back leads to the replay", async () => {
  const page = await web.open(`${web.site}#watch=${sample.code}`);
  await page.getByLabel("Move", { exact: true }).fill("5");
  await click(page, "Take over");
  await page.keyboard.press("Space");
  await runMoves(page, 1);
  await page.reload();
  expect(await look(page)).toMatchObject({ state: "paused", moves: 6 });
  await page.goBack();
  await textOf(page, ".caption").toMatch(/^Replay/);
  await page.reload();
  await textOf(page, ".caption").toMatch(/^Replay/);
  await page.getByRole("button", { name: /Resume your .*practice/ }).click();
  expect(await look(page)).toMatchObject({ state: "paused", moves: 6 });
});

test("a daily left overnight is not today's, and today's is a click away", async () => {
  const page = await web.open(`${web.site}#daily`);
  await eat(page);
  await page.keyboard.press("Space");
  await page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 86_400_000;
    dispatchEvent(new Event("focus"));
  });
  await textOf(page, ".bar").toMatch(/not today's challenge.*Streak: 1 day/s);
  await tile(page, "Daily");
  await textOf(page, ".caption").toContain("Daily 2027-01-06");
  await page.getByRole("button", { name: `Resume your ${TODAY}` }).waitFor();
});

test("editing a maze replaces it", async () => {
  const page = await web.open(web.site);
  await openText(page, "name = Mine\n@....\n..#..");
  await steer(page, "R");
  await click(page, "Options");
  await click(page, "Edit…");
  await page.locator("dialog textarea").fill("name = Wider\n@.....\n..#...");
  await page.locator("dialog").getByRole("button", { name: "Open", exact: true }).click();
  await page.reload();
  expect(await look(page)).toMatchObject({ state: "ready", width: 6 });
  await click(page, "Options");
  expect((await page.locator("option").allTextContents()).slice(-2)).toEqual(["Gates", "1. Wider"]);
});

test("a slow link shows its progress, and is cancelled with your game still there", async () => {
  const page = await web.open(web.site, { realTime: true });
  await page.keyboard.press("ArrowUp");
  await soon(async () => (await look(page)).moves).toBeGreaterThan(0);
  await page.keyboard.press("Space");
  const before = await look(page);
  await page.evaluate((code) => location.assign(`#${code}`), SLOW_CODE);
  await textOf(page, ".card").toMatch(/Opening\d+%/);
  await page.keyboard.press("Escape");
  await soon(() => page.url()).toBe(web.site);
  expect(await look(page)).toEqual(before);
});
