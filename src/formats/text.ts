import { SnakelineError } from "../engine/error.js";

/** Browsers and Node both have it, though this room is typed without either. */
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

/** Every file that a person hands us becomes text here. `name` is printable, and says which. */
export const decodeText = (bytes: Uint8Array, name: string): string =>
  checkText(new TextDecoder().decode(bytes), name);

export function checkText(text: string, name: string): string {
  if (!text.includes("\0")) return text;
  throw new SnakelineError(`${name} is UTF-16 or binary data, not UTF-8 text: save it as UTF-8`);
}

/** The JSON object that a text is, if it is one. */
export function parseObject(text: string): Readonly<Record<string, unknown>> | undefined {
  try {
    return /^\s*\{/.test(text) ? JSON.parse(text.trimStart()) : undefined;
  } catch {
    return undefined;
  }
}
