import { quote } from "../../engine/error.js";
import { parseRequest, SCORES, UNUSABLE } from "../judge/protocol.js";

/** A loaded solution. `python.py` makes the same thing. */
export interface Adapter {
  /** Plays one game of the line protocol, and writes its answer. */
  answer(request: string): void;
  /** Plays a game over and over with nothing else to do, to be timed. */
  rehearse(request: string, times: number): void;
}

/** What Node and a browser's worker each do in their own way. */
export interface ScriptHost {
  /** As stack traces spell it. */
  readonly path: string;
  readonly require: unknown;
  /** Makes a function of `module`, `exports` and `require`, and keeps the line numbers. */
  compile(body: string): Compiled;
  write(text: string): void;
}

export type Compiled = (module: object, exports: object, require: unknown) => unknown;
type GameClass = new (...values: unknown[]) => { move(direction: string): unknown };
type BufferClass = new (...values: unknown[]) => { byteLength: number };

/** Room for a bit for each cell of the largest board, but not for a byte. */
const MOST_BUFFER_BYTES = 64_000_000;
let bufferBytes = 0;

/** Typed arrays are outside the heap's limit, and cost no time until they are touched. */
export function countBuffers(): void {
  const globals = globalThis as unknown as Record<string, BufferClass>;
  for (const name of Object.getOwnPropertyNames(globals)) {
    if (!/^(?:(?:Big)?(?:Int|Uint|Float)\w+Array|ArrayBuffer)$/.test(name)) continue;
    globals[name] = new Proxy(globals[name] as BufferClass, {
      construct(...call) {
        const buffer = Reflect.construct(...call);
        if (typeof call[1][0] === "number") bufferBytes += buffer.byteLength;
        return buffer;
      },
    });
  }
}

/** A solution in JavaScript or TypeScript, or nothing once it has said why there is none. */
export async function loadScript(source: string, host: ScriptHost): Promise<Adapter | undefined> {
  const name = host.path.replace(/.*[\\/]/, "");
  const say = (mark: string, text: string): undefined =>
    void host.write(`${mark} ${text.replace(/\s+/g, " ")}\n`);
  const describe = (error: unknown): string => {
    if (!(error instanceof Error)) return `it threw ${quote(error)}`;
    const line = /^\d+/.exec(error.stack?.split(`${host.path}:`)[1] ?? "")?.[0];
    return `${error.name}: ${error.message}${line ? ` (${name}, line ${line})` : ""}`;
  };

  const module: { exports: Record<string, unknown> } = { exports: {} };
  let found: unknown[];
  try {
    const declared = (await compile(source, host))(module, module.exports, host.require);
    found = [declared, module.exports.SnakeGame, module.exports.default, module.exports];
  } catch (error) {
    return say(UNUSABLE, `cannot load the solution: ${describe(error)}`);
  }
  const SnakeGame = found.find((each) => typeof each === "function") as GameClass | undefined;
  if (!SnakeGame) return say(UNUSABLE, `${name} defines no class or function SnakeGame`);

  return {
    answer(request) {
      const { width, height, food, moves } = parseRequest(request);
      const scores: string[] = [];
      try {
        bufferBytes = 0;
        const game = new SnakeGame(width, height, food);
        if (bufferBytes > MOST_BUFFER_BYTES) throw new RangeError("out of memory");
        for (const move of moves) scores.push(spell(game.move(move)));
      } catch (error) {
        scores.push("!", describe(error));
      }
      say(SCORES, scores.join(" "));
    },
    rehearse(request, times) {
      const { width, height, food, moves } = parseRequest(request);
      for (let turn = 0; turn < times; turn++) {
        const cells = food.map((cell) => [...cell]);
        const game = new SnakeGame(width, height, cells);
        for (const move of moves) game.move(move);
      }
    },
  };
}

const spell = (score: unknown): string =>
  typeof score === "number" ? String(score) : quote(score).replace(/\s/g, "").slice(0, 40);

const asBody = (code: string): string =>
  `${code.replaceAll("import.meta", "__importMeta")}\n;return typeof SnakeGame === "undefined" ? undefined : SnakeGame`;

/** Sucrase keeps line numbers, but makes code strict, so a plain script goes without it. */
async function compile(source: string, host: ScriptHost): Promise<Compiled> {
  const isPlain = !/ts$/i.test(host.path) && !/(?:^|;)\s*(?:export|import)\b/m.test(source);
  return host.compile(asBody(isPlain ? source : await plainScript(source)));
}

async function plainScript(source: string): Promise<string> {
  const { transform } = await import("sucrase");
  const { code } = transform(source, { transforms: ["typescript", "imports"] });
  // It drops every namespace, which is right only for one that holds nothing but types.
  for (const [, space] of source.matchAll(/^[ \t]*(?:export )?namespace (\w+)/gm)) {
    if (!new RegExp(`\\b${space}\\.`).test(code)) continue;
    throw new SyntaxError(`a namespace cannot be compiled here: move the values out of ${space}`);
  }
  return code;
}
