import { describeEnding } from "../formats/phrases.js";
import { Round } from "../play/round.js";
import type { Runner } from "../play/runner.js";

/** The message over the board. Screen readers hear its title and text. */
export interface Card {
  readonly title?: string;
  readonly text?: string;
  /** The label of a button that does what Space does. */
  readonly action?: string;
}

export function cardFor(
  runner: Runner,
  now: number,
  isBest: boolean,
  hasFocus: boolean,
): Card | undefined {
  const { state, game } = runner;
  const isRound = runner instanceof Round;
  if (state === "playing") {
    const beat = isRound ? runner.countIn(now) : 0;
    return beat > 0 ? { title: String(beat) } : undefined;
  }
  if (state === "over") {
    const title = game.status === "won" ? "You win!" : isBest ? "New best!" : "Game over";
    const text = `${describeEnding(game)}. Score ${game.score}`;
    return isRound ? { title, text, action: "Play again" } : { text, action: "Watch again" };
  }
  if (!isRound) return state === "ready" ? { action: "Watch the replay" } : undefined;
  if (state === "paused") return { title: "Paused", action: "Resume" };
  const isTouch = matchMedia("(pointer: coarse)").matches;
  if (!hasFocus) return { text: `${isTouch ? "Tap" : "Click"} the board to play` };
  return { text: `${isTouch ? "Swipe" : "Press an arrow key"} to start` };
}
