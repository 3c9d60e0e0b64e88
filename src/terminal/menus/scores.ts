import { localDayAt } from "../../formats/day.js";
import { describeRules } from "../../play/describe.js";
import { formatScore } from "../../play/sprint.js";
import type { Hint } from "../draw/text.js";
import { Menu, type Row } from "./menu.js";

/** The best game of each kind, to race or to watch. */
export class ScoresMenu extends Menu {
  protected readonly title = "Best scores";
  protected override readonly valueColumns = 56;
  private readonly bests = this.context.controller.records.all();
  private readonly listed = this.bests.map(
    ({ replay, score, time }): Row => ({
      label: formatScore(replay, score),
      value: describeRules(replay).join(", "),
      hint: localDayAt(time),
      enter: () => {
        this.context.show();
        return this.context.controller.open({ kind: "race", replay });
      },
    }),
  );

  override press(key: string): unknown {
    const watched = key === "v" && this.bests[this.selected];
    if (!watched) return super.press(key);
    this.context.show();
    return this.context.controller.watch(watched.replay);
  }

  protected rows(): Row[] {
    const hint = "Each set of rules and speed keeps its best game here";
    const none = { label: "None yet", hint, enter: () => this.context.show() };
    return this.listed.length > 0 ? this.listed : [none];
  }

  protected override hints(): Hint[] {
    if (this.bests.length === 0) return [];
    return [
      ["Enter", "race its ghost"],
      ["V", "watch"],
    ];
  }
}
