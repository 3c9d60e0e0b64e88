import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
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

/** An empty folder that lasts for the present test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "snakeline-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
