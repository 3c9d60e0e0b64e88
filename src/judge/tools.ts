import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { plainText, quote, SnakelineError } from "../engine/error.js";
import { startChild, temporaryFolder } from "./child.js";

/** A solution as it was saved. */
export interface SolutionFile {
  readonly path: string;
  readonly source: string;
}

/** An interpreter or a compiler. */
export interface Tool {
  /** The first that works is used. */
  readonly commands: readonly string[];
  /** Arguments with which it succeeds. The stubs that Windows and macOS ship do not. */
  readonly probe: readonly string[];
  readonly advice: string;
}

export interface Build {
  /** The text of each file to write. The first is the solution, under the name that it needs. */
  readonly files: Readonly<Record<string, string>>;
  readonly args: readonly string[];
  /** Takes what is ours out of the compiler's message. */
  readonly tidy?: (message: string) => string;
}

const MOST_SECONDS = 120;
const MOST_KEPT = 100_000;
const MOST_LINES = 40;

async function run(
  command: string,
  args: readonly string[],
  folder?: string,
): Promise<{ isDone: boolean; message: string }> {
  const { process, stop } = startChild(command, args, folder);
  let message = "";
  for (const stream of [process.stdout, process.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      if (message.length < MOST_KEPT) message += text;
    });
  }
  process.stdin.end();
  const timer = setTimeout(() => {
    message = `${command} took over ${MOST_SECONDS} s`;
    stop();
  }, MOST_SECONDS * 1000);
  const [code] = await once(process, "close").catch(() => []);
  clearTimeout(timer);
  return { isDone: code === 0, message };
}

const works = async (command: string, { probe }: Tool): Promise<boolean> =>
  (await run(command, probe)).isDone;

function missing({ commands, advice }: Tool): never {
  throw new SnakelineError(`found no working ${commands.map(quote).join(" or ")}. ${advice}`);
}

export async function findTool(tool: Tool): Promise<string> {
  for (const command of tool.commands) if (await works(command, tool)) return command;
  return missing(tool);
}

/** Compiles in a temporary folder, and returns that. Only a failure pays for probing the tool. */
export async function compile(tool: Tool, file: SolutionFile, build: Build): Promise<string> {
  const folder = temporaryFolder();
  for (const [name, text] of Object.entries(build.files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    // Code that is copied from a web page has no-break spaces.
    writeFileSync(join(folder, name), text.replaceAll("\u00a0", " "));
  }
  for (const each of tool.commands) {
    const command = basename(each) === each ? each : resolve(each);
    const { isDone, message } = await run(command, build.args, folder);
    if (isDone) return folder;
    if (!(await works(command, tool))) continue;
    const [copy = ""] = Object.keys(build.files);
    const name = basename(file.path);
    const lines = (build.tidy?.(message) ?? message)
      .replaceAll(copy, () => name)
      .replaceAll("\t", " ")
      .trimEnd()
      .split(/\r?\n/);
    const shown = lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES), "…"] : lines;
    throw new SnakelineError([`${name} does not compile:`, ...shown].map(plainText).join("\n"));
  }
  return missing(tool);
}
