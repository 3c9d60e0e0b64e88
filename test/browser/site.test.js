import { readFileSync } from "node:fs";
import axe from "axe-core";
import { expect, test } from "vitest";
import { decodeReplay } from "../../src/index.ts";
import samples from "../fixtures/released/replays-1.json";
import { advance, eat, look, runMoves, steer } from "../support/browser.js";
import {
  choose,
  click,
  closeDialog,
  goToLab,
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

async function scoreAndCrash(page) {
  await eat(page);
  await runMoves(page, 30);
  await advance(page, 1000);
  return (await look(page)).score;
}

async function sharedText(page, button) {
  await click(page, button);
  const text = await page.inputValue("dialog textarea");
  await closeDialog(page);
  return text;
}

test("steers to food in Classic, dies at the edge, and crosses the edge in Applet", async () => {
  const page = await web.open(web.site);
  await eat(page);
  await textOf(page, "snake-game [role=status]").toBe("Score 1");
  await runMoves(page, 30);
  expect(await look(page)).toMatchObject({ state: "over", loss: { cause: "edge" } });
  await textOf(page, "snake-game [role=status]").toContain("Hit the edge");

  await choose(page, "Applet");
  await steer(page, "R");
  await runMoves(page, 40);
  expect(await look(page)).toMatchObject({ state: "playing", head: { x: 2, y: 21 } });
});

test("options work by keyboard, are remembered, and each has its own best score", async () => {
  const page = await web.open(web.site);
  const score = await scoreAndCrash(page);
  await click(page, "Options");
  await page.getByLabel("17×15").focus();
  await page.keyboard.press("ArrowRight");
  await page.getByLabel("Portal").press("Space");
  await page.reload();
  expect(await look(page)).toMatchObject({ width: 24, twists: ["portal"] });
  await textOf(page, ".note").toBe("");
  await choose(page, "17×15");
  await choose(page, "Portal");
  await textOf(page, ".note").toBe(`Best ${score}`);
});

test("a bad custom size is explained, and changes nothing", async () => {
  const page = await web.open(web.site);
  await click(page, "Options");
  const size = page.getByLabel("Custom size");
  await size.fill("30 x 12");
  await size.press("Enter");
  await size.fill("1x99999");
  await size.press("Enter");
  await textOf(page, "dialog .notice").toContain("size must be like 17x15");
  expect(await look(page)).toMatchObject({ width: 30, height: 12 });
});

test("after a crash the game reopens paused, less than a second back", async () => {
  const page = await web.open(web.site);
  await choose(page, "Borderless");
  await steer(page, "U");
  await runMoves(page, 27);
  // Storage as it is now, with no chance to save on the way out.
  const storageState = await page.context().storageState();
  const { state, moves } = await look(await web.open(web.site, { storageState }));
  expect(state).toBe("paused");
  expect(28 - moves).toBeLessThan(8);
});

test("a finished game is shared as a bare code from loopback, and opens when pasted", async () => {
  const page = await web.open(web.site);
  const score = await scoreAndCrash(page);
  const [line, code] = (await sharedText(page, "Share")).split("\n");
  expect(line).toBe(`Snakeline: ${score} in Classic. Can you beat it?`);
  expect(code).toMatch(/^snk1-[\w-]+$/);
  const friend = await web.open(web.site);
  await openText(friend, `(${code.slice(0, 20)}\n${code.slice(20)})`);
  await textOf(friend, ".card b").toBe(`Beat ${score}`);
  await click(friend, "Watch");
  await runMoves(friend, 100);
  expect(await look(friend)).toMatchObject({ state: "over", score });
});

test("the viewer seeks and steps, and taking over sets no record", async () => {
  const page = await web.open(`${web.site}#watch=${sample.code}`);
  await page.getByLabel("Move", { exact: true }).fill("100");
  await click(page, "Step back");
  expect(await look(page)).toMatchObject({ state: "paused", moves: 99 });
  await click(page, "Take over");
  await textOf(page, ".caption").toContain("sets no record");
  await page.keyboard.press("Space");
  await runMoves(page, 50);
  expect((await look(page)).score).toBeGreaterThan(0);
  await openScores(page);
  await textOf(page, "dialog").toContain("None yet");
});

test("a shared link spoils nothing, and its ghost plays the friend's moves on the same seed", async () => {
  const page = await web.open(`${web.site}#${sample.code}`);
  await advance(page, 2000);
  await textOf(page, ".card b").toBe("Beat 20");
  expect(await look(page)).toMatchObject({ state: "ready", moves: 0 });
  await click(page, "Race");
  await textOf(page, ".card b").toBe("3");
  await steer(page, decodeReplay(sample.code).moves.slice(0, 40));
  const { score } = await look(page);
  expect(score).toBeGreaterThan(1);
  await textOf(page, ".note").toBe(`Ghost ${score} of 20`);
});

test("watching a replay does not cost the game in progress", async () => {
  const page = await web.open(web.site);
  await steer(page, "UUL");
  await openText(page, sample.code);
  await tile(page, "Classic");
  expect(await look(page)).toMatchObject({ state: "paused", moves: 3 });
});

test("a damaged link is explained, over a board that is ready to play", async () => {
  const page = await web.open(`${web.site}#${sample.code.slice(0, -4)}`);
  await textOf(page, ".notice").toContain("cut off");
  expect((await look(page)).state).toBe("ready");
});

test("a maze is picked, pasted, dropped and shared, and its name stays text", async () => {
  const page = await web.open(web.site);
  await inDrawer(page, "Game", () => page.getByLabel("Maze").selectOption("gates"));
  expect(await look(page)).toMatchObject({ width: 21, edges: "wrap" });
  await openText(page, "@.\n.@");
  await textOf(page, "dialog output").toContain("line 2, column 2");
  await page.keyboard.press("Escape");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["name = <img src=x>\r\n..#..\r\n@....\r\n"], "mine.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await textOf(page, ".caption").toContain("5x2 · <img src=x> maze");
  await click(page, "Options");
  const friend = await web.open(`${web.site}#${await sharedText(page, "Share maze")}`);
  await textOf(friend, ".caption").toContain("5x2 · <img src=x> maze");
  expect(await look(friend)).toMatchObject({ state: "ready", head: { x: 0, y: 1 } });
});

test("the daily challenge goes by the UTC date, and keeps a streak", async () => {
  const page = await web.open(`${web.site}#daily`, {
    date: "2027-01-02T23:30Z",
    timezoneId: "Asia/Tokyo",
  });
  const score = await scoreAndCrash(page);
  await textOf(page, ".bar").toContain("Streak: 1 day");
  expect(await sharedText(page, "Share")).toContain(
    `Snakeline daily 2027-01-02 (Poison + Bonus): ${score}\nsnk1-`,
  );
});

test("scores and settings move to another browser by a file", async () => {
  const page = await web.open(web.site);
  const score = await scoreAndCrash(page);
  await choose(page, "LCD", "Look");
  await openScores(page);
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Export")]);
  const other = await web.open(web.site);
  await openScores(other);
  await other.getByLabel("Import…").setInputFiles({
    name: "b.json",
    mimeType: "text/plain",
    buffer: readFileSync(await download.path()),
  });
  await textOf(other, ".note").toBe(`Best ${score}`);
  expect(await inDrawer(other, "Look", () => other.getByLabel("LCD").isChecked())).toBe(true);
});

const importFile = (page, text, encoding) =>
  page
    .getByLabel("Import…")
    .setInputFiles({ name: "f", mimeType: "text/plain", buffer: Buffer.from(text, encoding) });

test("Import names a wrong file's fault, and takes the first release's odd spellings", async () => {
  const page = await web.open(web.site);
  const backup =
    '{"format":"snakeline","version":1,"settings":{"mode":"Borderless","muted":true},"scores":[]}';
  await openScores(page);
  await importFile(page, "@.#\n...");
  await textOf(page, "dialog output").toContain("not a Snakeline backup");
  await importFile(page, backup, "utf16le");
  await textOf(page, "dialog output").toContain("save it as UTF-8");
  await importFile(page, backup);
  await page.getByRole("button", { name: "Turn sound on" }).waitFor();
  await page.reload();
  expect((await look(page)).edges).toBe("wrap");
  await openScores(page);
  await importFile(page, backup.replace(',"muted":true', ""));
  await page.locator("dialog").waitFor({ state: "detached" });
  await page.reload();
  await page.getByRole("button", { name: "Mute" }).waitFor();
});

test("a score asks for lasting storage, shows the player's date, and can be removed", async () => {
  const before = (page) =>
    page.addInitScript(() => {
      window.asked = 0;
      navigator.storage.persist = async () => ++window.asked;
    });
  const page = await web.open(web.site, {
    before,
    date: "2027-01-02T23:30Z",
    timezoneId: "Asia/Tokyo",
  });
  const asked = () => page.evaluate(() => window.asked);
  expect(await asked()).toBe(0);
  await scoreAndCrash(page);
  expect(await asked()).toBe(1);
  await openScores(page);
  await textOf(page, ".scores small").toBe("2027-01-03");
  page.once("dialog", (question) => question.accept());
  await click(page, "Remove");
  await textOf(page, "dialog").toContain("None yet");
  await textOf(page, ".note").toBe("");
});

test("damaged data is set aside and reported; blocked storage still lets you play", async () => {
  const damage = (page) =>
    page.addInitScript(() => localStorage.setItem("snakeline/score-1", "{oops"));
  const page = await web.open(web.site, { before: damage });
  await textOf(page, ".notice").toContain("is damaged, and was set aside");
  expect(await page.evaluate(() => Object.values(localStorage))).toEqual(["{oops"]);

  const block = (page) =>
    page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", { get: () => undefined.blocked }),
    );
  const blocked = await web.open(web.site, { before: block });
  const score = await scoreAndCrash(blocked);
  await blocked.keyboard.press("r");
  await textOf(blocked, ".note").toBe(`Best ${score}`);
});

test("the autopilot starts after a game over, fills the board at speed, and sets no record", async () => {
  const page = await web.open(web.site);
  await steer(page, "U");
  await runMoves(page, 20);
  await more(page, "Watch the autopilot");
  await soon(async () => (await look(page)).state).toBe("playing");
  await page.getByRole("slider", { name: "Speed" }).fill("10");
  await advance(page, 2000, 60);
  expect((await look(page)).status).toBe("won");
  await textOf(page, ".note").toBe("");
  await more(page, "Watch the autopilot");
  await soon(async () => (await look(page)).state).toBe("playing");
});

test("X-ray lists the queue, and marks the line that was hit", async () => {
  const page = await web.open(web.site);
  await choose(page, "Applet");
  await more(page, "X-ray the snake");
  await soon(() =>
    page.evaluate(() => window.advance(20) ?? document.querySelector(".queue") !== null),
  ).toBe(true);
  await steer(page, "RRRDLU");
  const rows = await page.locator(".queue tbody tr").allInnerTexts();
  expect(rows.map((row) => row.trim().split(/\s+/).join(" "))).toEqual([
    "0 r hit 39 21 42 21 3 R",
    "1 42 21 42 22 1 D",
    "2 f 42 22 41 22 1 L",
  ]);
});

async function violations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

test.each(["Light", "Dark", "LCD", "High contrast"])(
  "axe finds nothing on any screen in %s",
  async (theme) => {
    const page = await web.open(web.site);
    await choose(page, theme, "Look");
    await choose(page, "On-screen pad", "Controls");
    await more(page, "X-ray the snake");
    const settled = () =>
      page.evaluate(() => {
        const roots = [document, document.querySelector("snake-game").shadowRoot];
        for (const animation of roots.flatMap((root) => root.getAnimations())) animation.finish();
      });
    const after = (name) => closeDialog(page).then(() => click(page, name));
    const screens = [
      () => undefined,
      () => eat(page),
      () => page.keyboard.press("Space"),
      () => page.keyboard.press("Space").then(() => runMoves(page, 30)),
      () => click(page, "Share").then(() => page.locator("dialog img").waitFor()),
      () => after("Options"),
      () => tick(page, "Look"),
      () => tick(page, "Controls"),
      () => after("More"),
      () => page.locator(".entry").nth(1).click(),
      () => closeDialog(page).then(() => openScores(page)),
      () => page.locator("dialog").getByRole("button", { name: "Watch" }).click(),
      () => click(page, "Race"),
      () => tile(page, "Sprint"),
      () => tile(page, "Versus").then(() => page.locator(".scoreboard").waitFor()),
      () => page.keyboard.press("Space").then(() => advance(page, 3000)),
      () => advance(page, 100_000, 20),
      () => tile(page, "Daily"),
      () => click(page, "Calendar").then(() => page.locator("dialog").waitFor()),
      () => closeDialog(page).then(() => page.evaluate(() => location.assign("#snk1-5-A"))),
      () => goToLab(page).then(() => page.locator(".lab").waitFor()),
    ];
    for (const show of screens) {
      await show();
      await settled();
      expect(await violations(page)).toEqual([]);
    }
  },
);
