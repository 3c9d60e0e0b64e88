import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";

export interface Program {
  readonly command: string;
  readonly args: readonly string[];
  /** What to do if the command is not found. */
  readonly advice?: string;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const HAS_GROUPS = process.platform !== "win32";

export interface Child {
  readonly process: ChildProcessWithoutNullStreams;
  /** Ends it and everything that it started. */
  stop(): void;
}

/** Starts a program in a process group of its own, which cannot outlive the judge's exit. */
export function startChild({ command, args }: Program): Child {
  const child = spawn(command, args, { detached: HAS_GROUPS });
  let isAlive = child.pid !== undefined;

  function kill(): void {
    if (!isAlive) return;
    isAlive = false;
    try {
      process.kill((child.pid as number) * (HAS_GROUPS ? -1 : 1), "SIGKILL");
    } catch {
      // It has gone already.
    }
  }

  function stop(): void {
    kill();
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
    process.off("exit", kill);
    for (const signal of SIGNALS) process.off(signal, passOn);
  }

  function passOn(signal: NodeJS.Signals): void {
    stop();
    process.kill(process.pid, signal);
  }

  process.on("exit", kill);
  for (const signal of SIGNALS) process.on(signal, passOn);
  // What it left running would hold its pipes open.
  child.on("exit", kill);
  // A program that stops reading shows itself by its exit or its silence.
  child.stdin.on("error", () => {});
  return { process: child, stop };
}
