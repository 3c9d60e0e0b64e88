import type { Host } from "../play/host.js";
import type { Keeping } from "../play/session.js";

export const browserHost: Host = {
  now: () => Date.now(),
  random: () => Math.random(),
  clock: () => performance.now(),
  later: (run) => setTimeout(run),
};

/** An embed saves no game, and remembers a best score only while its rules last. */
export class BestOfVisit implements Keeping {
  private best = 0;

  bestScore(): number {
    return this.best;
  }

  offer(_: unknown, score: number): boolean {
    const isBest = score > this.best;
    if (isBest) this.best = score;
    return isBest;
  }

  forget(): void {
    this.best = 0;
  }
}

/** Listens until `signal` aborts: one abort undoes every binding. */
export function listen<E extends Event>(
  target: EventTarget,
  type: string,
  signal: AbortSignal,
  listener: (event: E) => void,
): void {
  target.addEventListener(type, listener as EventListener, { signal });
}
