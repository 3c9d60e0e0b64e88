import type { Direction } from "../../engine/vocabulary.js";
import { listen } from "../browser.js";

const SWIPE_PIXELS = 18;
/** One axis must lead by this much, so that a diagonal does not zigzag. */
const CLEAR_LEAD = 1.3;

export function mainDirection(across: number, down: number): Direction {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "R" : "L";
  return down > 0 ? "D" : "U";
}

/** Each bend in a stroke is a turn: the finger need not lift. Each finger has its own. */
export function bindSwipes(
  area: EventTarget,
  signal: AbortSignal,
  isForGame: (start: PointerEvent) => boolean,
  steer: (turn: Direction, start: PointerEvent) => void,
): void {
  const strokes = new Map<
    number,
    { start: PointerEvent; anchor: PointerEvent; last?: Direction }
  >();
  listen(area, "pointerdown", signal, (start: PointerEvent) => {
    // The first finger down is the only one.
    if (start.isPrimary) strokes.clear();
    if (isForGame(start)) strokes.set(start.pointerId, { start, anchor: start });
  });
  listen(area, "pointermove", signal, (event: PointerEvent) => {
    const stroke = strokes.get(event.pointerId);
    if (stroke === undefined || event.buttons === 0) return;
    const { start, anchor, last } = stroke;
    const [across, down] = [event.clientX - anchor.clientX, event.clientY - anchor.clientY];
    const [short = 0, long = 0] = [Math.abs(across), Math.abs(down)].sort((a, b) => a - b);
    if (long < SWIPE_PIXELS || long < short * CLEAR_LEAD) return;
    const direction = mainDirection(across, down);
    if (direction !== last) steer(direction, start);
    strokes.set(event.pointerId, { start, anchor: event, last: direction });
  });
}
