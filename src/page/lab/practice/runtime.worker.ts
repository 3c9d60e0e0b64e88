// Runs a learner's solution, and speaks the judge's line protocol for it.
import inspect from "object-inspect";
import {
  type Adapter,
  type Compiled,
  countBuffers,
  loadScript,
} from "../../../leetcode/adapters/script.js";
import { SCORES, UNUSABLE } from "../../../leetcode/judge/protocol.js";
import dequeScript from "./deque.js?raw";
import dequePython from "./deque.py?raw";
import type { RuntimeNews, RuntimeRequest } from "./messages.js";
import { AbsentError, type Load, loadPython } from "./python.js";

/** A game's first prints go out at once, in case a loop follows. Later ones go in batches. */
const PROMPT_PRINTS = 50;
const BATCH_MS = 10;
/** Long enough for a clock that counts whole milliseconds. */
const SAMPLE_MS = 20;
const TIMING_MS = 250;

let port: MessagePort;
const tell = (news: RuntimeNews): void => port.postMessage(news);
// Taken now, since a solution may give the name to something of its own.
const now = performance.now.bind(performance);
let [unsent, prints, sentAt, isMuted] = ["", 0, 0, false];

function write(text: string): void {
  if (isMuted) return;
  unsent += text;
  if (text.includes(SCORES) || text.includes(UNUSABLE)) prints = 0;
  if (prints++ > PROMPT_PRINTS && now() - sentAt < BATCH_MS) return;
  tell({ kind: "output", text: unsent });
  [unsent, sentAt] = ["", now()];
}

/** Gives a script the little of Node that solutions use. */
function prepareScripts(): Load {
  const print = (...values: unknown[]): void =>
    write(
      `${values.map((value) => (typeof value === "string" ? value : inspect(value))).join(" ")}\n`,
    );
  Object.assign(console, { log: print, info: print, warn: print, error: print, debug: print });
  Object.assign(console, { dir: print, table: print });
  const process = { argv: [], env: {}, stdout: { write }, stderr: { write } };
  Object.assign(globalThis, { process, __importMeta: {} });
  countBuffers();
  const require = (name: string): never => {
    throw new Error(`${name} cannot be imported in a page: use the command, snakeline judge`);
  };
  return (source, path) =>
    loadScript(source, { path, require, write, compile: (body) => compile(body, path) });
}

// biome-ignore lint/security/noGlobalEval: running the learner's code is this worker's job.
const evaluate = globalThis.eval;

/** A syntax error has no line in its stack, but the event that reports it has. */
function lineOfError(script: string): number | undefined {
  let line: number | undefined;
  try {
    evaluate(script);
  } catch (error) {
    addEventListener(
      "error",
      ({ lineno }) => {
        line = lineno;
      },
      { once: true },
    );
    reportError(error);
  }
  return line;
}

function compile(body: string, path: string): Compiled {
  const script = `(function (module, exports, require) {${body}\n})\n//# sourceURL=${path}`;
  try {
    return evaluate(script);
  } catch (error) {
    // WebKit gives the line of the call of eval instead.
    const isTold = lineOfError("\n\n)") === 3;
    throw Object.assign(error as Error, { stack: isTold ? `${path}:${lineOfError(script)}` : "" });
  }
}

function millisecondsFor(adapter: Adapter, game: string): number {
  for (let times = 1; ; times *= 2) {
    const start = now();
    adapter.rehearse(game, times);
    const taken = now() - start;
    if (taken >= SAMPLE_MS) return taken / times;
  }
}

let load: Load;
let isPython = false;
let solution: Adapter | undefined;

/** The two take turns, and each keeps its best time. */
async function time(game: string): Promise<void> {
  const rival = await (isPython ? load(dequePython, "deque.py") : load(dequeScript, "deque.js"));
  let [own, deque] = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
  isMuted = true;
  for (const end = now() + TIMING_MS; solution && rival && now() < end; ) {
    deque = Math.min(deque, millisecondsFor(rival, game));
    own = Math.min(own, millisecondsFor(solution, game));
  }
  isMuted = false;
  tell({ kind: "times", own, deque });
}

async function obey(request: RuntimeRequest): Promise<void> {
  if (request.kind === "load") solution = await load(request.source, request.file);
  else if (request.kind === "time") await time(request.game);
  else if (request.kind === "play")
    for (const game of request.games.trim().split("\n")) solution?.answer(game);
  else {
    isPython = request.isPython;
    try {
      load = isPython ? await loadPython(write, tell) : prepareScripts();
      tell({ kind: "ready" });
    } catch (error) {
      tell({ kind: error instanceof AbsentError ? "absent" : "failed" });
    }
  }
}

let queue = Promise.resolve();
addEventListener("message", ({ data }: MessageEvent<MessagePort>) => {
  port = data;
  port.onmessage = ({ data: request }: MessageEvent<RuntimeRequest>) => {
    queue = queue
      .then(() => obey(request))
      .catch((error) => tell({ kind: "crash", message: String(error) }));
  };
});
// What a solution throws from a timer is no fault of the page's.
for (const type of ["error", "unhandledrejection"])
  addEventListener(type, (event) => event.preventDefault());
