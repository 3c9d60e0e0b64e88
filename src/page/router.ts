import { dayAt } from "../formats/day.js";
import type { Replay } from "../formats/replay.js";
import { type Activity, codeOf, FRAGMENTS } from "./activity.js";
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

/** Browsers take addresses of up to 2 MB. */
const LONGEST_FRAGMENT = 1_000_000;

/** So that a reload brings back what is on show. One that is too long gives way to `otherwise`. */
export function keepInAddress(fragment: string, otherwise: string): void {
  history.replaceState(
    null,
    "",
    addressOf(fragment.length > LONGEST_FRAGMENT ? otherwise : fragment),
  );
}

export function createRouter(site: Site): Router {
  let mirrored: Activity | undefined = site.activity;
  /** What the address last led to. Anything else that is opened gets its own place in the history. */
  let followed: Activity | undefined;

  function begin(activity: Activity, fits: (saved: Replay) => boolean): void {
    site.begin(activity, fits);
    followed = site.activity;
  }

  async function follow(isArrival: boolean): Promise<void> {
    const fragment = location.hash.slice(1);
    if (/^lab(=|$)/.test(fragment)) {
      site.park();
      site.lab = (await import("./lab/lab.js")).openLab(site, fragment.slice("lab=".length));
      mirrored = undefined;
      site.redraw();
    } else if (fragment === "daily") {
      begin({ kind: "daily" }, ({ day }) =>
        isArrival ? day !== undefined : day === dayAt(Date.now()),
      );
    } else if (fragment === "")
      begin({ kind: "free" }, ({ day }) => isArrival || day === undefined);
    else {
      await site.attempt(() => begin(activityIn(fragment), () => true));
      if (isArrival && site.activity.kind === "free") begin({ kind: "free" }, () => true);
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
      const fragment = FRAGMENTS[activity.kind] ?? codeOf(activity) ?? "";
      if (fragment === location.hash.slice(1)) return;
      if (activity !== followed) history.pushState(null, "");
      keepInAddress(fragment, "");
    },
  };
}
