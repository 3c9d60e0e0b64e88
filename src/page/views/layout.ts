import { html, type TemplateResult } from "lit-html";
import { Playback } from "../../play/playback.js";
import { FRAGMENTS } from "../activity.js";
import { focusGameAfterPointer } from "../focus.js";
import type { Notice, Site } from "../site.js";
import { bar } from "./bar.js";
import { button, stepOfKey } from "./controls.js";
import { showOpenDialog, showScoresDialog } from "./dialogs.js";
import { lookOptions, ruleOptions } from "./options.js";

export interface Parts {
  readonly xray: HTMLElement;
  go(fragment: string): void;
}

export function layout(site: Site, { xray, go }: Parts): TemplateResult {
  const { lab, activity, cabinet } = site;
  const place = lab ? "lab" : FRAGMENTS[activity.kind];
  const tab = (label: string, fragment: string): TemplateResult =>
    html`<button type="button" aria-current=${place === fragment ? "page" : "false"} @click=${() => go(fragment)}>${label}</button>`;
  const notice = (each: Notice): TemplateResult =>
    html`<p class="notice"><span>${each.text}</span>${each.action ? button(each.action.label, each.action.run) : ""}${button("Dismiss", () => site.dismiss(each))}</p>`;
  const isSteering = cabinet.isSteered && cabinet.runner.state === "playing";
  const refocus = ({ target }: Event): void => {
    if ((target as Element).matches(".size")) site.element.focus({ preventScroll: true });
    else if ((target as Element).matches("select, [type=radio], [type=checkbox]"))
      focusGameAfterPointer();
  };
  const stepReplay = (event: KeyboardEvent): void => {
    const { runner } = cabinet;
    const step = stepOfKey(event, { ArrowLeft: -1, ArrowRight: 1 });
    if (!step || event.target !== site.element || !(runner instanceof Playback)) return;
    site.seek(runner.position + step);
    event.preventDefault();
  };

  return html`
    <header>
      <h1><img src="./icon.svg" alt="" width="28" height="28"><span>Snakeline</span></h1>
      <nav aria-label="Site">
        ${tab("Play", "")}${tab("Daily", "daily")}
        ${button("Scores", () => showScoresDialog(site))}${button("Open", () => showOpenDialog(site))}
        ${tab("Lab", "lab")}
      </nav>
    </header>
    <main>
      <div class="notices" role="status">${site.notices.map(notice)}</div>
      ${lab}
      <div class="play" ?hidden=${lab !== undefined} @keydown=${stepReplay}>
        ${site.element}
        <div class="side ${isSteering ? "steering" : ""}" @change=${refocus}>
          <section class="bar" aria-label="This game">${bar(site)}</section>
          ${xray}
          <section class="options" aria-label="Options">
            ${["free", "maze"].includes(site.activity.kind) ? ruleOptions(site) : ""}${lookOptions(site)}
            <p class="hint">Steer with the arrows, WASD, hjkl, swipes or a gamepad. Space pauses, R restarts, M mutes.</p>
          </section>
        </div>
      </div>
    </main>`;
}
