import { createReadStream } from "node:fs";
import { plainText, SnakelineError } from "../engine/error.js";
import { decodeText } from "../formats/text.js";
import { reasonOf } from "../system/reason.js";

/** A file's text, or standard input's for "-". It stops reading once past `maxBytes`. */
export async function readInput(file: string, maxBytes: number): Promise<string> {
  const name = file === "-" ? "standard input" : plainText(file);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      if (size > maxBytes) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new SnakelineError(`cannot read ${name}: ${reasonOf(error)}`);
  }
  if (size > maxBytes)
    throw new SnakelineError(`${name} is over the limit of ${maxBytes / 1e6} MB`);
  return decodeText(Buffer.concat(chunks), name);
}
