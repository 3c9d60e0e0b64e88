import { html, type TemplateResult } from "lit-html";
import type { Notice } from "../../play/storing-controller.js";
import { go, lab } from "../router.js";
import { controller, element, focusGameAfterPointer } from "../site.js";
import { bar, opener } from "./bar.js";
import { button, stepOfKey } from "./controls.js";
import { showOpenDialog, showScoresDialog } from "./dialogs.js";
import { lookOptions, ruleOptions } from "./options.js";

function notice(each: Notice): TemplateResult {
  const { text, action, offersUndo } = each;
  const saved = offersUndo && controller.others.undoable;
  const undo = saved ? opener("Undo", () => controller.reopen(saved)) : "";
  return html`<p class="notice"><span>${text}</span>${action ? button(action.label, action.run) : undo}${button("Dismiss", () => controller.dismiss(each))}</p>`;
}

/** A click on the choice that is already made changes nothing, and must not keep the arrows either. */
function refocus({ type, target }: Event): void {
  const controls = type === "click" ? "[type=radio], [type=checkbox]" : "select";
  if ((target as Element).matches(controls)) focusGameAfterPointer();
}

function stepReplay(event: KeyboardEvent): void {
  const { player, position } = controller.state;
  const step = stepOfKey(event, { ArrowLeft: -1, ArrowRight: 1 });
  if (!step || event.target !== element || player !== "replay") return;
  controller.seek(position + step);
  event.preventDefault();
}

export function layout(xray: HTMLElement): TemplateResult {
  const { state } = controller;
  const { activity, setup, today } = state;
  const isToday = activity.kind === "daily" && setup.day === today;
  const place = lab ? "lab" : isToday ? "daily" : activity.kind === "free" && "";
  const tab = (label: string, fragment: string): TemplateResult =>
    html`<button type="button" aria-current=${place === fragment ? "page" : "false"} @click=${() => go(fragment)}>${label}</button>`;
  const isSteering = state.player === "person" && state.phase === "playing";

  return html`
    <header>
      <h1><img src="./icon.svg" alt="" width="28" height="28"><span>Snakeline</span></h1>
      <nav aria-label="Site">
        ${tab("Play", "")}${tab("Daily", "daily")}
        ${button("Scores", showScoresDialog)}${button("Open", () => showOpenDialog())}
        ${tab("Lab", "lab")}
      </nav>
    </header>
    <main>
      <div class="notices" role="status">${state.notices.map(notice)}</div>
      ${lab}
      <div class="play" ?hidden=${lab !== undefined} @keydown=${stepReplay}>
        ${element}
        <div class="side ${isSteering ? "steering" : ""}" @change=${refocus} @click=${refocus}>
          <section class="bar" aria-label="This game">${bar(state)}</section>
          ${xray}
          <section class="options" aria-label="Options">
            ${"options" in activity ? ruleOptions(state) : ""}${lookOptions(state)}
            <p class="hint">Steer with the arrows, WASD, hjkl, swipes or a gamepad. Space pauses, R restarts, M mutes.</p>
          </section>
        </div>
      </div>
    </main>`;
}
