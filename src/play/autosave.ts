import * as v from "valibot";
import { decodeReplay, encodeReplay, type Replay } from "../formats/replay.js";
import { storedGameSchema, type VersionedStore } from "./store.js";

const PREFIX = "saved-";
const MOST_GIVEN_UP = 10;

const saveSchema = v.object({
  ...storedGameSchema.entries,
  /** The link that it was played at, as `SavedGames` names it. */
  link: v.optional(v.string()),
  /** Of its activity. Version 0.1 stored none. */
  kind: v.optional(v.string()),
  /** A race's ghost, so that it can be resumed without its link. */
  ghost: v.optional(v.string()),
  /** The moves after which a practice was taken over. */
  at: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  /** What each person in a match steers with. */
  devices: v.optional(v.array(v.string())),
  /** When it was given up. It is then kept only so that this can be undone. */
  givenUp: v.optional(v.number()),
  /** The process that has it open, where a game is left alone for that. */
  owner: v.optional(v.string()),
});

type Stored = v.InferOutput<typeof saveSchema>;
export type SaveLabels = Pick<Stored, "link" | "kind" | "ghost" | "at" | "owner">;
export type SaveHeading = Stored & { readonly id: string };
export type SavedGame = SaveHeading & { readonly game: Replay };

/** Shared by one tab's games. */
export interface SaveIds {
  fresh(): string;
  /** The game that this tab gave up last, even if another tab has kept it. */
  givenUp?: string;
}

const readHeading = (store: VersionedStore, id: string): SaveHeading | undefined =>
  store.read(PREFIX + id, (data) => ({ ...v.parse(saveSchema, data), id }));

/** Every unfinished game, newest first, without the cost of decoding it. */
export function listSaves(store: VersionedStore): SaveHeading[] {
  const saves = store
    .keys(PREFIX)
    .flatMap((key) => readHeading(store, key.slice(PREFIX.length)) ?? []);
  return saves.sort((a, b) => (b.givenUp ?? b.time) - (a.givenUp ?? a.time));
}

export const readSave = (store: VersionedStore, id: string): SavedGame | undefined =>
  store.read(PREFIX + id, (data) => {
    const stored = v.parse(saveSchema, data);
    // Read here, so that a damaged ghost sets the save aside.
    if (stored.ghost !== undefined) decodeReplay(stored.ghost);
    return { ...stored, id, game: decodeReplay(stored.replay) };
  });

/**
 * Keeps one game stored. A game has one key however many tabs show it, and a tab writes only over
 * the state that it last saw, so an old copy can never replace a newer one or outlive the game.
 */
export class Autosave {
  id: string;
  /** The code that this tab last read or wrote. */
  private seen: string | undefined;
  private hasWritten = false;
  private devices: string[] | undefined;

  constructor(
    private readonly store: VersionedStore,
    private readonly labels: SaveLabels,
    private readonly ids: SaveIds,
    reopened?: SaveHeading,
  ) {
    this.id = reopened?.id ?? ids.fresh();
    this.seen = reopened?.replay;
    this.devices = reopened?.devices;
  }

  get isUsed(): boolean {
    return this.seen !== undefined;
  }

  /** What other tabs have done with the game. One that only looked at it cannot take it away. */
  check(): "nothing" | "moved" | "ended" {
    if (this.seen === undefined) return "nothing";
    const stored = readHeading(this.store, this.id);
    if (stored?.replay !== this.seen) return stored ? "moved" : "ended";
    if (stored.givenUp) this.put(stored.replay, { time: stored.time });
    return "nothing";
  }

  /** Marks a reopened game as the newest, and as this process's. */
  claim(): void {
    if (this.seen !== undefined && this.check() === "nothing") this.put(this.seen);
  }

  /** Where another tab has gone on too, each game is kept. */
  save(replay: Replay, devices?: readonly string[]): void {
    this.devices = devices && [...devices];
    if (this.check() !== "nothing") this.id = this.ids.fresh();
    this.hasWritten = true;
    this.put(encodeReplay(replay));
  }

  clear(): void {
    if (this.isUsed && this.check() === "nothing") this.store.remove(PREFIX + this.id);
    this.seen = undefined;
  }

  /** Keeps the game for an undo, if there is one. Further moves are saved as another game. */
  giveUp(): boolean {
    const { seen, id, store } = this;
    const isCurrent = seen !== undefined && this.check() === "nothing";
    if (isCurrent) {
      // Under a new id, it has ended for the tabs that were only following it.
      if (this.hasWritten) this.id = this.ids.fresh();
      this.put(seen, { givenUp: store.now() });
      if (this.id !== id) store.remove(PREFIX + id);
      this.ids.givenUp = this.id;
      const givenUp = listSaves(store).filter((save) => save.givenUp);
      for (const old of givenUp.slice(MOST_GIVEN_UP)) store.remove(PREFIX + old.id);
    }
    [this.id, this.seen, this.hasWritten] = [this.ids.fresh(), undefined, false];
    return isCurrent;
  }

  private put(code: string, more: Partial<Stored> = {}): void {
    this.seen = code;
    this.store.write(PREFIX + this.id, {
      replay: code,
      time: this.store.now(),
      ...this.labels,
      devices: this.devices,
      ...more,
    });
  }
}
