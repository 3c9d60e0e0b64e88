import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Writable } from "node:stream";
import spawn from "cross-spawn";
import { builtPath } from "../system/built-path.js";
import { HAS_GROUPS, killFamily } from "../system/kill.js";

/** What must not outlast the judge: processes, each with all that it started, and folders. */
export interface Leftovers {
  ids: number[];
  folders: string[];
}

export interface Child {
  readonly process: ChildProcessWithoutNullStreams;
  /** Ends it and everything that it started. */
  stop(): void;
}

const leftovers: Leftovers = { ids: [], folders: [] };
let guard: Writable | undefined;

/** No handler runs when the judge is killed, but the guard then sees its input close. */
function tellGuard(): void {
  if (guard === undefined) {
    const child = spawn(process.execPath, [builtPath("judge-guard.js")], {
      detached: true,
      windowsHide: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    child.unref();
    guard = (child.stdin as Writable).on("error", () => {});
  }
  guard.write(`${JSON.stringify(leftovers)}\n`);
}

/** An empty folder that lasts as long as the judge. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "snakeline-judge-"));
  leftovers.folders.push(folder);
  tellGuard();
  return folder;
}

/** Starts a program in a process group of its own, which cannot outlive the judge. */
export function startChild(command: string, args: readonly string[], cwd?: string): Child {
  tellGuard();
  const child = spawn(command, args, {
    detached: HAS_GROUPS,
    cwd,
  }) as ChildProcessWithoutNullStreams;
  const { pid } = child;
  if (pid !== undefined) leftovers.ids.push(pid);
  tellGuard();

  function kill(): void {
    if (pid === undefined || !leftovers.ids.includes(pid)) return;
    killFamily(pid);
    leftovers.ids = leftovers.ids.filter((id) => id !== pid);
    tellGuard();
  }

  function stop(): void {
    kill();
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
  }

  // What it left running would hold its pipes open.
  child.on("exit", kill);
  // A program that stops reading shows itself by its exit or its silence.
  child.stdin.on("error", () => {});
  return { process: child, stop };
}
