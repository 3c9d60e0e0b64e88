import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = join(ROOT, "dist/lib/cli.cjs");

/** Runs the built command line to its end. `options` go to `spawnSync`: input, env, cwd. */
export function snakeline(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    encoding: "utf8",
    maxBuffer: 1e9,
    ...options,
  });
  return { status, stdout, stderr };
}

/** The same without blocking, for a test whose own servers must answer meanwhile. */
export async function snakelineLater(args, options = {}) {
  const child = spawn(process.execPath, [CLI, ...args], options);
  onTestFinished(() => void child.kill());
  const outputs = [text(child.stdout), text(child.stderr)];
  const [[status], stdout, stderr] = await Promise.all([once(child, "exit"), ...outputs]);
  return { status, stdout, stderr };
}

/** An empty folder that lasts for the present test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "snakeline-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A scratch folder with files, given as texts by name. */
export function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, source] of Object.entries(files)) writeFileSync(join(folder, name), source);
  return folder;
}

/** A killed orphan may linger as a zombie until something collects it. */
export const isRunning = (pid) =>
  /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid]).stdout);
