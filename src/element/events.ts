import type { Status } from "../engine/vocabulary.js";
import type { Controller, ControllerEvent } from "../play/controller.js";
import { versusScreen } from "./browser.js";

/** Of a match. Seats count from 0, and a draw has no winner. */
interface Wins {
  winner: number | undefined;
  /** The rounds that each seat has won. */
  wins: number[];
}

/** The element's events, which bubble out of shadow roots too. */
export interface SnakeEventMap {
  "snake-start": CustomEvent<{ score: number }>;
  "snake-score": CustomEvent<{ score: number }>;
  "snake-round": CustomEvent<{ round: number } & Wins>;
  "snake-end": CustomEvent<{ score: number; status: Status; moves: number } & Partial<Wins>>;
}

/** @internal */
export type Fire = <Type extends keyof SnakeEventMap>(
  type: Type,
  detail: SnakeEventMap[Type]["detail"],
) => void;

/** @internal */
export function fireEvents(
  target: EventTarget,
  controller: Controller,
  event: ControllerEvent,
): void {
  if (event === "move" && controller.steps.every(({ result }) => result === "moved")) return;
  const { state, steps } = controller;
  const { score, status, moves } = state.game;
  const fire: Fire = (type, detail) =>
    target.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  if (state.versus) versusScreen?.fireMatchEvents(fire, state, event);
  else if (event === "start") fire("snake-start", { score });
  else if (event === "move" && steps[0]?.points) fire("snake-score", { score });
  else if (event === "end") fire("snake-end", { score, status, moves });
}
