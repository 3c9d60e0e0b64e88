import type { Round } from "./round.js";
import type { RunEvent } from "./runner.js";
import type { SaveSlot } from "./save-slot.js";
import type { Scores } from "./scores.js";

/** Under a second, so that a crash loses no more than that. */
const SAVE_EVERY_MS = 700;

/** Keeps a round safe: saved while it lasts, and offered as a best score when it is done. */
export class Keeper {
  private savedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly scores: Scores,
    private readonly slot: SaveSlot,
  ) {}

  /** Call with each of a round's events. True when it has just ended with a new best score. */
  note(round: Round, event: RunEvent, now: number): boolean {
    if (event === "end") return this.close(round);
    const isDue = now - this.savedAt + 1000 / round.speed > SAVE_EVERY_MS;
    if (event === "pause" || (event === "move" && isDue)) {
      this.save(round);
      this.savedAt = now;
    }
    return false;
  }

  /**
   * Saves a round that is under way, and says whether it is now stored. A bot's game is not worth
   * coming back to, and can grow by thousands of moves a second.
   */
  save(round: Round): boolean {
    const isUnderWay = round.game.moves > 0 && round.game.status === "playing";
    return (
      isUnderWay && round.state !== "over" && !round.hasPilot && this.slot.save(round.replay())
    );
  }

  /** For a round that has ended or is being given up: what it scored still counts. */
  close(round: Round): boolean {
    const isBest = !round.isAssisted && this.scores.offer(round.replay());
    this.slot.clear();
    return isBest;
  }
}
