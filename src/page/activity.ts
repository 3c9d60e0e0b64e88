import { dayAt } from "../formats/day.js";
import { formatMaze } from "../formats/maze.js";
import { encodeReplay, type Replay } from "../formats/replay.js";
import { freshSeed, setupFrom } from "../play/choices.js";
import { dailySetup } from "../play/daily.js";
import { Playback } from "../play/playback.js";
import { Round } from "../play/round.js";
import type { Runner } from "../play/runner.js";
import type { Settings } from "../play/settings.js";

/** What the board is being used for, which decides what a restart brings. */
export type Activity =
  | { readonly kind: "free" | "daily" }
  /** A maze from someone's link, played with the player's other settings. */
  | { readonly kind: "maze"; readonly maze: string }
  | { readonly kind: "watch" | "race" | "practice"; readonly replay: Replay };

export function runnerFor(activity: Activity, settings: Settings): Runner {
  switch (activity.kind) {
    case "free":
      return new Round(setupFrom(settings, freshSeed(Math.random)));
    case "maze":
      return new Round(
        setupFrom({ ...settings, size: undefined, maze: activity.maze }, freshSeed(Math.random)),
      );
    case "daily":
      return new Round(dailySetup(dayAt(Date.now())));
    case "watch":
      return new Playback(activity.replay);
    case "race":
      return new Round({ ...activity.replay, moves: "", assisted: false });
    case "practice":
      return new Round(activity.replay);
  }
}

/** The activities that have a tab. */
export const FRAGMENTS: Partial<Record<Activity["kind"], string>> = { free: "", daily: "daily" };

/** The address of an activity. A practice has none of its own, and keeps that of its replay. */
export function fragmentOf(activity: Activity): string | undefined {
  if (activity.kind === "practice") return undefined;
  if (activity.kind === "maze") return encodeReplay(setupFrom({ maze: activity.maze }, 0));
  return "replay" in activity ? encodeReplay(activity.replay) : FRAGMENTS[activity.kind];
}

/** Whether a saved game was played at a link: in its maze, or on its replay's rules and seed. */
export function belongsTo(activity: Activity, { rules, name }: Replay): boolean {
  if (activity.kind === "maze") {
    return formatMaze({ ...rules, name }) === activity.maze;
  }
  return (
    "replay" in activity &&
    encodeReplay({ rules }) === encodeReplay({ rules: activity.replay.rules })
  );
}

/** What the board is used for once a saved game is reopened on it. */
export function resumedAs(activity: Activity, saved: Replay): Activity {
  if (activity.kind !== "watch") return saved.day ? { kind: "daily" } : activity;
  return saved.assisted
    ? { kind: "practice", replay: saved }
    : { kind: "race", replay: activity.replay };
}
