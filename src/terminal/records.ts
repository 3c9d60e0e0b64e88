import { uptime } from "node:os";
import { describeEnding } from "../formats/phrases.js";
import type { Replay } from "../formats/replay.js";
import { freshSeed } from "../play/choices.js";
import { describeRules } from "../play/describe.js";
import { Keeper } from "../play/keeper.js";
import type { Round } from "../play/round.js";
import type { RunEvent } from "../play/runner.js";
import { SaveSlot } from "../play/save-slot.js";
import { Scores } from "../play/scores.js";
import { shareDaily, shareReplay } from "../play/share.js";
import { openShelf } from "./folder-shelf.js";

/** What one sitting keeps: scores and the saved game on disk, and results to print at its end. */
export class Records {
  /** Trouble with the files, which the player has yet to play past. */
  notices: string[] = [];
  readonly allNotices: string[] = [];
  readonly shelf = openShelf((notice) => {
    this.notices.push(notice);
    this.allNotices.push(notice);
  });
  readonly scores = new Scores(this.shelf);
  private readonly slot = new SaveSlot(this.shelf, `${freshSeed(Math.random)}-${process.pid}`);
  private readonly keeper = new Keeper(this.scores, this.slot);
  private last: Round | undefined;
  private best: Round | undefined;

  /** Call with each of a round's events. True when it has just ended with a new best score. */
  note(round: Round, event: RunEvent): boolean {
    if (event === "start" || event === "resume") this.notices = [];
    if (event === "end") {
      this.last = round;
      if (!round.isAssisted && round.game.score > (this.best?.game.score ?? 0)) this.best = round;
    }
    return this.keeper.note(round, event, performance.now());
  }

  /** The newest saved game that `fits`, and that no other terminal is playing. */
  claimSave(fits: (replay: Replay) => boolean): Replay | undefined {
    const saved = this.slot.latest((replay, id, time) => !isBeingPlayed(id, time) && fits(replay));
    saved?.claim();
    return saved?.replay;
  }

  /** For a round that is left for another: what it scored still counts. */
  giveUp(round: Round): void {
    if (round.state !== "over") this.keeper.close(round);
  }

  /** Saves a round that is under way. True if that is now on disk. */
  putAway(round: Round): boolean {
    return this.keeper.save(round);
  }

  /** The sitting's best game and its last, each with its code on a line of its own. */
  results(): string[] {
    const rounds = new Set([this.best, this.last]);
    return [...rounds].flatMap((round) => (round ? this.describe(round) : []));
  }

  private describe(round: Round): string {
    const site = process.env.SNAKELINE_SITE;
    const replay = round.replay();
    const { game } = round;
    if (replay.day && !replay.assisted) {
      return shareDaily(replay, game.score, this.scores.streak(), site);
    }
    const result = `${describeRules(replay).join(", ")}. ${describeEnding(game)}.`;
    return `Score ${game.score}: ${result} Replay:\n${shareReplay(replay, site)}`;
  }
}

/** A slot's name ends in its process's number, which means nothing after the computer restarts. */
function isBeingPlayed(id: string, savedAt: number): boolean {
  const pid = Number(id.split("-")[1]);
  if (!(pid > 0) || pid === process.pid || savedAt < Date.now() - uptime() * 1000) return false;
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
