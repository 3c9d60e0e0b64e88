import { html, type TemplateResult } from "lit-html";
import type { Notice, Site } from "../site.js";
import { bar } from "./bar.js";
import { button } from "./controls.js";
import { showOpenDialog, showScoresDialog } from "./dialogs.js";
import { lookOptions, ruleOptions } from "./options.js";

export interface Parts {
  /** Shown in place of the game when it is open. */
  readonly lab: HTMLElement | undefined;
  readonly xray: HTMLElement;
  go(fragment: string): void;
}

export function layout(site: Site, { lab, xray, go }: Parts): TemplateResult {
  const place = lab ? "lab" : { free: "", daily: "daily" }[site.activity.kind as string];
  const tab = (label: string, fragment: string): TemplateResult =>
    html`<button type="button" aria-current=${place === fragment ? "page" : "false"} @click=${() => go(fragment)}>${label}</button>`;
  const notice = (each: Notice): TemplateResult =>
    html`<p class="notice"><span>${each.text}</span>${each.action ? button(each.action.label, each.action.run) : ""}${button("Dismiss", () => site.dismiss(each))}</p>`;
  // After a click on an option the keys should steer; someone on the keyboard keeps their place.
  const refocus = (event: PointerEvent): void => {
    const isChip = (event.target as Element).matches("input:is([type=radio],[type=checkbox])");
    if (isChip && event.pointerType) site.element.focus({ preventScroll: true });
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
    <main @click=${refocus}>
      <div class="notices" role="status">${site.notices.map(notice)}</div>
      ${lab}
      <div class="play" ?hidden=${lab !== undefined}>
        ${site.element}
        <div class="side">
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
