import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** CHROMIUM_PATH if set, else a browser on PATH, else Playwright's own copy, else undefined. */
export function findChromium() {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((file) => existsSync(file));
}

export function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("No Chromium found: run `npm test`, or set CHROMIUM_PATH");
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}
