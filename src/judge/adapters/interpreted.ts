import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import pythonAdapter from "../../leetcode/adapters/python.py?raw";
import { builtPath } from "../../system/built-path.js";
import { temporaryFolder } from "../child.js";
import type { Program } from "../runner.js";
import { findTool, type SolutionFile } from "../tools.js";

/** Far more than a solution needs, and less than a 10,000×10,000 array of numbers. */
const HEAP_MB = 512;

export const nodeProgram = ({ path }: SolutionFile): Program => ({
  command: process.execPath,
  args: [`--max-old-space-size=${HEAP_MB}`, builtPath("judge-adapter.js"), resolve(path)],
});

export async function pythonProgram({ path }: SolutionFile): Promise<Program> {
  const { PYTHON } = process.env;
  const command = await findTool({
    commands: PYTHON ? [PYTHON] : ["python3", "python", "py"],
    probe: ["-S", "-c", "import sys; sys.exit(sys.version_info < (3, 7))"],
    advice: "Install Python 3 from python.org, or set PYTHON to its path",
  });
  // A file, since a python.cmd on Windows cannot pass on an argument of several lines.
  const adapter = join(temporaryFolder(), "adapter.py");
  writeFileSync(adapter, pythonAdapter);
  return { command, args: ["-B", "-X", "utf8", adapter, resolve(path)] };
}
