import type { Status } from "../engine/vocabulary.js";
import type { Controller } from "../play/controller.js";

/** The element's events, which bubble out of shadow roots too. */
export interface SnakeEventMap {
  "snake-start": CustomEvent<{ score: number }>;
  "snake-score": CustomEvent<{ score: number }>;
  "snake-end": CustomEvent<{ score: number; status: Status; moves: number }>;
}

/** @internal */
export function fireEvents(target: EventTarget, controller: Controller, event: string): void {
  if (event === "move" && !controller.steps.some(({ points }) => points)) return;
  const { score, status, moves } = controller.state.game;
  const fire = <Type extends keyof SnakeEventMap>(
    type: Type,
    detail: SnakeEventMap[Type]["detail"],
  ): boolean =>
    target.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  if (event === "start") fire("snake-start", { score });
  if (event === "move") fire("snake-score", { score });
  if (event === "end") fire("snake-end", { score, status, moves });
}
