import { connect, isIP, type Socket } from "node:net";
import { unescape as decodeEscapes } from "node:querystring";
import { connect as connectSecurely } from "node:tls";
import { HTTPParser } from "http-parser-js";
import { reasonOf } from "../../system/reason.js";
import { type Fault, faultOf } from "./answers.js";

const MAX_ANSWER_BYTES = 1_000_000;

export interface Reply {
  readonly status: number;
  readonly text: string;
  readonly location: string | undefined;
}

/** One request, until it has an outcome. */
interface Exchange {
  readonly message: string;
  readonly chunks: Buffer[];
  bytes: number;
  finish(outcome: Reply | Fault): void;
}

/**
 * Requests to one server, one at a time, over a socket that is kept. It follows no redirect and
 * asks no proxy. `node:http` and undici each take twice the CPU, which slows a duel by a third.
 */
export class Connection {
  private readonly headers: string;
  private socket: Socket | undefined;
  private exchange: Exchange | undefined;

  constructor(private readonly url: URL) {
    const login = Buffer.from(decodeEscapes(`${url.username}:${url.password}`)).toString("base64");
    const auth = url.username || url.password ? `Authorization: Basic ${login}\r\n` : "";
    this.headers = `Host: ${url.host}\r\nUser-Agent: snakeline\r\n${auth}`;
  }

  /** A POST if it has a body. The time limit covers the whole answer. */
  send(path: string, timeoutMs: number, body?: string): Promise<Reply | Fault> {
    const rest = `${path}${this.url.search} HTTP/1.1\r\n${this.headers}`;
    const message =
      body === undefined
        ? `GET ${rest}\r\n`
        : `POST ${rest}Content-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`;
    return new Promise((resolve) => {
      const finish = (outcome: Reply | Fault): void => {
        if (this.exchange?.finish !== finish) return;
        this.exchange = undefined;
        clearTimeout(timer);
        // What is still to come must not pass for the next answer.
        if ("reason" in outcome) this.close();
        resolve(outcome);
      };
      // An answer that came while this thread was held up is read first.
      const timer = setTimeout(setImmediate, timeoutMs, () =>
        finish({ reason: `gave no answer in ${timeoutMs} ms`, isTimeout: true }),
      );
      this.exchange = { message, chunks: [], bytes: 0, finish };
      (this.socket ?? this.open()).write(message);
    });
  }

  close(): void {
    this.socket?.destroy();
    this.socket = undefined;
  }

  private open(): Socket {
    const isSecure = this.url.protocol === "https:";
    const host = this.url.hostname.replace(/^\[|\]$/g, "");
    const place = { host, port: Number(this.url.port || (isSecure ? 443 : 80)) };
    const socket = isSecure
      ? connectSecurely({ ...place, ...(!isIP(host) && { servername: host }) })
      : connect(place);
    let wasUsed = false;
    const parser = this.parser(() => {
      wasUsed = true;
    });
    const breakOff = (reason: string): void => {
      if (this.socket !== socket) return;
      const { exchange } = this;
      this.close();
      // A server may close a kept connection just as we use it, which is no fault of its own.
      if (wasUsed && exchange?.bytes === 0) this.open().write(exchange.message);
      else this.fail(`failed to answer: ${reason}`);
    };
    socket.on("error", (error) => breakOff(reasonOf(error)));
    socket.on("end", () => {
      if (this.socket === socket) parser.finish();
      breakOff("it closed the connection");
    });
    socket.on("data", (chunk: Buffer) => {
      const { exchange } = this;
      if (exchange === undefined) return this.close();
      exchange.bytes += chunk.length;
      if (exchange.bytes > MAX_ANSWER_BYTES)
        this.fail(`answered with over ${MAX_ANSWER_BYTES / 1e6} MB`);
      else if (parser.execute(chunk) instanceof Error) {
        this.fail("answered with something other than HTTP");
        this.close();
      }
    });
    this.socket = socket.setNoDelay();
    return socket;
  }

  private parser(onReply: () => void): InstanceType<typeof HTTPParser> {
    const parser = new HTTPParser(HTTPParser.RESPONSE);
    parser[HTTPParser.kOnBody] = (chunk) => this.exchange?.chunks.push(chunk);
    parser[HTTPParser.kOnHeadersComplete] = ({ statusCode: status, headers, shouldKeepAlive }) => {
      parser[HTTPParser.kOnMessageComplete] = () => {
        const { exchange } = this;
        // Below 200, a status only says that the answer is still to come.
        if (exchange === undefined || status < 200) return;
        onReply();
        if (!shouldKeepAlive) this.close();
        const location = headers.find(
          (_, at) => at % 2 === 1 && /^location$/i.test(headers[at - 1] ?? ""),
        );
        exchange.finish({ status, text: Buffer.concat(exchange.chunks).toString(), location });
      };
    };
    return parser;
  }

  private fail(reason: string): void {
    this.exchange?.finish(faultOf(reason));
  }
}
