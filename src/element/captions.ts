import { formatShare } from "../formats/phrases.js";
import type { State } from "../play/controller.js";
import { raceTarget } from "../play/outcome.js";
import { formatSplit, formatTime } from "../play/sprint.js";
import { describeSurroundings } from "../play/surroundings.js";
import { versusScreen } from "./browser.js";
import { TOUCH_QUERY } from "./themes.js";
import { TURNED_WORDS } from "./turned.js";

/** What the panel shows besides the controller's state. */
export interface ViewState {
  readonly countIn: number;
  /** Why nothing can be played. */
  readonly fault: string | undefined;
  /** A fault that a game can be played with. */
  readonly warning: string | undefined;
  readonly hasFocus: boolean;
  readonly hasJustEnded: boolean;
  readonly hasPad: boolean;
  readonly isTurned: boolean;
  /** `undefined` for a game without sound. */
  readonly isMuted: boolean | undefined;
}

type Texts<Name extends string> = Readonly<Partial<Record<Name, string | undefined>>>;

/** The message over the board. `action` labels its button. */
export type Card = Texts<"title" | "figure" | "text" | "standing" | "aim" | "action">;
type Hud = Texts<"score" | "goal" | "split" | "note">;

/** All the words round and over the board. */
export interface Captions {
  readonly hud: Hud;
  readonly card: Card | undefined;
  readonly isCardHigh: boolean;
  /** For the live region. */
  readonly spoken: string;
}

export function captionsFor(state: State, view: ViewState): Captions {
  const { game, phase } = state;
  const card = cardFor(state, view);
  if (state.versus && versusScreen) return versusScreen.captionsOf(state, view, card);
  // The card keeps away from what the player must see.
  const { x, y } = (phase === "ready" && game.foods[0]) || game.head;
  return {
    hud: hudFor(state),
    card,
    isCardHigh: view.isTurned ? x < game.width / 2 : y >= game.height / 2,
    spoken: speechFor(state, card, view.isTurned),
  };
}

function hudFor(state: State): Hud {
  const { setup, game, best, toBeat, ghostScore, pace, hasPassedBest } = state;
  const score = `${game.score}`;
  if (setup.sprint) {
    const target =
      pace?.toBeat &&
      `${toBeat === undefined ? "Best" : "Ghost"} ${formatTime(setup, pace.toBeat)}`;
    const split = pace?.behind === undefined ? undefined : formatSplit(setup, pace.behind);
    const note = [formatTime(setup, game.moves), !split && target].filter(Boolean).join("\n");
    return { score, goal: `/${setup.sprint}`, split, note };
  }
  const notes = [
    hasPassedBest ? "New best!" : best > 0 && `Best ${best}`,
    toBeat !== undefined && `Ghost ${ghostScore} of ${toBeat}`,
  ];
  return { score, note: notes.filter(Boolean).join("\n") };
}

function cardFor(state: State, { countIn, fault, warning, hasFocus }: ViewState): Card | undefined {
  const { phase, progress, outcome, setup, activity } = state;
  const isReplay = state.player === "replay";
  if (fault) return { title: "Cannot play", text: fault };
  if (progress)
    return { title: progress.label, text: formatShare(progress.share), action: "Cancel" };
  if (outcome) {
    const again = activity.kind === "practice" ? "Try again" : "Play again";
    return { ...outcome, text: outcome.ending, action: isReplay ? "Watch again" : again };
  }
  if (phase === "playing") return countIn > 0 ? { title: `${countIn}` } : undefined;
  if (isReplay)
    return phase === "ready" ? { text: warning, action: "Watch the replay" } : undefined;
  if (phase === "paused") return { title: "Paused", action: "Resume" };
  if (activity.kind === "race") {
    const text = "Same foods, with a ghost";
    return { title: `Beat ${raceTarget(state)}`, text, action: "Race" };
  }
  const isTouch = matchMedia(TOUCH_QUERY).matches;
  const text = hasFocus
    ? `${isTouch ? "Swipe" : "Press an arrow key"} to start`
    : `${isTouch ? "Tap" : "Click"} the board to play`;
  return {
    title: setup.sprint ? `Sprint to ${setup.sprint}` : warning && "Unknown theme",
    text: warning ? `${warning}. ${text}` : text,
  };
}

function speechFor(state: State, card: Card | undefined, isTurned: boolean): string {
  const { game, phase, player, setup, outcome, hasPassedBest } = state;
  const isSteered = player === "person" && phase !== "over";
  const score = `Score ${game.score}${hasPassedBest ? ", a new best" : ""}`;
  const parts = card
    ? [card.title, card.figure ? outcome?.text : card.text, card.standing, card.aim]
    : [isSteered ? score : phase];
  if (isSteered && setup.stepwise) {
    const around = describeSurroundings(game, isTurned ? TURNED_WORDS : undefined);
    if (card) parts.push(around);
    else return `${around} ${score}`;
  }
  return parts.filter(Boolean).join(". ").replace(/!\./g, "!");
}
