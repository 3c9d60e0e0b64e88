import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { TWISTS } from "../../engine/twists/index.js";
import { formatCount } from "../../formats/phrases.js";
import type { Replay } from "../../formats/replay.js";
import type { Activity } from "../../play/activity.js";
import type { SavedGame } from "../../play/autosave.js";
import { LEAST_RATE, MOST_RATE } from "../../play/clock.js";
import { actionFor } from "../../play/commands.js";
import { isDailyResult } from "../../play/daily.js";
import { describeRules, shareCode, shareDaily } from "../../play/describe.js";
import type { StoringState } from "../../play/storing-controller.js";
import { enter } from "../router.js";
import { attempt, controller, loaded, siteAddress } from "../site.js";
import { button, chip, scrubber, valueIn } from "./controls.js";
import { showShareDialog } from "./dialogs.js";

const TITLES: Record<Activity["kind"], string> = {
  free: "",
  maze: "A shared maze",
  daily: "",
  watch: "Replay",
  race: "Racing a ghost",
  practice: "Practice",
};

/** A button that puts something else on the board. */
export const opener = (label: string, open: () => Promise<boolean> | undefined): TemplateResult =>
  button(label, () => attempt(() => enter(open())));

/** What goes with the present game: what it is, and what can be done with it. */
export function bar(state: StoringState): TemplateResult {
  const { activity, setup, isAssisted } = state;
  const title = [TITLES[activity.kind], ...describeRules(setup), isAssisted && "sets no record"];
  const { waiting, undoable } = controller.others;
  const resume = (saved: SavedGame): TemplateResult => {
    const kind = saved.kind === "race" || saved.kind === "practice" ? saved.kind : "game";
    const label = `${saved.game.day ?? describeRules(saved.game)[0]} ${kind}`;
    return opener(`Resume your ${label}`, () => controller.reopen(saved));
  };
  return html`
    <p class="caption">${title.filter(Boolean).join(" · ")}</p>
    ${activity.kind === "daily" ? dailyNotes(state) : ""}
    ${activity.kind === "watch" ? scrubber(state.position, state.length, (to) => controller.seek(to)) : ""}
    <div class="row">
      ${activity.kind === "watch" ? viewerControls(state, activity.replay) : roundControls(state)}
      ${undoable ? opener("Back to the game you left", () => controller.reopen(undoable)) : ""}
      ${waiting.map(resume)}
      ${state.player === "person" ? "" : rateSlider(state.rate)}
    </div>`;
}

function dailyNotes({ setup, today }: StoringState): TemplateResult {
  const hints = setup.rules.twists.map((name) => `${TWISTS[name].hint}. `);
  const when =
    setup.day === today
      ? "The same for everyone today."
      : "This is not today's challenge; a new game will be.";
  return html`<p class="hint">${hints}${when} <b>Streak: ${formatCount(controller.records.streak(), "day")}.</b></p>`;
}

function share(replay: Replay, score?: number): void {
  const text =
    isDailyResult(replay) && score !== undefined
      ? shareDaily(replay, score, controller.records.streak(), siteAddress())
      : shareCode(replay, siteAddress());
  showShareDialog("Share this game", text, "game.snakeline");
}

function roundControls({ activity, setup, best, finished, bot }: StoringState): unknown[] {
  const last = finished?.replay.day === setup.day ? finished : undefined;
  const withBest = (use: (replay: Replay) => unknown) => () => {
    const replay = controller.records.best(setup)?.replay;
    return replay && attempt(() => use(replay));
  };
  const setBot = async (): Promise<void> =>
    controller.setBot(
      bot ? undefined : (await loaded(import("../../autopilot/index.js"))).autopilot,
    );
  // What people compare of a daily challenge is their best.
  const sharesBest = setup.day !== undefined && best > 0;
  return [
    "replay" in activity ? opener("Back to the replay", () => controller.back()) : "",
    last
      ? opener("Watch last game", () => controller.open({ kind: "watch", replay: last.replay }))
      : "",
    sharesBest
      ? button(
          "Share your best",
          withBest((replay) => share(replay, best)),
        )
      : "",
    last && !sharesBest ? button("Share", () => share(last.replay, last.score)) : "",
    best > 0
      ? button(
          "Race your best",
          withBest((replay) => enter(controller.open({ kind: "race", replay }))),
        )
      : "",
    chip({ label: "Watch the autopilot", isChosen: bot !== undefined }, () => attempt(setBot)),
  ];
}

function viewerControls({ phase, game }: StoringState, replay: Replay): unknown[] {
  return [
    button(phase === "playing" ? "Pause" : "Play", () => actionFor(controller, "confirm", 0)?.()),
    game.status === "won" ? "" : opener("Take over from here", () => controller.takeOver()),
    opener("Race it", () => controller.open({ kind: "race", replay })),
    button("Share", () => share(replay)),
  ];
}

/** Over powers of two. */
const rateSlider = (rate: number): TemplateResult =>
  html`<label class="slider">Speed<input type="range" min=${Math.log2(LEAST_RATE)} max=${Math.log2(MOST_RATE)} aria-valuetext="${rate} times" .value=${live(String(Math.log2(rate)))} @input=${(event: Event) => controller.setRate(2 ** Number(valueIn(event)))}><span aria-hidden="true">${rate}×</span></label>`;
