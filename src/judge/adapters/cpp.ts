import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { plainText, SnakelineError } from "../../engine/error.js";
import type { Program } from "../runner.js";
import { compile, type SolutionFile } from "../tools.js";
import adapter from "./adapter.cpp?raw";

/** What LeetCode's editor has included already, but for those that are slow and of no use here. */
const HEADERS = `algorithm array bitset cassert climits cmath cstdint cstdio cstdlib cstring deque
  functional iomanip iostream list map memory numeric optional queue set sstream stack string tuple
  unordered_map unordered_set utility vector`
  .split(/\s+/)
  .map((name) => `#include <${name}>\n`)
  .join("");

const BOUNDS_CHECKS = [
  "-D_GLIBCXX_DEBUG",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
  // For plain arrays, and a missing return. A trap needs no library at run time.
  "-fsanitize=bounds,return",
  "-fsanitize-undefined-trap-on-error",
];

/** How the libraries of GCC and Clang word a failed check, or an exception that nothing caught. */
const CRASH_REPORT =
  /^\S.*:\d+:\s+(?:In function:.*\n(?:[ \t].*\n)*\s*Error: |.*?[Aa]ssertion .*?failed: )((?:.+\n)+)[\s\S]*/m;

const COMMENT_OR_TEXT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])'/g;
const BRACE = /\b(?:class|struct|namespace)\s+([\w:]*\w)[^;{}()]{0,200}\{|[{}]/g;

/** The solution's class, with the classes and namespaces round it. */
function classIn({ path, source }: SolutionFile): string {
  const open: (string | undefined)[] = [];
  const names: string[] = [];
  for (const [brace, name] of source.replace(COMMENT_OR_TEXT, " ").matchAll(BRACE)) {
    if (brace === "}") open.pop();
    else open.push(name);
    if (/snake_?game/i.test(name ?? "") && !brace.startsWith("namespace"))
      names.push(open.filter(Boolean).join("::"));
  }
  const exact = names.filter((name) => /\bSnakeGame$/.test(name));
  const [found, another] = exact.length > 0 ? exact : names;
  if (found !== undefined && (another ?? found) === found) return found;
  const fault = found
    ? "holds several solutions: name just one of them SnakeGame"
    : "defines no class SnakeGame";
  throw new SnakelineError(`${plainText(basename(path))} ${fault}`);
}

export async function cppProgram(file: SolutionFile): Promise<Program> {
  const { CXX } = process.env;
  const compiler = {
    commands: CXX ? [CXX] : ["c++", "g++", "clang++"],
    probe: ["--version"],
    advice: 'Install GCC or Clang (on macOS, "xcode-select --install"), or set CXX to its path',
  };
  const name = classIn(file);
  const home = dirname(resolve(file.path));
  // A header of the learner's own, such as stdafx.h, seldom holds more than is included already.
  const source = file.source.replace(/^[ \t]*#[ \t]*include[ \t]*"(.+?)"/gm, (line, header) =>
    existsSync(resolve(home, header)) ? line : "",
  );
  const folder = await compile(compiler, file, {
    files: {
      "solution.cpp": `${source}\n`,
      "adapter.cpp": adapter,
      "preloaded.h": HEADERS,
      // For compilers that lack GCC's header of that name.
      "absent/bits/stdc++.h": HEADERS,
    },
    args: [
      ...["-std=gnu++2a", "-w", ...BOUNDS_CHECKS],
      // A nested class may be private.
      ...(name.includes("::") ? ["-fno-access-control"] : []),
      ...["-iquote", home, "-idirafter", "absent"],
      ...[`-DSNAKELINE_CLASS=${name}`, "adapter.cpp", "-o", "solution.exe"],
    ],
    tidy: (message) => message.replace(/^In file included from adapter\.cpp.*\n|__debug::/gm, ""),
  });
  return { command: join(folder, "solution.exe"), args: [], crashReport: CRASH_REPORT };
}
