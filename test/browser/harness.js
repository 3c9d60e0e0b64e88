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
export const choose = (page, label) => page.getByLabel(label, { exact: true }).click();

export async function openText(page, text) {
  await click(page, "Open");
  await page.locator("dialog textarea").fill(text);
  await page.locator("dialog").getByRole("button", { name: "Open", exact: true }).click();
}
