import { SnakelineError } from "../engine/error.js";
import type { Replay } from "../formats/replay.js";
import type { Host } from "../play/host.js";
import type { Keeping } from "../play/session.js";
import { isBetter, rankedScore } from "../play/sprint.js";

/** It is there whenever a match is on any board. */
export let versusScreen: typeof import("./versus/index.js") | undefined;

export const browserHost: Host = {
  now: () => Date.now(),
  random: () => Math.random(),
  clock: () => performance.now(),
  later: (run) => setTimeout(run),
  async loadVersus() {
    versusScreen = await import("./versus/index.js").catch(({ message }: Error) => {
      throw new SnakelineError(`versus did not load: ${message}`);
    });
    return versusScreen.VersusSession.open;
  },
};

/** An embed saves no game, and remembers a best score only while its rules last. */
export class BestOfVisit implements Keeping {
  private best: { replay: Replay; score: number; moves: number } | undefined;

  bestScore(): number {
    return this.best?.score ?? 0;
  }

  bestGame(): Replay | undefined {
    return this.best?.replay;
  }

  offer(replay: Replay, reached: number): boolean {
    const score = rankedScore(replay, reached);
    const isBest = isBetter(replay, score, this.best);
    if (isBest) this.best = { replay, score, moves: replay.moves.length };
    return isBest;
  }

  forget(): void {
    this.best = undefined;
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
