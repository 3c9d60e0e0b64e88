import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import type { Readable } from "node:stream";

/** How long the rest of an escape sequence may take, before its first byte counts as Esc. */
const ESCAPE_WAIT_MS = 300;
const ESCAPE = 0x1b;

export interface KeyListener {
  /** A name in lower case, such as "a", "+", "up", "enter" or "ctrl+c". */
  press(key: string): void;
  /** Esc or the start of another key has arrived; a `press` follows when it is known which. */
  escapeBegun(): void;
}

export function listenToKeys(input: Readable, listener: KeyListener): void {
  emitKeypressEvents(input, { escapeCodeTimeout: ESCAPE_WAIT_MS } as unknown as Interface);
  let isEscapeWaiting = false;
  input.on("keypress", (text: string | undefined, key: Key) => {
    const { name = text ?? "", ctrl, sequence = "" } = key;
    // Node joins an Esc to a key that follows it soon, as if Alt were held.
    if (isEscapeWaiting && sequence.length > 1 && !"[O".includes(sequence.charAt(1)))
      listener.press("escape");
    isEscapeWaiting = false;
    if (name === "return") listener.press("enter");
    else listener.press(ctrl && name.length === 1 ? `ctrl+${name}` : name);
  });
  input.on("data", (bytes: Buffer) => {
    isEscapeWaiting = bytes.at(-1) === ESCAPE;
    if (isEscapeWaiting) listener.escapeBegun();
  });
}
