import { spawn } from "node:child_process";
import { onTestFinished } from "vitest";
import { CLI } from "./cli.js";

/** Runs `snakeline web` for the present test, and waits for its address. */
export const serve = (args, cli = CLI) => listening([cli, "web", ...args]);

/** The same for `snakeline serve`. */
export const serveBot = (args, cwd) => listening([CLI, "serve", ...args, "--port", "0"], cwd);

function listening(args, cwd) {
  const child = spawn(process.execPath, args, { cwd });
  onTestFinished(() => void child.kill());
  const output = { address: "", notes: "" };
  return new Promise((resolve, reject) => {
    const check = () => output.address && output.notes.includes("Ctrl-C") && resolve(output);
    child.stdout.on("data", (text) => check(Object.assign(output, { address: `${text}`.trim() })));
    child.stderr.on("data", (text) => check(Object.assign(output, { notes: output.notes + text })));
    child.on("exit", () => reject(new Error(output.notes)));
  });
}
