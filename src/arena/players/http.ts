import http from "node:http";
import https from "node:https";
import { urlToHttpOptions } from "node:url";
import { readBody } from "../../system/read-body.js";
import { reasonOf } from "../../system/reason.js";
import type { Fault } from "./answers.js";

const MAX_ANSWER_BYTES = 1_000_000;

export interface Reply {
  readonly status: number;
  readonly text: string;
  readonly location: string | undefined;
}

/** Sends one request: a POST if it has a body. The time limit covers the whole answer. */
export type Send = (timeoutMs: number, body?: string) => Promise<Reply | Fault>;

const agents = {
  http: new http.Agent({ keepAlive: true }),
  https: new https.Agent({ keepAlive: true }),
};

/** It goes to this URL alone: no redirect is followed, and no proxy is asked. */
export function senderTo(url: URL): Send {
  const isSecure = url.protocol === "https:";
  const { request } = isSecure ? https : http;
  const options = { ...urlToHttpOptions(url), agent: isSecure ? agents.https : agents.http };
  return (timeoutMs, body) =>
    new Promise((resolve) => {
      let sent: http.ClientRequest;
      let isDone = false;
      const finish = (outcome: Reply | Fault): void => {
        if (isDone) return;
        isDone = true;
        clearTimeout(timer);
        if ("reason" in outcome) sent.destroy();
        resolve(outcome);
      };
      const fail = (reason: string, isTimeout = false): void => finish({ reason, isTimeout });
      const breakOff = (error: unknown): void => fail(`failed to answer: ${reasonOf(error)}`);
      // An answer that came while this thread was held up is read first.
      const timer = setTimeout(setImmediate, timeoutMs, () =>
        fail(`gave no answer in ${timeoutMs} ms`, true),
      );
      const attempt = (): void => {
        let hasReply = false;
        // Unless the connection is closed, a server that takes one at a time would keep others waiting.
        const headers =
          body === undefined
            ? { connection: "close" }
            : { "content-type": "application/json", "content-length": Buffer.byteLength(body) };
        sent = request(
          { ...options, method: body === undefined ? "GET" : "POST", headers },
          (reply) => {
            hasReply = true;
            const { statusCode: status = 0, headers } = reply;
            readBody(reply, MAX_ANSWER_BYTES).then((text) => {
              if (text === undefined) fail(`answered with over ${MAX_ANSWER_BYTES / 1e6} MB`);
              else finish({ status, text, location: headers.location });
            }, breakOff);
          },
        );
        sent.on("error", (error: NodeJS.ErrnoException) => {
          // A server may close a kept connection just as we use it, which is no fault of its own.
          const isStale = sent.reusedSocket && /^(ECONNRESET|EPIPE)$/.test(error.code ?? "");
          if (isStale && !hasReply && !isDone) attempt();
          else breakOff(error);
        });
        sent.end(body);
      };
      attempt();
    });
}
