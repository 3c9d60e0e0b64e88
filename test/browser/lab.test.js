import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { click, goToLab, more, soon, textOf, useBrowser } from "./harness.js";

const web = useBrowser();
async function openLab(text, options = { realTime: true }) {
  const page = await web.open(`${web.site}#lab=${encodeURIComponent(text)}`, options);
  await settled(page);
  return page;
}
const REPORT = ".lab .move";
const WRONG = '[[3,2,[[0,1]]],["R"],["D"]]\nOutput\n[null,1,0]\nExpected\n[null,1,1]';
const RIGHT = '[[5,2,[]],["R"]]\nExpected\n[null,0]';
const CLIPBOARD = { realTime: true, permissions: ["clipboard-read", "clipboard-write"] };

/** Pastes as a person does, wherever the focus is. */
async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

const settled = (page) => page.locator(".stepper[aria-busy=false]").waitFor();

test("is fetched only when opened, and reads every sample paste", async () => {
  const fetched = [];
  const page = await web.open(web.site, {
    before: (page) => page.on("request", (request) => fetched.push(request.url())),
  });
  expect(fetched.filter((url) => /lab|xray|practice|python/.test(url))).toEqual([]);
  await goToLab(page);
  for (const file of readdirSync("test/fixtures/pastes")) {
    await page.locator("textarea").fill("[[1,1,[]]");
    await textOf(page, ".lab output").toContain("line 1");
    await page.locator("textarea").fill(readFileSync(`test/fixtures/pastes/${file}`, "utf8"));
    await textOf(page, ".lab output").toBe("");
    await textOf(page, REPORT).toContain(
      file === "wrong-answer.txt" ? "Move 3 (D) returns 2" : "Move 4 (D) returns -1",
    );
  }
});

test("opens at the first difference, and steps both ways", async () => {
  const page = await openLab('[[3,3,[[2,0]]],["D"],["D"],["R"],["U"]]\nExpected: [null,0,0,1,-1]');
  await textOf(page, ".finding").toContain("the case states 0, and the rules give 1");
  await textOf(page, REPORT).toContain("Move 2 (D) returns 1");
  await page.getByLabel("Step forward").click();
  await textOf(page, REPORT).toContain("Move 3 (R)");
  await page.locator(".window").press(",");
  await page.locator(".window").press(",");
  await textOf(page, REPORT).toContain("Move 1 (D) returns 0");
});

test("steering adds moves, and the case is shared as a link", async () => {
  const page = await openLab('[[4,2,[[0,1],[0,2]]],["R"]]');
  for (const key of ["ArrowRight", "ArrowLeft"]) await page.locator(".window").press(key);
  expect(await page.inputValue("textarea")).toContain('["R"],["R"],["L"]]');
  await textOf(page, "tr.hit").toContain("hit");
  await page.getByRole("button", { name: "Share this case" }).click();
  const friend = await web.open(await page.inputValue("dialog textarea"));
  await textOf(friend, REPORT).toContain("Move 3 (L) returns -1");
});

test("follows the snake on the largest board of the problem", async () => {
  const page = await openLab(
    `width = 10000, height = 10000, food = [[0,1]], moves = "${"RD".repeat(5000)}"`,
  );
  await textOf(page, ".lab .caption").toContain("head [5000,5000]");
  const hasSnake = await page.locator(".window canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.some((red, index) => index % 4 === 0 && red === 0x12 && data[index + 1] === 0x85);
  });
  expect(hasSnake).toBe(true);
});

test("steering leaves the pasted case whole, can be undone, and outlasts a reload", async () => {
  const page = await openLab(WRONG);
  for (const key of [",", "ArrowRight", "ArrowDown"]) await page.locator(".window").press(key);
  const steered = `${WRONG}\n\n["SnakeGame","move","move","move"]\n[[3,2,[[0,1]]],["R"],["R"],["D"]]`;
  expect(await page.inputValue("textarea")).toBe(steered);
  for (const _ of [1, 2]) await page.keyboard.press("ControlOrMeta+z");
  expect(await page.inputValue("textarea")).toBe(WRONG);
  for (const _ of [1, 2]) await click(page, "Redo");
  await page.reload();
  await textOf(page, REPORT).toContain("Move 3 (D)");
  expect(await page.inputValue("textarea")).toBe(steered);
});

test("on Dvorak the comma steps back", async () => {
  const page = await openLab(WRONG);
  await page.locator(".window").dispatchEvent("keydown", { key: ",", code: "KeyW" });
  await textOf(page, REPORT).toContain("Move 1 (R)");
  expect(await page.inputValue("textarea")).toBe(WRONG);
});

test("a case pasted into the box replaces the example, and follows a learner's own", async () => {
  const page = await openLab("", CLIPBOARD);
  await page.locator("textarea").click();
  await paste(page, RIGHT);
  await soon(() => page.inputValue("textarea")).toBe(RIGHT);
  await page.keyboard.press("ControlOrMeta+End");
  await paste(page, `\n${RIGHT}\n${WRONG}\n${WRONG}`);
  await textOf(page, ".finding").toContain("goes wrong at move 2");
  expect(await page.locator(".lab option").allTextContents()).toEqual([
    "Case 1 of 4",
    "Case 2 of 4",
    "Case 3 of 4 ✗ mistake",
    "Case 4 of 4 ✗ mistake",
  ]);
  expect(await page.inputValue(".lab select")).toBe("2");
});

test("a case or a link to one can be pasted anywhere, and undone", async () => {
  const page = await web.open(web.site, CLIPBOARD);
  await paste(page, WRONG);
  await textOf(page, ".finding").toContain("goes wrong at move 2");
  await page.locator("textarea").click();
  await paste(page, `Look: https://example.org/snake/#lab=${encodeURIComponent(RIGHT)}`);
  await textOf(page, ".lab .caption").toContain("5 wide");
  await page.locator(".caption").first().click();
  await paste(page, "no case");
  await textOf(page, ".notice").toContain("is not a replay code");
  await page.reload();
  await textOf(page, ".lab .caption").toContain("5 wide");
  await click(page, "Undo");
  await textOf(page, ".finding").toContain("goes wrong at move 2");
  expect(await page.inputValue("textarea")).toBe(WRONG);
});

test("the address holds the case and not the code round it, and Back returns to the text", async () => {
  const page = await openLab("");
  const text = `class SnakeGame: secret = 1\n${RIGHT}`;
  await page.locator("textarea").fill(text);
  await soon(() => page.url()).toContain("#lab=%5B5");
  expect(page.url()).not.toContain("secret");
  await page.goto(`${web.site}#lab=${encodeURIComponent(WRONG)}`);
  await textOf(page, ".finding").toContain("goes wrong");
  await page.goBack();
  await soon(() => page.inputValue("textarea")).toBe(text);
});

test("an Output alone is shown, saved and opened again as an Output", async () => {
  const page = await openLab('[[3,2,[[0,1]]],["R"],["D"],["L"]]\nOutput: [null,1]');
  await textOf(page, ".finding").toContain("Your output stops before move 2");
  await textOf(page, REPORT).toContain("Move 2 (D)");
  expect(await page.getByLabel("Scores by move").textContent()).not.toContain("expected");
  await click(page, "Share this case");
  const saved = page.waitForEvent("download");
  await click(page, "Save as a file");
  const file = await (await saved).path();
  expect(readFileSync(file, "utf8")).toMatch(/\]\]\nOutput: \[null,1\]\n$/);
  const friend = await web.open(web.site, { realTime: true });
  await more(friend, "Open a game or a maze");
  await friend.locator("dialog [type=file]").setInputFiles(file);
  await textOf(friend, ".finding").toContain("Your output stops before move 2");
});

test("it goes on where the browser refuses to change the address, and asks seldom", async () => {
  const page = await openLab("width=999,height=1,food=[]");
  await page.evaluate(() => {
    window.asked = 0;
    history.replaceState = () => {
      window.asked++;
      throw new DOMException("too often", "SecurityError");
    };
  });
  await page.locator(".window").evaluate((board) => {
    for (let step = 0; step < 150; step++)
      board.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", code: "ArrowRight" }));
  });
  await textOf(page, REPORT).toContain("Move 150 (R)");
  expect(await page.evaluate(() => window.asked)).toBeLessThan(5);
});

test("a large paste is read in a worker, and a mistake deep in it is listed", async () => {
  const page = await openLab("", CLIPBOARD);
  await paste(page, `${`${RIGHT}\n`.repeat(9_999)}${WRONG}`);
  await textOf(page, ".lab option:checked").toBe("Case 10000 of 10000 ✗ mistake");
  expect(page.workers().map((worker) => worker.url())).toEqual([expect.stringContaining("reader")]);
  await page.reload();
  await textOf(page, ".finding").toContain("goes wrong at move 2");
});

test("points to where a learner's own output goes wrong", async () => {
  const page = await openLab(
    '[[3,2,[[0,1]]],["R"],["D"]]\nOutput\n[null,0,0]\nExpected\n[null,1,1]',
  );
  await textOf(page, ".finding").toContain("Your output goes wrong at move 1: it has 0");
  await textOf(page, REPORT).toContain("Move 1 (R) returns 1");
});

test("a board with no moves is a place to start steering", async () => {
  const page = await openLab("width=3,height=3,food=[[0,1]]");
  await page.locator(".window").press("ArrowRight");
  await textOf(page, REPORT).toContain("Move 1 (R) returns 1");
});

test("typed text survives a visit to the game and a reload", async () => {
  const page = await openLab("");
  const text = '[[3,2,[]],["R"]]\nOutput\n[null,null,null]\nExpected\n[null,0]';
  await page.locator("textarea").fill(text);
  await click(page, "Play");
  await goToLab(page);
  await page.goto(web.site);
  await page.reload();
  await goToLab(page);
  await textOf(page, ".lab").toMatch(/it has null.*Your output has 2 scores for 1 move/s);
  expect(await page.inputValue("textarea")).toBe(text);
});
