import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { newTab } from "../support/browser.js";
import { click, goToLab, soon, textOf, tick, useBrowser } from "./harness.js";

const web = useBrowser();
const solution = (name) => readFileSync(`test/fixtures/solutions/${name}`, "utf8");
const openLab = (options) => web.open(`${web.site}#lab`, { realTime: true, ...options });
const codeOf = (page) => soon(() => page.locator(".cm-content").innerText());

async function write(page, code) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

/** Runs some code, and returns the verdict's text once nothing more is to come. */
async function run(page, code) {
  if (code) await write(page, code);
  await click(page, "Run");
  await page.locator(".verdict h2").waitFor({ timeout: 100_000 });
  await page.locator(".verdict progress").waitFor({ state: "detached" });
  return page.locator(".verdict").innerText();
}

test("Python loads from the site when it is first wanted, and is judged as the command does", async () => {
  const fetched = [];
  const page = await openLab({
    before: (page) => page.context().on("request", (request) => fetched.push(request.url())),
  });
  await codeOf(page).toContain("class SnakeGame");
  const own = '[[7,7,[]],["R"]]';
  await page.locator("textarea").fill(own);
  expect(fetched.filter((url) => url.includes("python"))).toEqual([]);
  expect(await run(page)).toMatch(/^Exception: NotImplementedError.*line 13/);
  expect(await run(page, "class SnakeGame\n  pass")).toMatch(/Not judged.*SyntaxError.*line 1/s);

  const noBite = solution("editor.py").replace(
    "if [row, column] in self.snake:",
    'print("<b>at", row, column)\n        if False:',
  );
  expect(await run(page, noBite)).toMatch(/^Wrong answer.*Yours returned 2.*<b>at 0 2\n<b>at 0 1/s);
  await textOf(page, ".lab .move").toContain("Move 3 (L) returns -1");
  expect(await page.inputValue("textarea")).toBe(own);

  const verdict = await run(page, solution("editor.py"));
  expect(verdict).toMatch(/^Accepted.*50 cells.*500 cells.*slower.*Next: the line queue/s);
  await textOf(page, ".stepper").not.toContain("goes wrong");
  await click(page, "Step through the lines");
  await soon(() => page.locator(".lines tbody tr:visible").count()).toBe(2);
  expect(fetched.filter((url) => !url.startsWith(web.site))).toEqual([]);
});

test.each([
  ["JavaScript", "prototype.js"],
  ["TypeScript", "typed.ts"],
])("%s is accepted, and a syntax error has its line", async (language, file) => {
  const page = await openLab();
  await tick(page, language);
  expect(await run(page)).toContain("is not written yet");
  expect(await run(page, "\nclass SnakeGame { move( { ) }")).toMatch(/Not judged.*(line 2|\(2:)/s);
  expect(await run(page, solution(file))).toMatch(/^Accepted.*1 note/s);
});

test("an endless loop is stopped, with its prints, and the next run is not harmed", async () => {
  const page = await openLab();
  await tick(page, "JavaScript");
  const endless = solution("deque.js").replace(
    "if (this.over)",
    "console.log(this.body); for (;;); if (this.over)",
  );
  expect(await run(page, endless)).toMatch(/^Time limit exceeded.*endless loop.*\[ \[ 0, 0 \] \]/s);
  expect(await run(page, solution("deque.js"))).toMatch(/^Accepted/);
});

test("code survives a reload and a change of language, and tabs share it", async () => {
  const page = await openLab();
  await write(page, "# mine");
  await tick(page, "TypeScript");
  await write(page, "// typed");
  await page.reload();
  await codeOf(page).toBe("// typed");
  const other = await newTab(page.context());
  await other.goto(page.url());
  await write(other, "// newer");
  await codeOf(page).toBe("// newer");
  await tick(page, "Python");
  await codeOf(page).toBe("# mine");
  page.once("dialog", (dialog) => dialog.accept());
  await click(page, "Start again");
  await codeOf(page).toContain("class SnakeGame");
  await page.locator(".cm-content").press("ControlOrMeta+z");
  await codeOf(page).toBe("# mine");
});

test("a link carries a case and never code, and starts no judge", async () => {
  const page = await openLab();
  await write(page, "secret = 1");
  await click(page, "Share this case");
  expect((await page.inputValue("dialog textarea")) + page.url()).not.toContain("secret");
  const code = encodeURIComponent(`${solution("deque.js")}\nnew SnakeGame(7, 2, []).move("R");`);
  const friend = await web.open(`${web.site}#lab=${code}`, { realTime: true });
  await textOf(friend, ".lab .caption").toContain("7 wide");
  await codeOf(friend).toContain("is not written yet");
  expect(friend.workers().map((worker) => worker.url())).toEqual([
    expect.stringContaining("reader"),
  ]);
});

test("without Python's runtime it points to the command, and after a failed download it tries again", async () => {
  const answers = [(route) => route.fulfill({ status: 404 }), (route) => route.abort()];
  const [absent, broken] = await Promise.all(
    answers.map((answer) =>
      openLab({ before: (page) => page.context().route("**/python/**", answer) }),
    ),
  );
  expect(await run(absent)).toContain("snakeline judge snake_game.py");
  expect(await run(broken)).toContain("did not load");
  await broken.context().unrouteAll();
  expect(await run(broken)).toContain("is not written yet");
});

test("a first visit stores neither the editor nor Python, and both work offline once used", async () => {
  const page = await web.open(web.site, { realTime: true, serviceWorkers: "allow" });
  await soon(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe(
    "activated",
  );
  const stored = await page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(stores.map((store) => store.keys()))).flat().map(({ url }) => url);
  });
  expect(stored.join()).toContain("index.html");
  expect(stored.filter((url) => /practice|python/.test(url))).toEqual([]);
  await goToLab(page);
  await run(page);
  await page.context().setOffline(true);
  await page.reload();
  expect(await run(page)).toContain("is not written yet");
});
