import { html, svg, type TemplateResult } from "lit-html";
import { APPLE } from "../../element/draw/food.js";
import type { Activity } from "../../play/activity.js";
import { type Entry, entriesOf } from "../../play/entries.js";
import type { StoringState } from "../../play/storing-controller.js";
import { go } from "../router.js";
import { controller } from "../site.js";
import { medalIcon } from "./icons.js";

/** A snake along a path whose end, at (x, y), faces right. */
const snake = (path: string, x: number, y: number): TemplateResult =>
  svg`<path class="line" stroke-width="6" d=${path} /><circle cx=${x} cy=${y} r="4.6" />
    <path class="line cut" stroke-width="2.2" d="M${x + 1} ${y - 2}h0m0 4h0" />`;

/** In a box of 64 by 44. */
const PICTURES: Partial<Record<Activity["kind"], (today: string) => TemplateResult>> = {
  free: () =>
    svg`${snake("M8 33h11q5 0 5-5V18q0-5 5-5h7", 37, 13)}
      <path transform="translate(41 19) scale(.72)" d="${APPLE.flesh}${APPLE.leaf}" />`,
  sprint: () =>
    svg`<path class="line" stroke-width="2" d="M6 12h13M4 34h9m5 0h8" />${snake("M9 24q5-5 10 0t10-1h6", 36, 23)}
      <path d="M48 2h5v5h5v5h-5v5h5v5h-5v5h5v5h-5v5h5v5h-5v-5h-5v-5h5v-5h-5v-5h5v-5h-5v-5h5V7h-5z" />`,
  versus: () =>
    svg`${snake("M7 13h14q5 0 9-1t9 1", 41, 13)}<g transform="rotate(180 32 22)">${snake("M7 13h14q5 0 9-1t9 1", 41, 13)}<path class="line cut" stroke-width="1.6" d="M8 13h13q5 0 9-1h4" /></g>`,
  daily: (today) =>
    svg`<rect x="16" y="8" width="32" height="30" rx="6" /><path class="line" stroke-width="3" d="M24 5v4m16-4v4" />
      <path class="line cut" stroke-width="1.5" d="M16 15h32" /><text x="32" y="33">${Number(today.slice(8))}</text>`,
};

/** Finding them reads the records, which a replay's redraw on every move must not. */
let entries: Entry[] | undefined;

controller.listen((event) => {
  if (event !== "move" && event !== "seek") entries = undefined;
});

export function tiles({ activity: shown, today }: StoringState): TemplateResult[] {
  entries ??= entriesOf(controller);
  return entries.map(({ activity, label, hint, best, medal }) => {
    const { kind } = activity;
    return html`<button type="button" class="tile ${kind}" aria-current=${kind === shown.kind ? "page" : "false"} @click=${() => go(activity)}>
      <svg viewBox="0 0 64 44" aria-hidden="true">${PICTURES[kind]?.(today)}</svg>
      <span><b>${label}</b> <small>${hint}${best ? html`<br>Best ${best}` : ""}</small></span>
      ${medal ? medalIcon(medal) : ""}
    </button>`;
  });
}
