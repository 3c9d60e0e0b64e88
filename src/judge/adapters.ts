import { extname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { quote, SnakelineError } from "../engine/error.js";
import pythonAdapter from "./adapter.py?raw";
import type { Program } from "./child.js";

/** Far more than a solution needs, and less than a 10,000×10,000 array of numbers. */
const HEAP_MB = 512;

/** The program that speaks the line protocol for a solution's file. */
export function programFor(file: string): Program {
  const extension = extname(file).toLowerCase();
  if (extension === ".py") {
    return {
      command: process.env.PYTHON || (process.platform === "win32" ? "python" : "python3"),
      args: ["-B", "-X", "utf8", "-c", pythonAdapter, resolve(file)],
      advice: ". Install Python 3, or set PYTHON to its path",
    };
  }
  if (/^\.[cm]?[jt]s$/.test(extension)) {
    const adapter = fileURLToPath(new URL(/* @vite-ignore */ "judge-adapter.js", import.meta.url));
    return {
      command: process.execPath,
      args: [`--max-old-space-size=${HEAP_MB}`, adapter, resolve(file)],
    };
  }
  throw new SnakelineError(
    `${quote(file)} is no .ts, .js or .py file. For any other language, use "snakeline judge -- COMMAND"; ` +
      'for Java, "snakeline judge --starter java" prints an adapter',
  );
}
