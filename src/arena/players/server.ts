import { plainText, quote } from "../../engine/error.js";
import type { Direction } from "../../engine/vocabulary.js";
import { API_VERSION, directionNamed } from "../../formats/battlesnake/protocol.js";
import type { SeatNotes } from "../../formats/battlesnake/write-request.js";
import { parseObject } from "../../formats/text.js";
import { type Fault, faultOf } from "./answers.js";
import { Connection, type Reply } from "./connection.js";

/** A server may be slow to wake, and no game waits on this. */
const GREETING_MS = 4_000;
const LONGEST_SHOUT = 256;

const known = new Map<string, Server>();

/** A bot that speaks Battlesnake's protocol at a URL. */
export class Server {
  static at(address: string): Server {
    const server = known.get(address) ?? new Server(new URL(address));
    known.set(address, server);
    return server;
  }

  private readonly connection: Connection;
  /** Without a closing slash. */
  private readonly base: string;
  private greeting: Promise<Map<string, unknown> | Fault> | undefined;

  private constructor(private readonly url: URL) {
    this.connection = new Connection(url);
    this.base = url.pathname.replace(/\/+$/, "");
  }

  /** Why it is no bot, if it is none. */
  async check(): Promise<string | undefined> {
    const fields = await this.greet();
    if (!(fields instanceof Map)) return `it ${fields.reason}`;
    const version = fields.get("apiversion") ?? API_VERSION;
    const isKnown = version === API_VERSION || version === Number(API_VERSION);
    return isKnown ? undefined : `it speaks version ${quote(version)}, not ${API_VERSION}`;
  }

  async looks(): Promise<SeatNotes["customizations"]> {
    const fields = await this.greet();
    const text = (key: string): string => (fields instanceof Map ? textIn(fields.get(key)) : "");
    return { color: text("color"), head: text("head"), tail: text("tail") };
  }

  post(
    action: "start" | "move" | "end",
    timeoutMs: number,
    request: string,
  ): Promise<Reply | Fault> {
    return this.connection.send(`${this.base}/${action}`, timeoutMs, request);
  }

  async move(timeoutMs: number, request: string): Promise<[Direction | Fault, shout: string]> {
    const reply = await this.post("move", timeoutMs, request);
    const fields = fieldsIn(reply);
    if (!(fields instanceof Map)) return [fields, ""];
    const move =
      directionNamed(fields.get("move")) ??
      faultOf(`answered ${excerptOf(reply as Reply)}, with no move of up, down, left or right`);
    return [move, textIn(fields.get("shout"))];
  }

  private greet(): Promise<Map<string, unknown> | Fault> {
    const ask = async (): Promise<Reply | Fault> => {
      const { connection, base, url } = this;
      let reply = await connection.send(url.pathname, GREETING_MS);
      // Some frameworks serve a base path only with its closing slash.
      if ("status" in reply && reply.status !== 200 && url.pathname === base)
        reply = await connection.send(`${base}/`, GREETING_MS);
      // A server that takes one connection at a time would keep the next bot's waiting.
      connection.close();
      return reply;
    };
    this.greeting ??= ask().then(fieldsIn);
    return this.greeting;
  }
}

const textIn = (value: unknown): string =>
  typeof value === "string" ? value.slice(0, LONGEST_SHOUT) : "";

const excerptOf = ({ text }: Reply): string =>
  plainText(text.slice(0, 60).trim().replace(/\s+/g, " ")) || "nothing";

/** By their names in lower case, since the official referee takes any. */
function fieldsIn(reply: Reply | Fault): Map<string, unknown> | Fault {
  if ("reason" in reply) return reply;
  const { status, location } = reply;
  const data = status === 200 ? parseObject(reply.text) : undefined;
  if (data) return new Map(Object.entries(data).map(([key, value]) => [key.toLowerCase(), value]));
  const redirect = location ? `, a redirect to ${quote(location)} that is not followed` : "";
  const what =
    status === 200 ? `${excerptOf(reply)}, not a JSON object` : `status ${status}${redirect}`;
  return faultOf(`answered ${what}`);
}
