import { type Command, VI_KEYS, WASD_KEYS } from "../../play/commands.js";
import { listen } from "../browser.js";

export type Input = Command | "mute";

/** Carries an input out, and says whether it meant anything in the present state. */
export type Obey = (input: Input, isRepeat?: boolean) => boolean;

const KEYS: Readonly<Record<string, Input | undefined>> = {
  ...VI_KEYS,
  arrowup: "U",
  arrowdown: "D",
  arrowleft: "L",
  arrowright: "R",
  " ": "confirm",
  enter: "confirm",
  escape: "pause",
  p: "pause",
  r: "restart",
  m: "mute",
};

/** WASD goes by a key's place, so that it suits any layout; the rest go by its letter. */
export function commandOf(event: KeyboardEvent): Input | undefined {
  const { key, code } = event;
  if (event.ctrlKey || event.altKey || event.metaKey || event.shiftKey) return undefined;
  const place = code.replace("Key", "").toLowerCase();
  const isLatin = key.charCodeAt(0) < 0x250;
  return WASD_KEYS[place] ?? KEYS[isLatin ? key.toLowerCase() : place];
}

export function bindKeyboard(root: HTMLElement, signal: AbortSignal, obey: Obey): void {
  listen(root, "keydown", signal, (event: KeyboardEvent) => {
    const command = commandOf(event);
    // On a button, Space and Enter are the button's own.
    if (command === undefined || (command === "confirm" && event.target !== root)) return;
    if (obey(command, event.repeat)) event.preventDefault();
  });
}
