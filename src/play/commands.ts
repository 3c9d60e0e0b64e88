import type { Direction } from "../engine/vocabulary.js";
import type { Controller } from "./controller.js";

/** What a person can ask of a game by any device. "confirm" does whatever comes next. */
export type Command = Direction | "confirm" | "pause" | "restart";

type Keys = Readonly<Record<string, Direction | undefined>>;

export const WASD_KEYS: Keys = { w: "U", a: "L", s: "D", d: "R" };
export const VI_KEYS: Keys = { k: "U", h: "L", j: "D", l: "R" };

/** Steering keys pressed this soon after a crash were meant for the snake. */
const LATE_KEY_MS = 1000;

/** What a command would do just now, or `undefined` if it has no use. */
export function actionFor(
  controller: Controller,
  command: Command,
  now: number,
): (() => void) | undefined {
  const { phase, player, progress, finished } = controller.state;
  const isTurn = command !== "confirm" && command !== "pause" && command !== "restart";
  if (progress) return isTurn ? undefined : () => controller.jobs.cancel();
  if (isTurn) {
    const isLate = phase === "over" && now - (finished?.at ?? 0) < LATE_KEY_MS;
    const isHeard = player === "person" && (phase === "ready" || phase === "playing" || isLate);
    return isHeard ? () => controller.steer(command) : undefined;
  }
  if (command === "restart" || (command === "confirm" && phase === "over")) {
    return () => {
      controller.restart();
      if (player === "replay") controller.play();
    };
  }
  if (phase === "playing") return () => controller.pause();
  return command === "confirm" || phase === "paused" ? () => controller.play() : undefined;
}
