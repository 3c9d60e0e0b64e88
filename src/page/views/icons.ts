import { html, svg, type TemplateResult } from "lit-html";
import type { TwistName } from "../../engine/vocabulary.js";
import type { Medal } from "../../play/daily.js";
import type { ModeName } from "../../play/setup.js";

const ring = (x: number, y: number, radius: number): string =>
  `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;

const RULE_ICONS: Readonly<Record<ModeName | TwistName, string>> = {
  classic: "M3 3h18v18H3zM7 16h5V9h4",
  borderless: "M3 7V3h4m3 0h4m3 0h4v4m0 10v4h-4m-3 0h-4m-3 0H3v-4M1 12h7m8 0h7m-3-3 3 3-3 3",
  applet: "M2 20h7v-7H5V5h9v11h7V7m-2 2 2-3 2 3",
  reverse: "M4 8h16m-4-4 4 4-4 4M20 16H4m4-4-4 4 4 4",
  walls: "M3 5h18v14H3zm0 7h18M9 5v7m6 0v7",
  portal: `${ring(6.5, 17, 4)}${ring(17.5, 7, 4)}M11.5 12.5l1-1`,
  poison: "M12 3 2 21h20zm-2 10 4 4m0-4-4 4",
  bonus: "m12 2.5 3 6.3 6.7.9-5 4.7 1.3 6.8-6-3.4-6 3.4 1.3-6.8-5-4.7L9 8.8z",
  zen: "M12 20C7 16 8 9 12 4c4 5 5 12 0 16zm0 0c-6 1-10-3-10-8q4 0 6 2m4 6c6 1 10-3 10-8q-4 0-6 2",
};

/** Outlines in a square of 24. */
const ICONS = {
  ...RULE_ICONS,
  accelerate: "m4 6 6 6-6 6m9-12 6 6-6 6",
  options: `M3 7h10m6 0h2M3 17h2m6 0h10${ring(16, 7, 3)}${ring(8, 17, 3)}`,
  scores: "M7 4h10v6a5 5 0 0 1-10 0zm0 2H3q0 6 4 6m10-6h4q0 6-4 6m-5 3v5m-4 0h8",
  more: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm13 0v6m-3-3h6",
  ghost: "M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zm4.5-11v1m5-1v1",
  rewind: "M11 6v12l-8-6zm10 0v12l-8-6z",
  watch: `M2 12q4-7 10-7t10 7q-4 7-10 7T2 12z${ring(12, 12, 2.5)}`,
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  back: "M20 12H4m6-6-6 6 6 6",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  play: "M7 4v16l13-8z",
  dice: "M4 4h16v16H4zm4.5 4.5h.01M12 12h.01m3.5 3.5h.01m0-7h.01m-7 7h.01",
  calendar: "M4 5h16v16H4zm0 5h16M8 3v4m8-4v4",
  close: "m6 6 12 12M18 6 6 18",
  pencil: "m4 20 1-5L16 4l4 4L9 19zm10-14 4 4",
  paste: "M8 5H5v16h14V5h-3M8 3h8v4H8zm1 9h6m-6 4h4",
  bot: "M5 8h14v12H5zm7 0V4m-3 9v1m6-1v1M2 13v3m20-3v3",
  lines: `M3 19h6m3-3V8m3-3h6${ring(12, 19, 1)}${ring(12, 5, 1)}`,
  code: "m8 7-5 5 5 5m8-10 5 5-5 5M13.5 5l-3 14",
  pad: "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z",
  buzz: "M8 3h8v18H8zM4 8v8m16-8v8",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
};

export type IconName = keyof typeof ICONS;

export const icon = (name: IconName): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

/** A medal has a pip for each rank, so that it needs no colour. */
const MEDAL_LOOKS: Readonly<Record<Medal, { colour: string; pips: string }>> = {
  Bronze: { colour: "#dc9358", pips: "M12 12v6" },
  Silver: { colour: "#cfd8e0", pips: "M10 12v6m4-6v6" },
  Gold: { colour: "#ffcb2e", pips: "M8.5 13v4m3.5-5v6m3.5-5v4" },
};

export function medalIcon(medal: Medal): TemplateResult {
  const { colour, pips } = MEDAL_LOOKS[medal];
  const shapes = svg`<path d="M5 1h14l-4 8H9z" fill="#e0402f" /><circle cx="12" cy="15" r="8" fill=${colour} /><path d=${pips} />`;
  return html`<svg class="medal" viewBox="0 0 24 24" role="img" aria-label="${medal} medal">${shapes}</svg>`;
}
