import { type Canvas, type Span, widthOf } from "../screen/canvas.js";
import { PLAIN } from "../screen/style.js";
import { type Area, drawBox } from "./box.js";
import { wrap } from "./text.js";

const WIDEST_TEXT = 56;
const PADDING = 2;

/** A message over the board, away from `headRow` so that it hides little, or else in the centre. */
export function drawPanel(
  canvas: Canvas,
  board: Area,
  headRow: number | undefined,
  paragraphs: readonly Span[],
): void {
  const room = Math.min(WIDEST_TEXT, canvas.columns - 2 * PADDING - 2);
  const lines = paragraphs.flatMap((paragraph) => wrap(paragraph, room));
  const widest = Math.max(...lines.map(widthOf));
  // Whole cells are covered, never half of one.
  const columns = widest + 2 * PADDING + ((widest + board.columns) & 1);
  const rows = lines.length;
  const wish = board.top + rowWithin(board.rows, rows, headRow);
  const top = Math.max(1, Math.min(wish, canvas.rows - rows - 1));
  const left = board.left + (board.columns - columns) / 2;

  drawBox(canvas, { left, top, columns, rows }, "thin", paragraphs[0]?.[1] ?? PLAIN);
  for (const [index, line] of lines.entries()) {
    canvas.fill(left, top + index, columns, " ", PLAIN);
    canvas.write(left + ((columns - widthOf(line)) >> 1), top + index, line);
  }
}

function rowWithin(boardRows: number, rows: number, headRow: number | undefined): number {
  if (headRow === undefined) return (boardRows - rows) >> 1;
  const isHeadHigh = headRow < boardRows >> 1;
  const clearRows = isHeadHigh ? boardRows - headRow - 1 : headRow;
  const inset = Math.max(0, (clearRows - rows - 2) >> 1) + 1;
  return isHeadHigh ? boardRows - rows - inset : inset;
}

/** A message with the window to itself. */
export function drawNotice(canvas: Canvas, paragraphs: readonly Span[]): void {
  const lines = paragraphs.flatMap((paragraph) => wrap(paragraph, canvas.columns));
  const top = Math.max(0, (canvas.rows - lines.length) >> 1);
  for (const [index, line] of lines.entries()) canvas.centre(top + index, line);
}
