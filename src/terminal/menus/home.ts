import { dayFromNumber, dayNumber } from "../../formats/day.js";
import { formatCount } from "../../formats/phrases.js";
import { type Entry, entriesOf } from "../../play/entries.js";
import { SPRINTS } from "../../play/sprint.js";
import { type Hint, NOTABLE } from "../draw/text.js";
import type { Span } from "../screen/canvas.js";
import { KeysMenu } from "./keys.js";
import { Menu, type MenuContext, type Row } from "./menu.js";
import { OptionsMenu } from "./options.js";
import { ScoresMenu } from "./scores.js";
import { VersusMenu } from "./versus.js";

/** The same ways to play as the site's tiles, and the way to every other menu. */
export class HomeMenu extends Menu {
  protected readonly title = "S N A K E L I N E";
  private goal: number;
  /** Of the daily challenge that is on offer. */
  private daysAgo = 0;
  /** As of the latest `rows`. They read the records, so a frame finds them only once. */
  private entries: ReturnType<typeof entriesOf>;

  constructor(context: MenuContext) {
    super(context);
    const { activity, setup } = context.controller.state;
    this.goal = context.controller.sprint(setup.sprint).options.sprint as number;
    this.entries = this.findEntries();
    this.selected = Math.max(
      0,
      this.entries.findIndex((entry) => entry.activity.kind === activity.kind),
    );
  }

  protected rows(): Row[] {
    const { context } = this;
    this.entries = this.findEntries();
    const [classic, sprint, daily, versus] = this.entries;
    const row = (entry: Entry): Row => ({ ...entry, enter: () => this.play(entry) });
    const stepGoal = (by: number): void => {
      const index = SPRINTS.findIndex((goal) => goal >= this.goal);
      this.goal = SPRINTS.at((index + by) % SPRINTS.length) as number;
    };
    const stepDay = (by: number): void => {
      this.daysAgo = Math.max(0, this.daysAgo - by);
    };
    const leadsTo = (
      label: string,
      hint: string,
      Next: new (context: MenuContext, parent: Menu) => Menu,
    ): Row => ({
      label,
      hint,
      enter: () => context.show(new Next(context, this)),
    });
    return [
      row(classic),
      { ...row(sprint), value: `to ${this.goal}`, step: stepGoal },
      { ...row(daily), value: this.day() ?? "Today", step: stepDay },
      leadsTo(versus.label, versus.hint, VersusMenu),
      leadsTo("Options", "Mode, speed, twists and board", OptionsMenu),
      leadsTo("Scores", "Race or watch your best games", ScoresMenu),
      leadsTo("Keys", "Choose keys of your own", KeysMenu),
    ];
  }

  protected override note(): Span {
    const { best, medal, activity } = this.entries[this.selected] ?? {};
    const streak = activity?.kind === "daily" ? this.context.controller.records.streak() : 0;
    const notes = [
      best && `Best ${best}`,
      medal && `${medal} medal`,
      streak > 0 && `Streak: ${formatCount(streak, "day")}`,
    ];
    return [notes.filter(Boolean).join(". "), NOTABLE];
  }

  protected override hints(): Hint[] {
    return [
      ["Enter", this.selected < this.entries.length - 1 ? "play" : "open"],
      ["Arrows", "choose"],
    ];
  }

  private day(): string | undefined {
    const { today } = this.context.controller.state;
    return this.daysAgo > 0 ? dayFromNumber(dayNumber(today) - this.daysAgo) : undefined;
  }

  private findEntries(): ReturnType<typeof entriesOf> {
    return entriesOf(this.context.controller, { goal: this.goal, day: this.day() });
  }

  private async play({ activity }: Entry): Promise<void> {
    const { controller, show } = this.context;
    show();
    if (activity.kind === "sprint") controller.adopt(activity.options);
    await controller.open(activity, { reopens: activity.kind === "sprint" ? "alike" : undefined });
  }
}
