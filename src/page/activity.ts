import { dayAt } from "../formats/day.js";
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
  | { readonly kind: "watch" | "race"; readonly replay: Replay }
  /** `from` is the part of the replay that the player goes on from. */
  | { readonly kind: "practice"; readonly replay: Replay; readonly from: Replay };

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
      return new Round(activity.from);
  }
}

/** The activities that have a tab. */
export const FRAGMENTS: Partial<Record<Activity["kind"], string>> = { free: "", daily: "daily" };

/** The code in the address of an activity that has no tab. */
export function codeOf(activity: Activity): string | undefined {
  if (activity.kind === "maze") return encodeReplay(setupFrom({ maze: activity.maze }, 0));
  return "replay" in activity ? encodeReplay(activity.replay) : undefined;
}

/** What the board is used for once a saved game is reopened on it. */
export function resumedAs(activity: Activity, saved: Replay): Activity {
  if (activity.kind !== "watch") return saved.day ? { kind: "daily" } : activity;
  const { replay } = activity;
  return saved.assisted ? { kind: "practice", replay, from: saved } : { kind: "race", replay };
}
