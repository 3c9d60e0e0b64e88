import { dayAt } from "../formats/day.js";
import type { GameSetup } from "../formats/replay.js";
import type { Activity } from "./activity.js";
import { dailySetup, type Medal, medalFor, timeToNextDaily } from "./daily.js";
import { formatScore } from "./sprint.js";
import type { StoringController } from "./storing-controller.js";

/** A way to play: a tile on the site, and a line of the terminal's menu. */
export interface Entry {
  readonly activity: Activity;
  readonly label: string;
  readonly hint: string;
  /** Such as "23" or "31.25 s". */
  readonly best: string | undefined;
  readonly medal?: Medal | undefined;
}

/** The sprint and the daily are the player's last goal and today's, unless others are given. */
export function entriesOf(
  controller: StoringController,
  { goal, day }: { goal?: number | undefined; day?: string | undefined } = {},
): [classic: Entry, sprint: Entry, daily: Entry] {
  const { records, home, store } = controller;
  const bestOf = (setup: GameSetup | undefined): string | undefined => {
    const best = setup && records.best(setup);
    return best && formatScore(best.replay, best.score);
  };
  const sprint = controller.sprint(goal);
  const daily = dailySetup(day ?? dayAt(store.now()));
  return [
    {
      activity: home,
      label: "Classic",
      hint: "Eat and grow",
      best: bestOf(controller.setupFor(home.options)),
    },
    {
      activity: sprint,
      label: "Sprint",
      hint: `Fastest to ${sprint.options.sprint}`,
      best: bestOf(controller.setupFor(sprint.options)),
    },
    {
      activity: { kind: "daily", day },
      label: "Daily",
      hint: `Next in ${timeToNextDaily(store.now())}`,
      best: bestOf(daily),
      medal: medalFor(daily, records.bestScore(daily)),
    },
  ];
}
