import { spawnSync } from "node:child_process";

export const HAS_GROUPS = process.platform !== "win32";

/** Ends a process that leads a group of its own, and everything that it started. */
export function killFamily(id: number): void {
  try {
    if (HAS_GROUPS) process.kill(-id, "SIGKILL");
    else spawnSync("taskkill", ["/pid", String(id), "/t", "/f"], { windowsHide: true });
  } catch {
    // It has gone already.
  }
}
