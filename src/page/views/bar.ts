import { html, type TemplateResult } from "lit-html";
import { formatCount } from "../../formats/phrases.js";
import type { Replay } from "../../formats/replay.js";
import { describeRules, TWIST_HINTS } from "../../play/describe.js";
import { Playback, practiceFrom } from "../../play/playback.js";
import { Round } from "../../play/round.js";
import { shareDaily, shareReplay } from "../../play/share.js";
import { siteAddress } from "../exchange.js";
import type { Site } from "../site.js";
import { button, rateSlider, scrubber, toggle } from "./controls.js";
import { showShareDialog } from "./dialogs.js";

const MOST_RATE = 1024;
const TITLES = {
  free: "",
  maze: "A shared maze",
  daily: "",
  watch: "Replay",
  race: "Racing a ghost",
  practice: "Practice",
};

/** What goes with the present game: what it is, and what can be done with it. */
export function bar(site: Site): TemplateResult {
  const { runner } = site.cabinet;
  const { kind } = site.activity;
  const title = [
    TITLES[kind],
    ...describeRules(runner.setup),
    (runner instanceof Round ? runner.isAssisted || runner.hasPilot : runner.setup.assisted) &&
      "sets no record",
  ];
  return html`
    <p class="caption">${title.filter(Boolean).join(" · ")}</p>
    ${kind === "daily" ? dailyNotes(site) : ""}
    ${runner instanceof Playback ? viewerControls(site, runner) : roundControls(site)}`;
}

function dailyNotes({ scores, cabinet }: Site): TemplateResult {
  const streak = scores.streak();
  const hints = cabinet.runner.game.twists.map((name) => `${TWIST_HINTS[name]}. `);
  return html`<p class="hint">${hints}The same for everyone today. <b>Streak: ${formatCount(streak, "day")}.</b></p>`;
}

function share(site: Site, replay: Replay, score: number | undefined): void {
  const text =
    replay.day && !replay.assisted && score !== undefined
      ? shareDaily(replay, score, site.scores.streak(), siteAddress())
      : shareReplay(replay, siteAddress());
  showShareDialog("Share this game", text, "game.snakeline");
}

function roundControls(site: Site): TemplateResult {
  const { element, cabinet } = site;
  const { setup } = cabinet.runner;
  const best = site.scores.best(setup);
  const finished = site.finished?.replay.day === setup.day ? site.finished : undefined;
  // What people compare of a daily challenge is their best.
  const shared = setup.day && best ? best : finished;
  return html`<div class="row">
    ${finished ? button("Watch last game", () => site.begin({ kind: "watch", replay: finished.replay })) : ""}
    ${shared ? button(shared === finished ? "Share" : "Share your best", () => share(site, shared.replay, shared.score)) : ""}
    ${best ? button("Race your best", () => site.begin({ kind: "race", replay: best.replay })) : ""}
    ${toggle("Watch the autopilot", element.autopilot, (isOn) => site.setAutopilot(isOn))}
    ${element.autopilot ? rateSlider(site.rate, MOST_RATE, (rate) => site.setRate(rate)) : ""}
  </div>`;
}

function viewerControls(site: Site, playback: Playback): TemplateResult {
  const { cabinet } = site;
  const { setup: replay, position, length, state } = playback;
  const takeOver = (): void =>
    site.begin({ kind: "practice", replay, from: practiceFrom(playback) });
  return html`
    ${scrubber(position, length, (to) => site.seek(to))}
    <div class="row">
      ${button(state === "playing" ? "Pause" : "Play", () => cabinet.obey("confirm", false))}
      ${playback.game.status === "won" ? "" : button("Take over from here", takeOver)}
      ${button("Race it", () => site.begin({ kind: "race", replay }))}
      ${button("Share", () => share(site, replay, undefined))}
      ${rateSlider(site.rate, MOST_RATE, (rate) => site.setRate(rate))}
    </div>`;
}
