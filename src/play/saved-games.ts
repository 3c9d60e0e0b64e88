import { dayAt } from "../formats/day.js";
import { decodeReplay, encodeReplay } from "../formats/replay.js";
import { type Activity, activityWith, codeOf } from "./activity.js";
import {
  Autosave,
  listSaves,
  readSave,
  type SavedGame,
  type SaveHeading,
  type SaveIds,
} from "./autosave.js";
import { randomSeed, type StorageHost } from "./host.js";
import { gives, MODES, optionsOf, setupOf } from "./setup.js";
import type { VersionedStore } from "./store.js";

const UNDO_MS = 86_400_000;
const MOST_WAITING = 3;
/** Characters, enough for hours of play. A longer one would be written again with every save. */
const LONGEST_GHOST = 50_000;

/** Where a screen was. Handed back after a reload, it finds the same game again. */
export interface Bookmark {
  readonly id: string | undefined;
  /** When that game came on the board. */
  readonly time: number;
}

export interface Opening {
  readonly bookmark?: Bookmark | undefined;
  /** Which saved game is reopened: by default the newest of the activity, whatever its options. */
  readonly reopens?: "any" | "alike" | undefined;
}

/** The saved games that a screen may offer beside the one on the board. */
export interface OtherGames {
  readonly waiting: readonly SavedGame[];
  /** The one that was given up last. */
  readonly undoable: SavedGame | undefined;
}

/** Which saved game belongs to which activity. */
export class SavedGames {
  private readonly ids: SaveIds = {
    fresh: () => `${this.host.now()}-${randomSeed(this.host)}`,
  };

  constructor(
    private readonly host: StorageHost,
    private readonly store: VersionedStore,
  ) {}

  get isEmpty(): boolean {
    return listSaves(this.store).length === 0;
  }

  /** For a new game, or one that has been reopened. */
  autosave(activity: Activity, reopened?: SavedGame): Autosave {
    const ghost = activity.kind === "race" ? codeOf(activity) : undefined;
    const labels = {
      link: this.linkOf(activity),
      kind: activity.kind,
      ghost: ghost && ghost.length <= LONGEST_GHOST ? ghost : undefined,
      at: activity.kind === "practice" ? activity.at : undefined,
      owner: this.host.owner,
    };
    return new Autosave(this.store, labels, this.ids, reopened);
  }

  /** The saved game that an activity opens with, if any. */
  find(activity: Activity, { bookmark, reopens }: Opening): SavedGame | undefined {
    if (activity.kind === "watch") return undefined;
    const link = this.linkOf(activity);
    const fits = (saved: SavedGame): boolean => {
      if (reopens === "any" && !bookmark) return true;
      const its = this.activityOf(saved, activity);
      if (its.kind !== activity.kind) return false;
      if (activity.kind === "daily")
        return saved.game.day === (activity.day ?? dayAt(this.host.now()));
      if (activity.kind === "practice") return saved.at === activity.at;
      if (activity.kind === "race") return link !== undefined || saved.ghost === codeOf(activity);
      return reopens !== "alike" || its === activity;
    };
    const saves = listSaves(this.store).filter((save) => save.link === link && !save.givenUp);
    const marked = saves.filter(({ id }) => id === bookmark?.id);
    const newer = saves.filter(({ time }) => time > (bookmark?.time ?? -1));
    return this.first(1, marked)[0] ?? this.first(1, newer, fits)[0];
  }

  /** Beside a replay, those played at its link; elsewhere, those that need no link. */
  others(activity: Activity, shownId: string | undefined): OtherGames {
    const [givenUpId, link] = [this.ids.givenUp, this.linkOf(activity)];
    const hasReplay = "replay" in activity;
    const isNear = (save: SaveHeading): boolean =>
      save.link === link || (!hasReplay && (save.kind === "maze" || save.ghost !== undefined));
    const isRelated = ({ game }: SavedGame): boolean =>
      hasReplay ||
      (Boolean(game.day) === (activity.kind === "daily") &&
        Boolean(game.sprint) === (activity.kind === "sprint") &&
        Boolean(game.versus) === (activity.kind === "versus"));
    const saves = listSaves(this.store).filter((save) => save.id !== shownId && isNear(save));
    const waiting = saves.filter(({ id, givenUp }) => !givenUp && id !== givenUpId);
    const undoable = [
      ...saves.filter(({ id }) => id === givenUpId),
      ...saves.filter(({ givenUp }) => givenUp && this.host.now() - givenUp < UNDO_MS),
    ];
    return {
      waiting: this.first(MOST_WAITING, waiting, isRelated),
      undoable: this.first(1, undoable, isRelated)[0],
    };
  }

  /** What a saved game is played as, when it is reached from an activity. */
  activityOf({ game, link, kind: savedAs, ghost, at }: SavedGame, from: Activity): Activity {
    if (link !== undefined && "replay" in from) {
      const isPractice = savedAs ? savedAs === "practice" : game.assisted;
      const { replay } = from;
      return isPractice ? { kind: "practice", replay, at: at ?? 0 } : { kind: "race", replay };
    }
    if (ghost !== undefined) return { kind: "race", replay: decodeReplay(ghost) };
    if (at !== undefined) return { kind: "practice", replay: game, at };
    if (game.day) return from.kind === "daily" && from.day === game.day ? from : { kind: "daily" };
    const options = optionsOf(game);
    const kind = link === undefined ? activityWith(options).kind : "maze";
    const isAsked = from.kind === kind && gives(from.options, game, this.host.fitSize);
    return isAsked ? from : { kind, options };
  }

  /** Decodes no more games than it must. */
  private first(
    most: number,
    saves: SaveHeading[],
    fits?: (saved: SavedGame) => boolean,
  ): SavedGame[] {
    const found: SavedGame[] = [];
    for (const { id } of saves) {
      const saved = found.length < most && readSave(this.store, id);
      if (saved && fits?.(saved) !== false && this.host.mayReopen?.(saved) !== false)
        found.push(saved);
    }
    return found;
  }

  /**
   * What a game saved at a link is found by: the end of a code, whose check digits tell it from
   * others. For a maze, it is the code of a Classic game in it, so that the options do not matter.
   */
  private linkOf(activity: Activity): string | undefined {
    if (!this.host.hasLinks) return undefined;
    if (activity.kind !== "maze") return codeOf(activity)?.slice(-8);
    const { rules, name } = setupOf(activity.options, 0);
    const { width, height, start, walls, edges } = rules;
    return encodeReplay({
      rules: { ...MODES.classic.rules, width, height, start, walls, edges },
      name,
    }).slice(-8);
  }
}
