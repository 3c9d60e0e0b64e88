import type { Direction } from "../../engine/vocabulary.js";

/** What a person can ask for, by any device. */
export type Command = Direction | "confirm" | "pause" | "restart" | "mute";

/** Carries a command out, and says whether it meant anything in the present state. */
export type Obey = (command: Command, isRepeat?: boolean) => boolean;

/** Listens until `signal` aborts: one abort undoes every binding. */
export function listen<E extends Event>(
  target: EventTarget,
  type: string,
  signal: AbortSignal,
  listener: (event: E) => void,
): void {
  target.addEventListener(type, listener as EventListener, { signal });
}
