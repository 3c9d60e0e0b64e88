import { basename } from "node:path";
import type { Program } from "../runner.js";
import { compile, type SolutionFile, type Tool } from "../tools.js";
import adapter from "./Adapter.java?raw";
import pair from "./Pair.java?raw";

const JAVAC: Tool = {
  commands: ["javac"],
  probe: ["-version"],
  advice: "Install a Java Development Kit, and put its bin folder on the PATH",
};

/** What LeetCode's editor has imported already, on one line so that line numbers hold. */
const IMPORTS =
  "java.util java.util.function java.util.stream java.util.concurrent java.math java.io javafx.util"
    .split(" ")
    .map((name) => `import ${name}.*; `)
    .join("");
/** The file's place in its project, and imports from the rest of that, which is not here. */
const PROJECT_LINES =
  /^[ \t]*(?:package\s+|import\s+(?!(?:static\s+)?java)(?:static\s+)?)[^\s;]+\s*;/gm;
/** A public class would need a file of its own name. */
const PUBLIC = /\bpublic(?=(?:\s+(?:final|abstract|sealed))*\s+(?:class|interface|enum|record)\s)/g;
/** Room for a bit for each cell of the largest board, but not for a byte. */
const HEAP_MB = 80;
/** For programs that run for a second, the optimising compiler costs more than it gives. */
const QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

const blank = (text: string): string => text.replace(/\S/g, " ");

export async function javaProgram(file: SolutionFile): Promise<Program> {
  const files = {
    "Solution.java": IMPORTS + file.source.replace(PROJECT_LINES, blank).replace(PUBLIC, blank),
    "snakeline/Adapter.java": adapter,
    "javafx/util/Pair.java": pair,
  };
  const folder = await compile(JAVAC, file, {
    files,
    args: [
      ...QUICK_START.map((flag) => `-J${flag}`),
      ...["-g", "-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", ".", ...Object.keys(files)],
    ],
    tidy: (message) => message.replaceAll(IMPORTS, "").replaceAll(`\n${blank(IMPORTS)}`, "\n"),
  });
  const flags = [...QUICK_START, `-Xmx${HEAP_MB}m`, "-Dfile.encoding=UTF-8", "-cp", folder];
  return { command: "java", args: [...flags, "snakeline.Adapter", folder, basename(file.path)] };
}
