import { type Span, type TextLine, widthOf } from "../screen/canvas.js";
import { BOLD, DIM, ink } from "../screen/style.js";

// Text takes the terminal's own sixteen colours, which suit its background, light or dark.
export const GOOD = ink(2) | BOLD;
export const BAD = ink(1) | BOLD;
export const NOTABLE = ink(3) | BOLD;

export type Hint = readonly [key: string, effect: string];

/** Items side by side, as many of the first as fit. */
export function inRow(items: readonly TextLine[], columns: number): TextLine {
  const line: Span[] = [];
  for (const item of items) {
    const spans: TextLine = line.length === 0 ? item : [["  "], ...item];
    if (line.length === 0 || widthOf(line) + widthOf(spans) <= columns) line.push(...spans);
  }
  return line;
}

export const hintLine = (hints: readonly Hint[], columns: number): TextLine =>
  inRow(
    hints.map(([key, effect]) => [
      [key, BOLD],
      [` ${effect}`, DIM],
    ]),
    columns,
  );

/** Breaks text at spaces, and within a word only if that is longer than a line. */
export function wrap([text, style]: Span, columns: number): TextLine[] {
  const most = Math.max(1, columns);
  const lines = text.match(new RegExp(`\\S.{0,${most - 1}}(?= |$)|\\S{${most}}`, "gu")) ?? [""];
  return lines.map((line) => [[line.trimEnd(), style]]);
}
