import { html } from "lit-html";
import { TWISTS } from "../../engine/twists/index.js";
import { isDailyResult, MEDALS, medalFor, medalScores } from "../../play/daily.js";
import { MODES } from "../../play/setup.js";
import type { StoringState } from "../../play/storing-controller.js";
import { controller } from "../site.js";
import { opener, shareButton, watchButton } from "./actions.js";
import { icon, medalIcon } from "./icons.js";
import { seatButtons } from "./seats.js";

/** What the site adds to the element's card, under its button. */
export function cardExtras(state: StoringState): unknown {
  const { activity, phase, finished, game, progress, setup, player } = state;
  if (progress || player === "replay") return "";
  if (phase === "over" && finished) {
    const medal = isDailyResult(finished.replay) && medalFor(setup, game.score);
    return html`${medal ? medalIcon(medal) : ""}<div class="card-buttons">
      ${game.status === "lost" && !setup.versus ? opener("rewind", "Rewind", () => controller.rewind()) : ""}
      ${watchButton(finished.replay)}${shareButton(finished.replay, "own")}
    </div>`;
  }
  if (phase !== "ready") return "";
  if (activity.kind === "versus") return seatButtons(activity.options);
  if (activity.kind === "race")
    return html`<div class="row wide">${watchButton(activity.replay)}</div>`;
  if (activity.kind !== "daily") return "";
  const scores = medalScores(setup);
  return html`<ul class="briefing">
    ${setup.rules.edges === "wrap" ? html`<li>${icon("borderless")}${MODES.borderless.hint}</li>` : ""}
    ${setup.rules.twists.map((name) => html`<li>${icon(name)}${TWISTS[name].hint}</li>`)}
    <li>${MEDALS.map((medal, rank) => html`${medalIcon(medal)}<b>${scores[rank]}</b>`)}</li>
  </ul>`;
}
