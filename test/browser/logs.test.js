import { expect, test } from "vitest";
import { loggedGames } from "../support/logs.js";
import { textOf, useBrowser } from "./harness.js";

const web = useBrowser();
const line = "--rules royale ann=easy bob=normal --games 1 --shrink-every 2";
const [{ log, turns }] = loggedGames(line.split(" "));

const drop = (page, text) =>
  page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "game.jsonl"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, text);

test("a dropped log opens offline, with health, and with names as text", async () => {
  const page = await web.open(web.site, { realTime: true, serviceWorkers: "allow" });
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.reload();
  await page.context().setOffline(true);
  await drop(page, log.replaceAll('"bob"', '"<b>bob</b>"'));
  await textOf(page, ".scoreboard").toMatch(/ann.*<b>bob<\/b>.*♥\d+/s);
  await page.getByRole("slider", { name: "Move" }).press("End");
  await textOf(page, ".card").toContain("<b>bob</b> wins");
  expect(await page.locator("snake-game").evaluate(({ game }) => game.moves)).toBe(turns);
});

test("a log that is cut off is refused with its line", async () => {
  const page = await web.open(web.site);
  await drop(page, log.split("\n").slice(0, 4).join("\n"));
  await page.getByText("it ends on line 4").waitFor();
  expect(await page.locator(".scoreboard").count()).toBe(0);
});
