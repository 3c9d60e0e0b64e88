// Speaks the judge's line protocol for the JavaScript or TypeScript solution in the file argv[2].
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { createInterface } from "node:readline";
import { inspect } from "node:util";
import { compileFunction } from "node:vm";
import { parseRequest, SCORES, UNUSABLE } from "./protocol.js";

type Solution = new (...values: unknown[]) => { move(direction: string): unknown };
type Compiled = ReturnType<typeof compileFunction>;

const path = process.argv[2] as string;
const name = basename(path);
const write = process.stdout.write.bind(process.stdout);
const say = (...words: string[]): boolean => write(`${words.join(" ").replace(/\s+/g, " ")}\n`);

// Node queues what a full pipe will not take. An endless loop of prints would never let it out.
for (const stream of [process.stdout, process.stderr]) {
  (stream as { _handle?: { setBlocking?(isOn: boolean): void } })._handle?.setBlocking?.(true);
}

function describe(error: unknown): string {
  if (!(error instanceof Error)) return `it threw ${inspect(error)}`;
  const line = /^\d+/.exec(error.stack?.split(`${path}:`)[1] ?? "")?.[0];
  return `${error.name}: ${error.message}${line ? ` (${name}, line ${line})` : ""}`;
}

function compile(code: string): Compiled {
  const body = `${code}\n;return typeof SnakeGame === "undefined" ? undefined : SnakeGame`;
  return compileFunction(body, ["module", "exports", "require"], { filename: path });
}

/** Sucrase keeps line numbers, but makes code strict, so a plain script goes without it. */
async function compileAny(source: string): Promise<Compiled> {
  const isTyped = /ts$/i.test(path);
  if (!isTyped && !/(?:^|;)\s*(?:export|import)\b/m.test(source)) return compile(source);
  const { transform } = await import("sucrase");
  return compile(transform(source, { transforms: ["typescript", "imports"] }).code);
}

async function load(): Promise<Solution | string> {
  try {
    const run = await compileAny(new TextDecoder().decode(readFileSync(path)));
    const module: { exports: Record<string, unknown> } = { exports: {} };
    const declared = run(module, module.exports, createRequire(path));
    const { exports } = module;
    const found = [declared, exports.SnakeGame, exports.default, exports];
    return (
      found.find((each) => typeof each === "function") ??
      `${name} defines no class or function SnakeGame`
    );
  } catch (error) {
    return `cannot load the solution: ${describe(error)}`;
  }
}

const spell = (score: unknown): string =>
  typeof score === "number" ? String(score) : inspect(score).replace(/\s/g, "").slice(0, 40);

function play(SnakeGame: Solution, request: string): void {
  const { width, height, food, moves } = parseRequest(request);
  const scores: string[] = [];
  try {
    const game = new SnakeGame(width, height, food);
    for (const move of moves) scores.push(spell(game.move(move)));
  } catch (error) {
    scores.push("!", describe(error));
  }
  say(SCORES, scores.join(" "));
}

const solution = await load();
if (typeof solution === "string") say(UNUSABLE, solution);
else for await (const request of createInterface(process.stdin)) play(solution, request);
