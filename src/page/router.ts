import { SnakelineError } from "../engine/error.js";
import { checkDay } from "../formats/day.js";
import { decodeReplay } from "../formats/replay.js";
import { type Activity, activityIn, codeOf } from "../play/activity.js";
import { isGameFile, openText } from "../play/files.js";
import type { Opening } from "../play/saved-games.js";
import { attempt, controller, element, loaded } from "./site.js";

/** Browsers take addresses of up to 2 MB. */
const LONGEST_FRAGMENT = 1_000_000;

/** What some form of a LeetCode case has, or a link to one. */
const CASE_SIGN =
  /#lab=|\d\s*,\s*\d+\s*,\s*\\?\[|snake_?game|\bmove\(|\bfood\W{1,9}[[(]|\[\s*\[\s*\d/i;

/** The lab, which is shown in place of the game while the address names it. */
export let lab: HTMLElement | undefined;
/** The activity that the present entry of the history stands for; none while that is opening. */
let mirrored: Activity | undefined;
let visits = 0;

const addressOf = (fragment: string): string =>
  fragment ? `#${fragment}` : location.pathname + location.search;

/** So that a reload brings back what is on show. One that is too long gives way to `otherwise`. */
export function keepInAddress(fragment: string, otherwise: string, state: unknown = null): void {
  const address = addressOf(fragment.length > LONGEST_FRAGMENT ? otherwise : fragment);
  try {
    history.replaceState(state, "", address);
  } catch {
    // Safari refuses too many changes in a row. The page goes on, and the next change catches up.
  }
}

function fragmentOf(activity: Activity): string {
  if (activity.kind === "sprint" || activity.kind === "versus") return activity.kind;
  if (activity.kind === "daily") return activity.day ? `daily=${activity.day}` : "daily";
  const prefix = activity.kind === "practice" ? `practice=${activity.at},` : "";
  return (activity.kind === "watch" ? "watch=" : prefix) + (codeOf(activity) ?? "");
}

function activityAt(fragment: string): Activity {
  if (fragment === "") return controller.home;
  if (fragment === "sprint") return controller.sprint();
  if (fragment === "versus") return controller.versus;
  if (fragment === "daily") return { kind: "daily" };
  if (fragment.startsWith("daily=")) return dailyOf(checkDay(fragment.slice("daily=".length)));
  const activity = activityIn(decodeReplay(fragment));
  const [, at] = /^practice=(\d+),/.exec(fragment) ?? [];
  if (activity.kind !== "race") return activity;
  const { replay } = activity;
  if (at) return { kind: "practice", replay, at: Math.min(Number(at), replay.moves.length) };
  return fragment.startsWith("watch=") ? { kind: "watch", replay } : activity;
}

function dailyOf(day: string): Activity {
  const { today } = controller.state;
  if (day > today) throw new SnakelineError(`the challenge of ${day} is not out yet`);
  return { kind: "daily", day: day === today ? undefined : day };
}

/** Waits for something to open on the board, and then hands it the keys. A replay plays. */
export async function enter(opening: Promise<boolean> | undefined): Promise<void> {
  if (!(await opening)) return;
  mirror();
  controller.sync();
  // The board may be hidden until the redraw.
  await Promise.resolve();
  if (controller.state.activity.kind === "watch" && controller.state.phase === "ready")
    controller.play();
  element.takeFocus();
}

/** Opens whatever was pasted or dropped. A maze replaces `edited` among the player's own. */
export async function openPaste(text: string, edited?: string): Promise<void> {
  if (isGameFile(text) || edited || !CASE_SIGN.test(text)) {
    await enter(openText(controller, text, edited));
    return;
  }
  const { openLab } = await loaded(import("./lab/lab.js"));
  if (!lab) go("lab");
  openLab(text);
}

/** Shows what the address names. On arrival at the bare address, that is the newest saved game. */
export async function follow(isArrival = false): Promise<void> {
  const fragment = location.hash.slice(1);
  const visit = ++visits;
  const opening: Opening = {
    bookmark: history.state ?? undefined,
    reopens: isArrival && !fragment ? "any" : undefined,
  };
  mirrored = undefined;
  controller.jobs.cancel();
  await attempt(async () => {
    if (/^lab(=|$)/.test(fragment)) {
      controller.pause();
      const { openLab } = await loaded(import("./lab/lab.js"));
      if (visit === visits) lab = openLab();
    } else await enter(controller.open(activityAt(fragment), opening));
  });
  if (visit !== visits) return;
  // After a refusal, the board still shows what it did before.
  if (isArrival && fragment && !lab && !mirrored)
    await enter(controller.open(controller.home, { reopens: "any" }));
  controller.sync();
  if (!lab) mirror();
}

export function go(place: Activity | "lab"): void {
  const fragment = place === "lab" ? place : fragmentOf(place);
  const isHere = fragment === location.hash.slice(1);
  history[isHere ? "replaceState" : "pushState"](null, "", addressOf(fragment));
  void follow();
}

/** Keeps the address true to the board. Another activity gets its own place in the history. */
function mirror(): void {
  const { activity, bookmark } = controller.state;
  const fragment = fragmentOf(activity);
  const isMoved = fragment !== location.hash.slice(1);
  const isOptionChange = activity.kind === "maze" && mirrored?.kind === "maze";
  if (isMoved && (lab || (mirrored && !isOptionChange))) history.pushState(null, "");
  [lab, mirrored] = [undefined, activity];
  if (isMoved || history.state?.id !== bookmark.id) keepInAddress(fragment, "", bookmark);
}

controller.listen((event) => mirrored && (event === "load" || event === "pause") && mirror());
