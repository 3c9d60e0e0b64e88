import type { Canvas, WindowSize } from "../screen/canvas.js";
import type { Style } from "../screen/style.js";

export interface Area extends WindowSize {
  readonly left: number;
  readonly top: number;
}

/** The top, the middle and the bottom of each box, in Unicode and in ASCII. */
const BOXES = {
  solid: [
    ["▄▄▄", "█ █", "▀▀▀"],
    ["###", "# #", "###"],
  ],
  open: [
    ["┌╌┐", "╎ ╎", "└╌┘"],
    ["...", ": :", "'''"],
  ],
  thin: [
    ["╭─╮", "│ │", "╰─╯"],
    ["+-+", "| |", "+-+"],
  ],
} as const;

/** Draws a border just outside an area. */
export function drawBox(canvas: Canvas, area: Area, kind: keyof typeof BOXES, style: Style): void {
  const { left, top, columns, rows } = area;
  const [above, beside, below] = BOXES[kind][canvas.look.isAscii ? 1 : 0];
  for (let row = -1; row <= rows; row++) {
    const glyphs = row < 0 ? above : row < rows ? beside : below;
    canvas.put(left - 1, top + row, glyphs.charAt(0), style);
    if (glyphs !== beside) canvas.fill(left, top + row, columns, glyphs.charAt(1), style);
    canvas.put(left + columns, top + row, glyphs.charAt(2), style);
  }
}
