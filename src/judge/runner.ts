import { quote, SnakelineError } from "../engine/error.js";
import { SCORES } from "../leetcode/judge/protocol.js";
import type { Runner } from "../leetcode/judge/solution.js";
import { startChild } from "./child.js";

/** A command that speaks the line protocol. */
export interface Program extends Pick<Runner, "crashReport"> {
  readonly command: string;
  readonly args: readonly string[];
}

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "not found",
  EACCES: "not an executable file",
};

export function runnerFor({ command, args, crashReport }: Program): Runner {
  return {
    // A first answer also waits for a virtual machine, or a compiler, to start.
    startUpSeconds: 5,
    crashReport,
    start(listener) {
      const { process, stop } = startChild(command, args);
      process.stdout.setEncoding("utf8").on("data", listener.stdout);
      process.stderr.setEncoding("utf8").on("data", listener.stderr);
      process.on("close", (code, signal) => {
        const how = signal ?? `exit code ${code}`;
        const message = `the program ended with ${how} before it printed a ${SCORES} line`;
        listener.end({ kind: "exception", message });
      });
      process.on("error", ({ code = "" }: NodeJS.ErrnoException) => {
        const reason = REASONS[code] ?? code;
        listener.end(new SnakelineError(`cannot start ${quote(command)}: ${reason}`));
      });
      return { write: (requests) => process.stdin.write(requests), close: stop };
    },
  };
}
