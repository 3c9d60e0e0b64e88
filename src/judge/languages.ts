import { extname } from "node:path";
import java from "../../starters/SnakeGame.java?raw";
import cpp from "../../starters/snake_game.cpp?raw";
import py from "../../starters/snake_game.py?raw";
import js from "../../starters/snake-game.js?raw";
import ts from "../../starters/snake-game.ts?raw";
import { quote, SnakelineError } from "../engine/error.js";
import { cppProgram } from "./adapters/cpp.js";
import { nodeProgram, pythonProgram } from "./adapters/interpreted.js";
import { javaProgram } from "./adapters/java.js";
import type { Program } from "./runner.js";
import type { SolutionFile } from "./tools.js";

interface Language {
  readonly extensions: readonly string[];
  readonly starter: string;
  /** Makes the program that speaks the line protocol for a solution. */
  prepare(file: SolutionFile): Program | Promise<Program>;
}

/** By the names that `--starter` takes. */
export const LANGUAGES = {
  py: { extensions: [".py", ".py3"], starter: py, prepare: pythonProgram },
  java: { extensions: [".java"], starter: java, prepare: javaProgram },
  cpp: {
    extensions: [".cpp", ".cc", ".cxx", ".c++", ".hpp", ".h"],
    starter: cpp,
    prepare: cppProgram,
  },
  js: { extensions: [".js", ".cjs", ".mjs"], starter: js, prepare: nodeProgram },
  ts: { extensions: [".ts", ".cts", ".mts"], starter: ts, prepare: nodeProgram },
} satisfies Record<string, Language>;

export function languageOf(path: string): Language {
  const all: Language[] = Object.values(LANGUAGES);
  const language = all.find(({ extensions }) => extensions.includes(extname(path).toLowerCase()));
  if (language !== undefined) return language;
  throw new SnakelineError(
    `${quote(path)} does not end in ${all.map(({ extensions }) => extensions[0]).join(", ")}. ` +
      'For any other language, use snakeline judge --command "COMMAND"',
  );
}
