import { rival } from "../../bots/rival/index.js";
import type { Pilot } from "../../engine/bot.js";
import type { MatchView } from "../../engine/match/match.js";
import type { Direction } from "../../engine/vocabulary.js";
import type { Seat } from "../../formats/versus.js";

/** The rivals of one round. Each can think ahead of the move, so that no frame holds them all. */
export class Rivals {
  private readonly pilots: (Pilot | undefined)[];
  private answers: (Direction | undefined)[] = [];
  private answeredTurn = -1;

  constructor(
    readonly match: MatchView,
    seats: readonly Seat[],
    readonly effort: number,
  ) {
    this.pilots = seats.map((level, seat) =>
      level === "you" || level === "bot" ? undefined : rival(level, { effort })(match, seat),
    );
  }

  /** Has one more living rival choose its move, if any has yet to. */
  thinkAhead(): void {
    const { match } = this;
    if (match.status === "over") return;
    const seat = this.pilots.findIndex(
      (pilot, each) => pilot && !this.known()[each] && match.snakes[each]?.status === "playing",
    );
    if (seat >= 0) this.moveOf(seat);
  }

  /** `undefined` for a person's seat. */
  moveOf(seat: number): Direction | undefined {
    const answers = this.known();
    answers[seat] ??= this.pilots[seat]?.();
    return answers[seat];
  }

  private known(): (Direction | undefined)[] {
    if (this.answeredTurn !== this.match.turn) this.answers = [];
    this.answeredTurn = this.match.turn;
    return this.answers;
  }
}
