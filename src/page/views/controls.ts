import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { type IconName, icon } from "./icons.js";

export const valueIn = (event: Event): string => (event.target as HTMLInputElement).value;

export const button = (label: string, run: () => unknown): TemplateResult =>
  html`<button type="button" @click=${run}>${label}</button>`;

/** `name` says more than the label has room for, and begins with it. */
export const iconButton = (
  picture: IconName,
  label: string,
  run: () => unknown,
  name?: string,
): TemplateResult =>
  html`<button type="button" aria-label=${name ?? nothing} title=${name ?? nothing} @click=${run}>${icon(picture)}<span>${label}</span></button>`;

export const group = (legend: string, content: unknown): TemplateResult =>
  html`<fieldset><legend>${legend}</legend><div class="row">${content}</div></fieldset>`;

/** A switch or, with the name of a set, one choice among several. */
export function chip(
  { label, hint = "", isChosen = false }: { label: string; hint?: string; isChosen?: boolean },
  pick: () => unknown,
  set = "",
): TemplateResult {
  return html`<label class="chip" title=${hint}><input type=${set ? "radio" : "checkbox"} name=${set} .checked=${live(isChosen)} @change=${pick}><span>${label}</span></label>`;
}

/** A picture, a name and a line that explains it. */
export const explained = (picture: unknown, label: string, hint: string): TemplateResult =>
  html`${picture}<span><b>${label}</b> <small>${hint}</small></span>`;

/** A `chip` with a picture, and with its hint in view. */
export function card(
  picture: unknown,
  { label, hint = "", isChosen = false }: { label: string; hint?: string; isChosen?: boolean },
  pick: () => unknown,
  set = "",
): TemplateResult {
  return html`<label class="chip choice"><input type=${set ? "radio" : "checkbox"} name=${set} aria-label=${label} aria-description=${hint} .checked=${live(isChosen)} @change=${pick}><span>${explained(picture, label, hint)}</span></label>`;
}

/** The moves that a key steps by: comma and full stop anywhere, and a view's `own` keys. */
export function stepOfKey(
  event: KeyboardEvent,
  own: Readonly<Record<string, number>>,
): number | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  return { ",": -1, ".": 1 }[event.key] ?? own[event.key];
}

/** A slider over the moves of a game, with a step each way. */
export function scrubber(
  position: number,
  length: number,
  seek: (position: number) => void,
): TemplateResult {
  return html`<div class="row scrubber">
    <button type="button" aria-label="Step back" @click=${() => seek(position - 1)}>‹</button>
    <input type="range" aria-label="Move" min="0" max=${length} .value=${live(String(position))} @input=${(event: Event) => seek(Number(valueIn(event)))}>
    <button type="button" aria-label="Step forward" @click=${() => seek(position + 1)}>›</button>
    <span class="count">${position} / ${length}</span>
  </div>`;
}
