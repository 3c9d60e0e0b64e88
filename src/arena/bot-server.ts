import { createServer, type IncomingMessage, type Server } from "node:http";
import { availableParallelism } from "node:os";
import { DIRECTIONS } from "../engine/directions.js";
import { SnakelineError } from "../engine/error.js";
import type { Direction } from "../engine/vocabulary.js";
import { Follower } from "../formats/battlesnake/follower.js";
import { API_VERSION, MOVE_WORDS } from "../formats/battlesnake/protocol.js";
import { type Request, readRequest } from "../formats/battlesnake/read-request.js";
import { parseObject } from "../formats/text.js";
import { BotProcess } from "./bot-process.js";
import type { Entrant } from "./entrant.js";
import { readBody } from "./read-body.js";
import type { RequestTask } from "./tasks/answer-request.js";

const MAX_REQUEST_BYTES = 4_000_000;
const MOST_PROCESSES = 4;
/** Shares of a request's time-out: when a rival stops thinking, and when anything is sent. */
const THINKING_SHARE = 0.6;
const ANSWERING_SHARE = 0.85;
const LONGEST_THOUGHT_MS = 10_000;
const GREETING = { apiversion: API_VERSION, color: "#12856a", head: "default", tail: "default" };

type Action = RequestTask["action"];
type Response = readonly [status: number, body: object];

/** Offers a bot to other referees. It runs in another process, so even a hung one is answered for. */
export class BotServer {
  readonly http: Server = createServer(async (message, response) => {
    const [status, body] = await this.respond(message).catch(refusalOf);
    const text = JSON.stringify(body);
    const length = Buffer.byteLength(text);
    response.writeHead(status, { "content-type": "application/json", "content-length": length });
    response.end(text);
  });
  /** A module keeps its state in one. A rival has none, so it can use several cores. */
  private readonly processes: BotProcess[];
  /** The most moves that one process has had waiting: in the last rush of them, and in this. */
  private crowds = { last: 1, present: 1 };

  constructor(
    private readonly bot: Entrant,
    private readonly onFault: (text: string) => void,
  ) {
    const length = bot.kind === "rival" ? Math.min(MOST_PROCESSES, availableParallelism()) : 1;
    this.processes = Array.from({ length }, () => new BotProcess());
  }

  /** Refuses a bot that will not load. */
  async prepare(): Promise<void> {
    await Promise.all(this.processes.map((each) => each.check(this.bot, true)));
  }

  close(): void {
    for (const each of this.processes) each.close();
  }

  private async respond(message: IncomingMessage): Promise<Response> {
    const arrivedAt = Date.now();
    const [path = ""] = (message.url ?? "").split("?");
    const found = /^\/+(?:(start|move|end)\/?)?$/.exec(path);
    if (found === null) return [404, { error: "the paths are /, /start, /move and /end" }];
    const [, action] = found;
    const methods = action ? ["POST"] : ["GET", "HEAD"];
    if (!methods.includes(message.method ?? "")) return [405, { error: `use ${methods[0]}` }];
    if (!action) return [200, GREETING];
    const text = await readBody(message, MAX_REQUEST_BYTES).catch(() => "");
    if (text === undefined)
      return [413, { error: `a request is at most ${MAX_REQUEST_BYTES / 1e6} MB` }];
    const data = parseObject(text);
    if (data === undefined) return [400, { error: "the body is not a JSON object" }];
    return [200, await this.answer(action as Action, readRequest(data), arrivedAt)];
  }

  private async answer(action: Action, request: Request, arrivedAt: number): Promise<object> {
    const fallback = action === "end" ? undefined : safeMove(request);
    const { bot, crowds, processes } = this;
    const { timeoutMs, turn } = request;
    const idlest = processes.reduce((best, each) => (each.pending < best.pending ? each : best));
    if (action === "move") {
      if (processes.every(({ pending }) => pending === 0))
        [crowds.last, crowds.present] = [crowds.present, 1];
      crowds.present = Math.max(crowds.present, idlest.pending + 1);
    }
    const share = THINKING_SHARE / Math.max(crowds.last, crowds.present);
    const thinkMs = Math.min(LONGEST_THOUGHT_MS, timeoutMs * share);
    const sendAt = arrivedAt + timeoutMs * ANSWERING_SHARE;
    const deadline = bot.kind === "rival" ? arrivedAt + timeoutMs * THINKING_SHARE : sendAt;
    const task = {
      name: "request",
      bot: { ...bot, timeoutMs: Math.max(bot.timeoutMs, timeoutMs) },
    } as const;
    const running = idlest.run({ ...task, action, request, deadline, thinkMs });
    running.then(({ stop }) => stop && this.onFault(`${stop}, so it is loaded again`));

    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<undefined>((resolve) => {
      timer = setTimeout(resolve, sendAt - Date.now(), undefined);
    });
    const { move, fault = "was too late" } = (await Promise.race([running, late]))?.result ?? {};
    clearTimeout(timer);
    if (action !== "move") return {};
    const word = MOVE_WORDS[move ?? (fallback as Direction)];
    if (!move) this.onFault(`${fault} on turn ${turn}, so "${word}" was sent for it`);
    return { move: word };
  }
}

/** One that is not fatal in itself, if there is one. It refuses a request with no position. */
function safeMove(request: Request): Direction {
  const follower = new Follower(request);
  const seat = follower.seatOf(request.you.id);
  if (seat < 0) throw new SnakelineError("you.id must be that of one of board.snakes");
  return DIRECTIONS.find((move) => follower.match.canMove(seat, move)) ?? "U";
}

function refusalOf(error: unknown): Response {
  if (!(error instanceof SnakelineError)) throw error;
  return [400, { error: error.message }];
}
