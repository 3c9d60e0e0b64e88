import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { holdClock, startBrowser } from "../support/browser.js";

/** One browser for a file's tests. Any uncaught error in a page fails its test. */
export function useBrowser() {
  const opened = [];
  const web = {
    /** A page at `address`, with its clock held unless `realTime`. `before` runs ahead of loading. */
    async open(address, { realTime, before, ...options } = {}) {
      const page = await web.newPage(options);
      opened.push(page);
      if (!realTime) await holdClock(page);
      await before?.(page);
      await page.goto(address);
      return page;
    },
    /** A page that embeds `markup`, with its first game focused. */
    async play(markup, options) {
      const page = await web.open(web.embed(markup, options?.headers), options);
      await page.evaluate(() => document.querySelector("snake-game").focus());
      return page;
    },
  };
  beforeAll(async () => void Object.assign(web, await startBrowser()));
  afterEach(async () => {
    const errors = opened.splice(0).flatMap((page) => page.errors);
    await web.closePages();
    expect(errors).toEqual([]);
  });
  afterAll(() => web.stop());
  return web;
}

/** Retries until the page has caught up, however busy the machine is. */
export const soon = (read) => expect.poll(read, { timeout: 20_000 });

export const textOf = (page, selector) => soon(() => page.locator(selector).first().textContent());

/** The moving part of the picture. */
export const picture = (page) =>
  page
    .locator("snake-game canvas")
    .last()
    .evaluate((canvas) => canvas.toDataURL());

export const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const tile = (page, name) => page.locator(".tile", { hasText: name }).click();
export const tick = (page, label) => page.getByLabel(label, { exact: true }).click();

export async function closeDialog(page) {
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
}

/** Does something in a tab of the drawer, and closes that again. */
export async function inDrawer(page, tab, use) {
  await click(page, "Options");
  await tick(page, tab);
  const result = await use();
  await closeDialog(page);
  return result;
}

export const choose = (page, label, tab = "Game") => inDrawer(page, tab, () => tick(page, label));

export async function more(page, entry) {
  await click(page, "More");
  await page.locator(".entry", { hasText: entry }).click();
}

/** Its code is fetched when it is first opened. */
export async function openScores(page) {
  await more(page, "Scores");
  await page.getByRole("dialog", { name: /scores/i }).waitFor();
}

export const goToLab = (page) => more(page, "Code your own Snake");

export async function openText(page, text) {
  await more(page, "Open a game or a maze");
  await page.locator("dialog textarea").fill(text);
  await click(page, "Open");
}

export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 700 } };

/** A finger's stroke through some points. */
export async function drag(page, points) {
  const touch = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const [index, [x, y]] of points.entries())
    await send(index === 0 ? "touchStart" : "touchMove", [{ x, y }]);
  await send("touchEnd", []);
}

/** A straight stroke from a point. */
export const swipe = (page, [x, y], [across, down]) =>
  drag(
    page,
    [0, 1, 2, 3].map((step) => [x + (across * step) / 3, y + (down * step) / 3]),
  );
