import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { formatCount } from "../../formats/phrases.js";
import type { Replay } from "../../formats/replay.js";
import type { Activity } from "../../play/activity.js";
import { LEAST_RATE, MOST_RATE } from "../../play/clock.js";
import { timeToNextDaily } from "../../play/daily.js";
import { describeRules } from "../../play/describe.js";
import { MENU } from "../../play/menu.js";
import type { StoringState } from "../../play/storing-controller.js";
import { go } from "../router.js";
import { attempt, controller, loaded } from "../site.js";
import { onBoard, opener, resumeName, shareButton, watchButton } from "./actions.js";
import { iconButton, scrubber, valueIn } from "./controls.js";

const TITLES: Partial<Record<Activity["kind"], string>> = {
  maze: "A shared maze",
  watch: "Replay",
  race: "Racing a ghost",
  practice: "Practice",
};

const showCalendar = (): Promise<void> =>
  attempt(async () => (await loaded(import("../dialogs/calendar.js"))).showCalendar());

/** What goes with the present game: what it is, and what can be done with it. */
export function bar(state: StoringState): TemplateResult {
  const { activity, player } = state;
  const {
    waiting: [newest],
    undoable,
  } = controller.others;
  const text = caption(state);
  return html`
    <p class="caption" title=${text}>${text}</p>
    ${player === "replay" ? scrubber(state.position, state.length, (to) => controller.seek(to)) : ""}
    ${player === "person" ? "" : rateSlider(state.rate)}
    <div class="row">
      ${activity.kind === "watch" ? viewerControls(state, activity.replay) : roundControls(state)}
      ${undoable ? opener("undo", "Undo", () => controller.reopen(undoable), "Undo: back to the game you left") : ""}
      ${newest ? opener("play", "Resume", () => controller.reopen(newest), resumeName(newest)) : ""}
    </div>`;
}

function caption({ activity, setup, isAssisted, today }: StoringState): string {
  const rules = describeRules(setup);
  const help = isAssisted && "sets no record";
  if (activity.kind !== "daily")
    return [TITLES[activity.kind] ?? (help && "Autopilot"), help, ...rules]
      .filter(Boolean)
      .join(" · ");
  const streak = controller.records.streak();
  const when =
    setup.day === today ? `next in ${timeToNextDaily(Date.now())}` : "not today's challenge";
  return [rules[0], help, when, streak > 0 && `Streak: ${formatCount(streak, "day")}`]
    .filter(Boolean)
    .join(" · ");
}

function roundControls({ activity, setup, best, bot, options }: StoringState): unknown {
  if (bot)
    return iconButton(
      "pad",
      "Take over",
      onBoard(() => controller.setBot(undefined)),
    );
  if ("replay" in activity) {
    const fresh = setup.sprint
      ? controller.sprint()
      : setup.day
        ? ({ kind: "daily" } as const)
        : controller.home;
    return [
      iconButton("back", "Leave", () => go(fresh)),
      activity.kind === "practice" ? watchButton(activity.replay) : "",
    ];
  }
  if (setup.sprint) {
    const goals = MENU.sprint
      .choices(options, [])
      .map(
        ({ label, isChosen, changes }) =>
          html`<button type="button" class="goal" aria-label="Sprint to ${label}" aria-pressed=${isChosen} @click=${onBoard(() => controller.choose(changes))}>${label}</button>`,
      );
    const name = "Shuffle: other foods than those of your best run";
    return [
      goals,
      best > 0
        ? iconButton(
            "dice",
            "Shuffle",
            onBoard(() => controller.changeCourse()),
            name,
          )
        : "",
    ];
  }
  const raceBest = (): Promise<boolean> | undefined => {
    const replay = controller.records.best(setup)?.replay;
    return replay && controller.open({ kind: "race", replay });
  };
  return [
    activity.kind === "daily" ? iconButton("calendar", "Calendar", showCalendar) : "",
    best > 0 ? opener("ghost", "Race your best", raceBest) : "",
  ];
}

function viewerControls({ game, finished }: StoringState, replay: Replay): unknown[] {
  const isOwn = replay === finished?.replay;
  return [
    isOwn
      ? iconButton(
          "back",
          "Back",
          onBoard(() => controller.back()),
        )
      : "",
    replay.versus ? "" : opener("ghost", "Race", () => controller.open({ kind: "race", replay })),
    replay.versus || game.status === "won"
      ? ""
      : opener("pad", "Take over", () => controller.takeOver()),
    shareButton(replay, isOwn ? "own" : "anyone's"),
  ];
}

/** Over powers of two. */
const rateSlider = (rate: number): TemplateResult =>
  html`<label class="slider">Speed<input type="range" min=${Math.log2(LEAST_RATE)} max=${Math.log2(MOST_RATE)} aria-valuetext="${rate} times" .value=${live(String(Math.log2(rate)))} @input=${(event: Event) => controller.setRate(2 ** Number(valueIn(event)))}><span aria-hidden="true">${rate}×</span></label>`;
