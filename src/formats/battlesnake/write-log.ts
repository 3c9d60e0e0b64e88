import type { MatchView } from "../../engine/match/match.js";
import type { RequestWriter } from "./write-request.js";

/** A match as the official command line would log it: the game, a request a turn, the result. */
export class LogWriter {
  private readonly lines: string[];

  constructor(
    private readonly match: MatchView,
    private readonly requests: RequestWriter,
  ) {
    this.lines = [requests.game];
  }

  /** `you` may be anyone. A snake that has just lost is chosen, since nothing else holds its move. */
  addTurn(): void {
    const { snakes, turn } = this.match;
    const loser = snakes.findIndex(({ loss }) => loss?.turn === turn);
    const seat = loser >= 0 ? loser : snakes.findIndex(({ loss }) => !loss);
    this.lines.push(this.requests.requestFor(seat));
  }

  finish(): string {
    const { winner, snakes } = this.match;
    const { id: winnerId = "", name: winnerName = "" } = this.requests.seats[winner ?? -1] ?? {};
    const isDraw = winner === undefined && snakes.length > 1;
    return `${[...this.lines, JSON.stringify({ winnerId, winnerName, isDraw })].join("\n")}\n`;
  }
}
