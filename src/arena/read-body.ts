import type { IncomingMessage } from "node:http";

/** An HTTP message's text. It is `undefined` as soon as that is over `maxBytes`; the rest is dropped. */
export const readBody = (message: IncomingMessage, maxBytes: number): Promise<string | undefined> =>
  new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    message.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > maxBytes) resolve(undefined);
      else chunks.push(chunk);
    });
    message.on("end", () => resolve(Buffer.concat(chunks).toString())).on("error", reject);
  });
