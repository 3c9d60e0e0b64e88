import { MAX_SPEED } from "../../formats/replay.js";
import type { Runner } from "../../play/runner.js";
import type { Hint } from "../draw/text.js";
import { directionOfKey } from "../screen/keyboard.js";

const LEAST_RATE = 1 / 8;

export const PACE_HINT: Hint = ["+/-", "speed"];

/** Doubles or halves the speed of a game that is being watched, if the key asks for that. */
export function changePace(runner: Runner, key: string, now: number): void {
  const direction = directionOfKey(key);
  if (key === "+" || key === "=" || direction === "U") {
    if (runner.speed * 2 <= MAX_SPEED) runner.rate *= 2;
    runner.dueAt = Math.min(runner.dueAt, now + 1000 / runner.speed);
  } else if (key === "-" || direction === "D") runner.rate = Math.max(LEAST_RATE, runner.rate / 2);
}

export const describePace = ({ rate }: Runner): string =>
  rate < 1 ? `x1/${1 / rate}` : `x${rate}`;
