import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { soon, textOf, useBrowser } from "./harness.js";

const web = useBrowser();
const openLab = (text) =>
  web.open(`${web.site}#lab=${encodeURIComponent(text)}`, { realTime: true });
const REPORT = ".lab [role=status]";

test("is fetched only when opened, and reads every sample paste", async () => {
  const fetched = [];
  const page = await web.open(web.site, {
    before: (page) => page.on("request", (request) => fetched.push(request.url())),
  });
  expect(fetched.filter((url) => /lab|xray/.test(url))).toEqual([]);
  await page.getByRole("button", { name: "Lab" }).click();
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

test("steering keeps the expected scores, and a reload keeps the case", async () => {
  const page = await openLab('[[4,2,[]],["R"]]\nExpected: [null,7]');
  await page.locator(".window").press("ArrowDown");
  await page.reload();
  await textOf(page, ".finding").toContain("the case states 7");
  expect(await page.inputValue("textarea")).toContain("Expected: [null,7,0]");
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
  for (const name of ["Play", "Lab"])
    await page.locator("nav").getByRole("button", { name }).click();
  await soon(() => page.url()).toContain("#lab=");
  await page.reload();
  expect(await page.inputValue("textarea")).toBe(text);
  await textOf(page, ".lab").toMatch(/Your output has 2 scores for 1 move.*it has null/s);
});
