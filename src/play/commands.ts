import type { Direction } from "../engine/vocabulary.js";
import type { Controller } from "./controller.js";
import type { Device } from "./live-clock.js";

/** What a person can ask of a game by any device. "confirm" does whatever comes next. */
export type Command = Direction | "confirm" | "pause" | "restart";

export const isTurn = (command: string | undefined): command is Direction => command?.length === 1;

/** What a command would do just now, or `undefined` if it has no use. */
export function actionFor(
  controller: Controller,
  command: Command,
  device?: Device,
): (() => void) | undefined {
  const { phase, player, progress, position, setup, game } = controller.state;
  if (progress) return isTurn(command) ? undefined : () => controller.jobs.cancel();
  if (isTurn(command)) {
    if (player === "person") {
      return () => {
        // Where only keys move the snake, a pause has nothing to protect.
        if (setup.stepwise && phase === "paused") controller.play();
        controller.steer(command, device);
      };
    }
    const isStep = player === "replay" && (command === "L" || command === "R");
    return isStep ? () => controller.seek(position + (command === "R" ? 1 : -1)) : undefined;
  }
  // R lies beside one person's keys, and would end the match for all.
  if (command === "restart" && setup.versus && phase === "playing" && player === "person")
    return () => {};
  // A late key must not wipe the result. Whoever has spoilt a sprint wants only to start again.
  const isRetry = command === "restart" && setup.sprint && game.status === "lost";
  if (controller.hasJustEnded && !isRetry) return () => {};
  if (command === "restart" || (command === "confirm" && phase === "over")) {
    return () => {
      controller.restart();
      if (player === "replay") controller.play();
    };
  }
  // In a match a gamepad's A joins, and pressing it again must not pause.
  if (
    command === "confirm" &&
    device &&
    (phase === "ready" || (setup.versus && phase === "playing" && player === "person"))
  )
    return () => controller.join(device);
  if (phase === "playing") return () => controller.pause();
  return command === "confirm" || phase === "paused" ? () => controller.play() : undefined;
}
