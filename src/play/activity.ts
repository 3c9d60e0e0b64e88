import type { Solo } from "../engine/solo.js";
import { encodeReplay, type GameSetup, type Replay } from "../formats/replay.js";
import { type Host, randomSeed } from "./host.js";
import type { Recording } from "./playback.js";
import type { Keeping } from "./session.js";
import { firstPosition, type Options, optionsOf, setupOf } from "./setup.js";

/** What the board is being used for, which decides what a restart brings. */
export type Activity =
  /** "maze" is a maze from someone's link, whose options are not the player's own. */
  | { readonly kind: "free" | "sprint" | "versus" | "maze"; readonly options: Options }
  /** Without a day, it is the challenge of whatever day it is. */
  | { readonly kind: "daily"; readonly day?: string | undefined }
  | { readonly kind: "watch" | "race"; readonly replay: Replay }
  /** Going on from a replay, after `at` of its moves. */
  | { readonly kind: "practice"; readonly replay: Replay; readonly at: number };

export type OwnActivity = Extract<Activity, { options: Options }>;

export const activityWith = (options: Options): OwnActivity => ({
  kind: options.versus ? "versus" : options.sprint ? "sprint" : "free",
  options,
});

/** What a code stands for: a match or a faulty bot to watch, a game to beat or, with no moves, a maze. */
export function activityIn(replay: Replay): Activity {
  if (replay.versus || replay.reason) return { kind: "watch", replay };
  return replay.moves === ""
    ? { kind: "maze", options: optionsOf(replay) }
    : { kind: "race", replay };
}

export const isVersus = (activity: Activity): boolean =>
  activity.kind === "versus" || ("replay" in activity && Boolean(activity.replay.versus));

const codes = new WeakMap<Options | Replay, string>();

/** The code that leads to an activity, if one does. */
export function codeOf(activity: Activity): string | undefined {
  if (!("replay" in activity) && activity.kind !== "maze") return undefined;
  const source = "replay" in activity ? activity.replay : activity.options;
  const code = codes.get(source) ?? encodeReplay("moves" in source ? source : setupOf(source, 0));
  codes.set(source, code);
  return code;
}

/**
 * The setup and first position of a new round. An activity with a replay needs its recording.
 * A sprint that has its best run's recording is played on the same seed, to meet the same foods.
 */
export function newGame(
  activity: Activity,
  host: Host,
  keeping: Keeping,
  recording?: Recording,
): [GameSetup & Partial<Replay>, Solo] {
  if ("replay" in activity) {
    const isPractice = activity.kind === "practice";
    const game = (recording as Recording).at(isPractice ? activity.at : 0) as Solo;
    const moves = activity.replay.moves.slice(0, game.position);
    const { reason, bots, ...setup } = activity.replay;
    return [{ ...setup, moves, assisted: isPractice }, game];
  }
  const seed = recording?.replay.rules.seed ?? randomSeed(host);
  const setup =
    activity.kind === "daily"
      ? (keeping.daily?.(activity.day) as GameSetup)
      : setupOf(activity.options, seed, host.fitSize);
  return [setup, firstPosition(setup)];
}
