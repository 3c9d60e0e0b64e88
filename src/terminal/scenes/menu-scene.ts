import { SnakelineError } from "../../engine/error.js";
import { dayAt } from "../../formats/day.js";
import { drawBox } from "../draw/box.js";
import { BAD, GOOD, hintLine, QUIT } from "../draw/text.js";
import type { Order } from "../order.js";
import type { Canvas, Span } from "../screen/canvas.js";
import { directionOfKey } from "../screen/keyboard.js";
import { BOLD, DIM, INVERSE, PLAIN } from "../screen/style.js";
import type { Scene } from "../stage.js";
import { type MenuRow, menuRows } from "./menu-rows.js";

const LABEL_COLUMNS = 10;
const VALUE_COLUMNS = 10;
const COLUMNS = LABEL_COLUMNS + VALUE_COLUMNS + 8;
const MOST_ROWS = menuRows({}, "").length;
/** The title, the box, the help, the best score and the hint. */
const OTHER_ROWS = 6;

export interface MenuHost {
  /** What the order comes to, and its best score. Throws if there can be no such game. */
  describe(order: Order): string;
  play(order: Order): void;
  back(): void;
}

export class MenuScene implements Scene {
  private readonly today = dayAt(Date.now());
  private selected = 0;

  constructor(
    private order: Order,
    private readonly host: MenuHost,
    private readonly first: Order = order,
  ) {}

  press(key: string): void {
    const rows = menuRows(this.order, this.today, this.first);
    const direction = key === "space" ? "R" : directionOfKey(key);
    const by = direction === "U" || direction === "L" ? -1 : 1;
    if (key === "escape" || key === "m") this.host.back();
    else if (key === "enter" && this.verdict().isPlayable) this.host.play(this.order);
    else if (direction === "U" || direction === "D") {
      this.selected = (this.selected + by + rows.length) % rows.length;
    } else if (direction) this.order = (rows[this.selected] as MenuRow).step(by);
  }

  draw(canvas: Canvas): void {
    const all = menuRows(this.order, this.today, this.first);
    const room = Math.max(1, Math.min(MOST_ROWS, canvas.rows - OTHER_ROWS));
    const first = Math.max(0, this.selected - room + 1);
    const shown = all.slice(first, first + room);
    const left = Math.max(1, (canvas.columns - COLUMNS) >> 1);
    const top = Math.max(0, (canvas.rows - room - OTHER_ROWS) >> 1) + 2;
    const below = top + shown.length + 1;

    canvas.centre(top - 2, [["S N A K E L I N E", GOOD]]);
    drawBox(canvas, { left, top, columns: COLUMNS, rows: shown.length }, "thin", DIM);
    for (const [index, row] of shown.entries()) {
      canvas.write(left + 1, top + index, [rowSpan(row, first + index === this.selected)]);
    }
    canvas.centre(below, [[(all[this.selected] as MenuRow).help]]);
    canvas.centre(below + 1, [this.verdict().span]);
    const hints = [["Enter", "play"], ["Arrows", "choose"], ["M", "back"], QUIT] as const;
    canvas.centre(below + 2, hintLine(hints, canvas.columns));
  }

  private verdict(): { isPlayable: boolean; span: Span } {
    try {
      return { isPlayable: true, span: [this.host.describe(this.order), DIM] };
    } catch (error) {
      if (!(error instanceof SnakelineError)) throw error;
      return { isPlayable: false, span: [error.message, BAD] };
    }
  }
}

function rowSpan({ label, value }: MenuRow, isSelected: boolean): Span {
  const [before, after] = isSelected ? "<>" : "  ";
  const text = ` ${label.padEnd(LABEL_COLUMNS)}${before} ${value.padEnd(VALUE_COLUMNS)} ${after} `;
  return [text, isSelected ? INVERSE | BOLD : value === "On" ? GOOD : PLAIN];
}
