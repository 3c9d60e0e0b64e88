import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import released from "../fixtures/released/store-1.json";
import { holdClock, look, newTab, startBrowser, steer } from "../support/browser.js";
import { scratchFolder } from "../support/cli.js";
import { soon, textOf, useBrowser } from "./harness.js";

const web = useBrowser();

async function publishNewer(folder, page) {
  const rewrite = (name, from, to) => {
    const file = join(folder, "site", name);
    writeFileSync(file, readFileSync(file, "utf8").replace(from, to));
  };
  rewrite("index.html", "<title>Snakeline", "<title>Newer");
  rewrite("sw.js", /(index\.html",\s*"?revision"?:\s*")/, "$1new");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
}

test("works offline from a sub-path, and takes a new version without a break or a loss", async () => {
  const folder = scratchFolder();
  cpSync("dist/site", join(folder, "site"), { recursive: true });
  const host = await startBrowser(folder);
  onTestFinished(host.stop);
  const page = await host.newPage({ serviceWorkers: "allow" });
  await holdClock(page);
  await page.goto(host.site);
  await soon(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe(
    "activated",
  );
  const devtools = await page.context().newCDPSession(page);
  const manifest = JSON.parse((await devtools.send("Page.getAppManifest")).data);
  expect(manifest).toMatchObject({ display: "standalone", start_url: "./" });
  const scores = Object.entries(released).filter(([key]) => key.startsWith("score"));
  await page.evaluate(
    (scores) => scores.map(([key, text]) => localStorage.setItem(`snakeline/${key}`, text)),
    scores,
  );

  await page.context().setOffline(true);
  await page.goto(`${host.site}index.html#lab`);
  await page.locator(".lab textarea").fill('[[7,2,[]],["R"]]');
  await textOf(page, ".lab .caption").toContain("7 wide");
  await page.context().setOffline(false);
  await page.goto(host.site);
  await steer(page, "UL");

  await publishNewer(folder, page);
  await textOf(page, ".notice").toContain("A new version is ready");
  expect(await look(page)).toMatchObject({ state: "playing", moves: 2 });
  await page.getByRole("button", { name: "Reload" }).click();
  await soon(() => page.title().catch(() => "")).toBe("Newer");
  await textOf(page, ".note").toBe("Best 9");
  expect(await look(page)).toMatchObject({ state: "paused", moves: 2 });
  expect(page.errors).toEqual([]);
});

test("the worker leaves other pages alone, and an update reloads only the tab that asks", async () => {
  const folder = scratchFolder();
  cpSync("dist/site", join(folder, "site"), { recursive: true });
  writeFileSync(join(folder, "site/about.html"), "<title>About</title>");
  const host = await startBrowser(folder);
  onTestFinished(host.stop);
  const first = await host.newPage({ serviceWorkers: "allow" });
  await first.goto(host.site);
  await soon(() => first.evaluate(() => navigator.serviceWorker.controller?.state)).toBe(
    "activated",
  );
  const second = await newTab(first.context());
  await holdClock(second);
  await second.goto(`${host.site}about.html`);
  expect(await second.title()).toBe("About");
  await second.goto(`${host.site}?from=chat`);
  await steer(second, "UL");

  await publishNewer(folder, first);
  await textOf(second, ".notice").toContain("A new version is ready");
  await first.getByRole("button", { name: "Reload" }).click();
  await soon(() => first.title().catch(() => "")).toBe("Newer");
  expect([await second.title(), (await look(second)).moves]).toEqual(["Snakeline", 2]);
  await second.getByRole("button", { name: "Reload" }).click();
  await soon(() => second.title().catch(() => "")).toBe("Newer");
});

test("hundreds of rounds, mode changes and resizes leak no memory, nodes or listeners", async () => {
  const page = await web.open(web.site);
  const devtools = await page.context().newCDPSession(page);
  async function playRounds(batches) {
    for (let batch = 0; batch < batches; batch++) {
      await page.setViewportSize({ width: 500 + (batch % 5) * 150, height: 500 });
      await page.evaluate(async () => {
        const game = document.querySelector("snake-game");
        const press = (key) =>
          game.shadowRoot
            .querySelector(".frame")
            .dispatchEvent(new KeyboardEvent("keydown", { key }));
        for (let round = 0; round < 30; round++) {
          if (round % 2) {
            document.querySelector("nav button:not(.tile)").click();
            document.querySelectorAll("[name=mode]")[round % 3].click();
            const dialog = document.querySelector("dialog");
            await new Promise((resolve) => Object.assign(dialog, { onclose: resolve }).close());
          } else press("r");
          press("ArrowUp");
          advance(1500, 20);
          await Promise.resolve();
        }
      });
    }
    await page.requestGC();
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    return {
      nodes,
      jsEventListeners,
      heap: (await devtools.send("Runtime.getHeapUsage")).usedSize,
    };
  }
  const before = await playRounds(5);
  const after = await playRounds(10);
  expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(10);
  expect(after.nodes - before.nodes).toBeLessThan(40);
  expect(after.heap - before.heap).toBeLessThan(600_000);
  // The game on the board, and the ten given up last.
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => key.includes("saved")).length).toBeLessThanOrEqual(11);
});
