import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";

export const valueIn = (event: Event): string => (event.target as HTMLInputElement).value;

export const button = (label: string, run: () => unknown): TemplateResult =>
  html`<button type="button" @click=${run}>${label}</button>`;

export const group = (legend: string, content: unknown): TemplateResult =>
  html`<fieldset><legend>${legend}</legend><div class="row">${content}</div></fieldset>`;

/** One choice among several, as a row of radio buttons. */
export function radios(
  name: string,
  options: (readonly [value: string, label: string])[],
  chosen: string | undefined,
  choose: (value: string) => void,
): TemplateResult[] {
  return options.map(
    ([value, label]) =>
      html`<label class="chip"><input type="radio" name=${name} .checked=${live(value === chosen)} @change=${() => choose(value)}><span>${label}</span></label>`,
  );
}

export function toggle(
  label: string,
  isOn: boolean | undefined,
  set: (isOn: boolean) => void,
  hint = "",
): TemplateResult {
  return html`<label class="chip" title=${hint}><input type="checkbox" .checked=${live(Boolean(isOn))} @change=${() => set(!isOn)}><span>${label}</span></label>`;
}

/** A slider over powers of two, for speeding up a bot or a replay. */
export function rateSlider(
  rate: number,
  most: number,
  set: (rate: number) => void,
): TemplateResult {
  return html`<label class="slider">Speed<input type="range" min="-2" max=${Math.log2(most)} aria-valuetext="${rate} times" .value=${live(String(Math.log2(rate)))} @input=${(event: Event) => set(2 ** Number(valueIn(event)))}><span aria-hidden="true">${rate}×</span></label>`;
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
