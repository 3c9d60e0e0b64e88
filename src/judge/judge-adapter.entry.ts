// Speaks the judge's line protocol for the JavaScript or TypeScript solution in the file argv[2].
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { compileFunction } from "node:vm";
import { parseRequest, SCORES, UNUSABLE } from "./protocol.js";

type Solution = new (...values: unknown[]) => { move(direction: string): unknown };
type Compiled = ReturnType<typeof compileFunction>;

/** Room for a bit for each cell of the largest board, but not for a byte. */
const MOST_BUFFER_BYTES = 64_000_000;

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
  const body = `${code.replaceAll("import.meta", "__importMeta")}\n;return typeof SnakeGame === "undefined" ? undefined : SnakeGame`;
  return compileFunction(body, ["module", "exports", "require"], { filename: path });
}

/** Sucrase keeps line numbers, but makes code strict, so a plain script goes without it. */
async function compileAny(source: string): Promise<Compiled> {
  const isTyped = /ts$/i.test(path);
  if (!isTyped && !/(?:^|;)\s*(?:export|import)\b/m.test(source)) return compile(source);
  const { transform } = await import("sucrase");
  const { code } = transform(source, { transforms: ["typescript", "imports"] });
  // It drops every namespace, which is right only for one that holds nothing but types.
  for (const [, space] of source.matchAll(/^[ \t]*(?:export )?namespace (\w+)/gm)) {
    if (!new RegExp(`\\b${space}\\.`).test(code)) continue;
    throw new SyntaxError(`a namespace cannot be compiled here: move the values out of ${space}`);
  }
  return compile(code);
}

async function load(): Promise<Solution | string> {
  try {
    const run = await compileAny(new TextDecoder().decode(readFileSync(path)));
    const module: { exports: Record<string, unknown> } = { exports: {} };
    const meta = { url: pathToFileURL(path).href, filename: path, dirname: dirname(path) };
    // As globals, so that the file may declare the same names.
    Object.assign(globalThis, { __filename: path, __dirname: meta.dirname, __importMeta: meta });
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

/** Typed arrays are outside the heap's limit, and cost no time until they are touched. */
const bufferBytes = (cells: number): number =>
  cells > MOST_BUFFER_BYTES ? process.memoryUsage().arrayBuffers : 0;

function play(SnakeGame: Solution, request: string): void {
  const { width, height, food, moves } = parseRequest(request);
  const scores: string[] = [];
  try {
    const before = bufferBytes(width * height);
    const game = new SnakeGame(width, height, food);
    if (bufferBytes(width * height) - before > MOST_BUFFER_BYTES)
      throw new RangeError("out of memory");
    for (const move of moves) scores.push(spell(game.move(move)));
  } catch (error) {
    scores.push("!", describe(error));
  }
  say(SCORES, scores.join(" "));
}

const solution = await load();
if (typeof solution === "string") say(UNUSABLE, solution);
else for await (const request of createInterface(process.stdin)) play(solution, request);
