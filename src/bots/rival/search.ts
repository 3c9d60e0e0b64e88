import { Choices, headingsIn } from "./choices.js";
import { ME, MOST_TURNS, type Position } from "./position.js";
import { type Scorer, UNIT } from "./score.js";

const WIN = 1000 * UNIT;
/** A lost head-on needs the opponent to guess right, so it is better than any certain loss. */
const LOST_HEAD_ON = -WIN / 2;
/** Any score beyond this is a certain win or loss. */
const CERTAIN = WIN - 2 * MOST_TURNS;
/** Well below an even game, so that a rival plays on. */
const DRAW = -3 * UNIT;
/** How far a score is expected to move when the search goes a turn deeper. */
const EXPECTED_CHANGE = 0.15 * UNIT;

// Depth is counted in parts of a turn, so that some turns can cost less than others.
const TURN = 4;
const FREE_PLY = TURN / 2;
const FORCED_PLY = TURN / 4;
const CLOSE_HEADS = TURN / 2;
/** From this depth on, a choice other than the first must earn its last turn. */
const REDUCES_FROM = 1.5 * TURN;

// Work is counted so that a unit takes about a nanosecond, whatever the board.
const WORK_TO_MOVE_SNAKE = 120;
const WORK_TO_SCORE_WORD = 28;
/** For each word and each tail, whenever a side spreads. */
const WORK_TO_SPREAD = 2;
const WORK_PER_LINE = 1000;
const WORK_BETWEEN_CLOCKS = 200_000;

/** Alpha-beta with iterative deepening, in which the opponents reply knowing our move. */
export class Search {
  /** The score of the last move found, and the turns searched for it: none if it was forced. */
  value = 0;
  turns = 0;
  /** Work is drawn from the reserve a little at a time, with a look at the clock. */
  private workLeft = 0;
  private reserve = 0;
  private hasTime: (() => boolean) | undefined;
  private best = 0;
  private readonly choices: Choices;

  constructor(
    private readonly position: Position,
    private readonly scorer: Scorer,
  ) {
    this.choices = new Choices(position);
  }

  /** The best heading within some work and turns. One turn is searched whatever the work. */
  run(work: number, mostTurns: number, hasTime?: () => boolean): number {
    const { choices } = this;
    choices.reset(work / WORK_PER_LINE);
    [this.workLeft, this.reserve, this.hasTime] = [0, Math.floor(work), hasTime];
    const hasChoice = choices.list(0, 1, 0) > 1;
    this.best = headingsIn(choices.at(0, 0));
    this.value = 0;
    this.turns = 0;
    while (hasChoice && this.turns < mostTurns && Math.abs(this.value) < CERTAIN) {
      const value = this.deepen((this.turns + 1) * TURN);
      if (this.isSpent) break;
      this.value = value;
      this.turns++;
    }
    return this.best;
  }

  private get isSpent(): boolean {
    return this.workLeft < 0 && this.turns > 0 && !this.drawWork();
  }

  private drawWork(): boolean {
    if (this.hasTime?.() === false) this.reserve = 0;
    const drawn = Math.min(this.reserve, WORK_BETWEEN_CLOCKS - this.workLeft) | 0;
    this.reserve -= drawn;
    this.workLeft += drawn;
    return this.workLeft >= 0;
  }

  private deepen(depth: number): number {
    if (this.turns > 1) {
      const [low, high] = [this.value - EXPECTED_CHANGE, this.value + EXPECTED_CHANGE];
      const value = this.choose(0, 0, depth, low, high, 1);
      if (this.isSpent || (value > low && value < high)) return value;
    }
    return this.choose(0, 0, depth, -WIN, WIN, 1);
  }

  /**
   * The score for whoever chooses: we do on even plies, and they do on odd ones, after our `move`.
   * `line` is a hash of the choices so far. Scores are negated as `0 - x`, since -0 is no integer.
   */
  private choose(
    ply: number,
    move: number,
    depth: number,
    alpha: number,
    beta: number,
    line: number,
  ): number {
    const { choices, position } = this;
    const isReply = (ply & 1) === 1;
    const count = choices.list(ply, line, 2 * Math.max(1, Math.ceil(depth / TURN)));
    let left = depth - (count > 1 ? FREE_PLY : FORCED_PLY);
    if (isReply && this.turns > 0 && this.areHeadsClose()) left += CLOSE_HEADS;
    const mayReduce = ply > 0 && depth >= REDUCES_FROM;
    let best = -WIN;
    let bestChoice = 0;
    for (let index = 0; index < count && best < beta; index++) {
      const choice = choices.at(ply, index);
      const headings = headingsIn(choice);
      const next = (Math.imul(line ^ (line >>> 15) ^ (headings << 8), 0x9e3779b1) + 1) | 0;
      const floor = Math.max(alpha, best);
      if (isReply) position.make(move | headings);
      let value = floor + 1;
      if (index > 0 && mayReduce)
        value = this.follow(ply, headings, left - TURN, floor, floor + 1, next);
      if (value > floor) value = this.follow(ply, headings, left, floor, beta, next);
      if (isReply) position.undo();
      if (this.isSpent) return 0;
      if (value <= best) continue;
      best = value;
      bestChoice = choice;
      if (ply === 0 && value > alpha) this.best = headings;
    }
    if (best > alpha && count > 1) choices.reward(ply, line, bestChoice, depth);
    return best;
  }

  /** The score of a choice, for whoever made it at `ply`. */
  private follow(
    ply: number,
    move: number,
    depth: number,
    alpha: number,
    beta: number,
    line: number,
  ): number {
    const ending = ply & 1 ? this.scoreOfEnding(ply + 1, depth) : undefined;
    return 0 - (ending ?? this.choose(ply + 1, move, depth, 0 - beta, 0 - alpha, line));
  }

  /** Our score after a turn, if the match or the search ends there. */
  private scoreOfEnding(ply: number, depth: number): number | undefined {
    const { position, scorer } = this;
    const { snakes, terrain } = position;
    this.workLeft -= WORK_TO_MOVE_SNAKE * snakes;
    let opponents = position.unseen;
    for (let snake = 1; snake < snakes; snake++) if (position.health(snake) > 0) opponents++;
    const haveAllLost = opponents === 0 && snakes > 1;
    if (position.health(ME) === 0) {
      if (haveAllLost) return DRAW;
      return (position.lostHeadOn & (1 << ME) ? LOST_HEAD_ON : -WIN) + ply;
    }
    if (haveAllLost) return WIN - ply;
    if (depth > 0 && ply < 2 * MOST_TURNS) return undefined;
    const score = scorer.score();
    this.workLeft -=
      WORK_TO_SCORE_WORD * terrain.words +
      WORK_TO_SPREAD * scorer.spreads * (terrain.words + snakes);
    return score;
  }

  private areHeadsClose(): boolean {
    const { position } = this;
    for (let snake = 1; snake < position.snakes; snake++)
      if (position.isWithin(snake, 2)) return true;
    return false;
  }
}
