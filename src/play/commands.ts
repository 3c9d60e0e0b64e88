import type { Direction } from "../engine/vocabulary.js";
import type { Controller } from "./controller.js";

/** What a person can ask of a game by any device. "confirm" does whatever comes next. */
export type Command = Direction | "confirm" | "pause" | "restart";

export const isTurn = (command: string | undefined): command is Direction => command?.length === 1;

/** What a command would do just now, or `undefined` if it has no use. */
export function actionFor(controller: Controller, command: Command): (() => void) | undefined {
  const { phase, player, progress, position } = controller.state;
  if (progress) return isTurn(command) ? undefined : () => controller.jobs.cancel();
  if (isTurn(command)) {
    if (player === "person") return () => controller.steer(command);
    const isStep = player === "replay" && (command === "L" || command === "R");
    return isStep ? () => controller.seek(position + (command === "R" ? 1 : -1)) : undefined;
  }
  // It was meant to pause, and must not wipe the result.
  if (command === "confirm" && controller.hasJustEnded) return () => {};
  if (command === "restart" || (command === "confirm" && phase === "over")) {
    return () => {
      controller.restart();
      if (player === "replay") controller.play();
    };
  }
  if (phase === "playing") return () => controller.pause();
  return command === "confirm" || phase === "paused" ? () => controller.play() : undefined;
}
