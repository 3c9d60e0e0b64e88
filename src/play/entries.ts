import { dayAt } from "../formats/day.js";
import type { Activity, OwnActivity } from "./activity.js";
import { dailySetup, type Medal, medalFor, timeToNextDaily } from "./daily.js";
import type { BestScore } from "./records.js";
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
): [classic: Entry, sprint: Entry, daily: Entry, versus: Entry] {
  const { records, home, store } = controller;
  const bestOf = ({ options }: OwnActivity): BestScore | undefined => {
    const setup = controller.setupFor(options);
    return setup && records.best(setup);
  };
  const figureOf = (best: BestScore | undefined): string | undefined =>
    best && formatScore(best.replay, best.score);
  const sprint = controller.sprint(goal);
  const daily = dailySetup(day ?? dayAt(store.now()));
  const dailyBest = records.best(daily);
  return [
    {
      activity: home,
      label: "Classic",
      hint: "Eat and grow",
      best: figureOf(bestOf(home)),
    },
    {
      activity: sprint,
      label: "Sprint",
      hint: `Fastest to ${sprint.options.sprint}`,
      best: figureOf(bestOf(sprint)),
    },
    {
      activity: { kind: "daily", day },
      label: "Daily",
      hint: `Next in ${timeToNextDaily(store.now())}`,
      best: figureOf(dailyBest),
      medal: medalFor(daily, dailyBest?.score ?? 0),
    },
    { activity: controller.versus, label: "Versus", hint: "Friends and rivals", best: undefined },
  ];
}
