import type { Rules } from "../engine/vocabulary.js";
import type { SavedGame } from "./autosave.js";
import type { Timers } from "./jobs.js";
import type { LiveClock, LivePilot } from "./live-clock.js";
import type { Session } from "./session.js";
import type { Size } from "./setup.js";
import type { Store } from "./store.js";

/** A bot from outside, such as one at a URL, which a match seats as "bot". */
export interface Guest {
  readonly name: string;
  readonly timeoutMs: number;
  sit(clock: LiveClock, seat: number): LivePilot;
}

/** All that the game needs of a screen and its platform. */
export interface Host extends Timers {
  /** Milliseconds since 1970. */
  now(): number;
  random(): number;
  /** Cuts a mode's own size down to the screen. */
  fitSize?(usual: Rules): Size;
  /** Fetches the code for matches, with the screen's own part of it, when one is first opened. */
  loadVersus(): Promise<typeof Session.open>;
  /** Only the user names these. Nothing that is stored or opened can bring one. */
  readonly guests?: readonly Guest[];
}

/** A host that keeps things between visits. */
export interface StorageHost extends Host {
  readonly store: Store;
  /** Whether it has addresses, so that a game played at a link reopens only there. */
  readonly hasLinks: boolean;
  /** Whether a saved game could be shown, and is not being played by another process. */
  mayReopen?(saved: SavedGame): boolean;
  /** Names this process in its saves. */
  readonly owner?: string;
}

export const randomSeed = (host: Host): number => Math.floor(host.random() * 2 ** 32);
