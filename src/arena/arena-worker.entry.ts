// Where bots run.
import { writeSync } from "node:fs";
import { isatty } from "node:tty";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import ansiEscapes from "ansi-escapes";
import { describeThrown } from "./players/thrown.js";
import { Progress } from "./progress.js";
import { perform, type Task } from "./tasks/index.js";

/** Wipes the progress bar off the line. */
const FRESH_LINE = isatty(2) ? `\r${ansiEscapes.eraseEndLine}` : "";
let isAtLineStart = true;

// A bot's output goes to standard error, clear of the results, and at once, since it may then hang.
function printNow(text: string | Uint8Array): boolean {
  let bytes = Buffer.concat([Buffer.from(isAtLineStart ? FRESH_LINE : ""), Buffer.from(text)]);
  isAtLineStart = bytes.toString("latin1", bytes.length - 1) === "\n";
  while (bytes.length > 0) {
    try {
      bytes = bytes.subarray(writeSync(2, bytes));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") break;
    }
  }
  return true;
}
process.stdout.write = printNow;
process.stderr.write = printNow;

process.exit = () => {
  throw new Error("a bot cannot call process.exit");
};
// A stray timer or promise would otherwise end the worker during some other game.
process.on("uncaughtException", (error) => {
  printNow(`Outside its moves, a bot threw ${describeThrown(error)}\n`);
});

const port = parentPort as MessagePort;
const progress = new Progress(workerData);
port.on("message", async (task: Task) => port.postMessage(await perform(task, progress)));
