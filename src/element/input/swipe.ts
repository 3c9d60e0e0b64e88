import type { Direction } from "../../engine/vocabulary.js";
import { listen } from "../browser.js";

const SWIPE_PIXELS = 18;
/** One axis must lead by this much, so that a diagonal does not zigzag. */
const CLEAR_LEAD = 1.3;

export function mainDirection(across: number, down: number): Direction {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "R" : "L";
  return down > 0 ? "D" : "U";
}

/** Each bend in a stroke is a turn: the finger need not lift. */
export function bindSwipes(
  area: EventTarget,
  signal: AbortSignal,
  isForGame: (start: PointerEvent) => boolean,
  steer: (turn: Direction) => void,
): void {
  let anchor: PointerEvent | undefined;
  let last: Direction | undefined;
  listen(area, "pointerdown", signal, (event: PointerEvent) => {
    anchor = isForGame(event) ? event : undefined;
    last = undefined;
  });
  listen(area, "pointermove", signal, (event: PointerEvent) => {
    if (event.pointerId !== anchor?.pointerId || event.buttons === 0) return;
    const [across, down] = [event.clientX - anchor.clientX, event.clientY - anchor.clientY];
    const [short = 0, long = 0] = [Math.abs(across), Math.abs(down)].sort((a, b) => a - b);
    if (long < SWIPE_PIXELS || long < short * CLEAR_LEAD) return;
    const direction = mainDirection(across, down);
    if (direction !== last) steer(direction);
    anchor = event;
    last = direction;
  });
}
