import { html, type TemplateResult } from "lit-html";
import type { Choice } from "../../play/menu.js";
import type { Options } from "../../play/setup.js";
import { VERSUS_MENU } from "../../play/versus-menu.js";
import { attempt, controller, element } from "../site.js";

/** Who plays, and by what rules: a button for each row of the menu, which steps through it. */
export function seatButtons(options: Options): TemplateResult {
  const buttons = Object.values(VERSUS_MENU).map(({ label, choices: choicesFor }) => {
    const choices = choicesFor(options, []);
    const index = choices.findIndex(({ isChosen }) => isChosen);
    if (index < 0) return "";
    const next = choices[(index + 1) % choices.length] as Choice;
    const step = ({ detail }: MouseEvent): unknown => {
      // After a pointer's click, Space is meant for the match.
      if (detail > 0) element.takeFocus();
      return attempt(() => controller.choose(next.changes));
    };
    return html`<button type="button" title="Change to ${next.label}" @click=${step}><small>${label}</small> <b>${choices[index]?.label}</b></button>`;
  });
  return html`<div class="seat-buttons">${buttons}</div>`;
}
