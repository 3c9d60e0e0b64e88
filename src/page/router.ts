import { dayAt } from "../formats/day.js";
import { type Activity, belongsTo, FRAGMENTS } from "./activity.js";
import { activityIn } from "./exchange.js";
import type { Site } from "./site.js";

export interface Router {
  /** Shows what the address's fragment names. On arrival, a game saved there is reopened. */
  follow(isArrival: boolean): Promise<void>;
  go(fragment: string): void;
  /** Keeps the address true to what is on the board, so that a reload comes back to it. */
  mirror(): void;
}

const addressOf = (fragment: string): string =>
  fragment ? `#${fragment}` : location.pathname + location.search;

/** The same for every activity that comes from one link. */
const sourceOf = (activity: Activity): unknown =>
  "replay" in activity
    ? JSON.stringify(activity.replay.rules)
    : "maze" in activity && activity.maze;

export function createRouter(site: Site): Router {
  let linked: unknown;
  let mirrored: Activity | undefined = site.activity;

  async function follow(isArrival: boolean): Promise<void> {
    const fragment = location.hash.slice(1);
    if (/^lab(=|$)/.test(fragment)) {
      site.park();
      site.lab = (await import("./lab/lab.js")).openLab(site, fragment.slice("lab=".length));
      mirrored = undefined;
      site.redraw();
    } else if (fragment === "daily") {
      site.begin({ kind: "daily" }, ({ day }) =>
        isArrival ? day !== undefined : day === dayAt(Date.now()),
      );
    } else if (fragment === "")
      site.begin({ kind: "free" }, ({ day }) => isArrival || day === undefined);
    else {
      await site.attempt(() => {
        const activity = activityIn(fragment);
        linked = sourceOf(activity);
        site.begin(activity, (saved) => isArrival && belongsTo(activity, saved));
      });
      if (isArrival && site.activity.kind === "free") site.begin({ kind: "free" }, () => true);
    }
  }

  return {
    follow,
    go(fragment) {
      if (fragment !== location.hash.slice(1)) history.pushState(null, "", addressOf(fragment));
      void follow(false);
    },
    mirror() {
      const { activity, lab } = site;
      if (lab || activity === mirrored) return;
      mirrored = activity;
      if (sourceOf(activity) !== linked)
        history.replaceState(null, "", addressOf(FRAGMENTS[activity.kind] ?? ""));
    },
  };
}
