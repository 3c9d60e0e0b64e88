import { beside, besideOn, DIRECTIONS, sameCell } from "../../engine/directions.js";
import { createMatch } from "../../engine/match/create-match.js";
import { MatchView } from "../../engine/match/match.js";
import type { MatchSnake } from "../../engine/match/match-snake.js";
import type { MatchWorld } from "../../engine/match/match-world.js";
import { place } from "../../engine/match/script.js";
import type { Placement } from "../../engine/match/vocabulary.js";
import type { Cell, Direction } from "../../engine/vocabulary.js";
import { flipped } from "./protocol.js";
import type { Request, SentSnake } from "./read-request.js";

/** How a match got from one request to the next. */
export interface Turn {
  readonly moves: readonly Direction[];
  readonly placements: readonly Placement[];
}

/** Keeps a `Match` in step with another referee's, which sends positions and not moves. */
export class Follower {
  readonly match: MatchView;
  /** By seat, as they first were. */
  readonly seats: readonly SentSnake[];
  private readonly world: MatchWorld;
  /** A snake that is out repeats its last, which a code holds at no cost. */
  private moves: readonly Direction[];

  /** Refuses a position that no match can be in. */
  constructor(private last: Request) {
    const { rules, width, height, edges, settings, snakes, foods, hazards, turn } = last;
    const position = { snakes, foods, hazards, turn };
    this.world = createMatch({ rules, width, height, edges, ...settings, position });
    this.match = new MatchView(this.world);
    this.seats = snakes;
    this.moves = snakes.map(() => "U");
  }

  seatOf(id: string): number {
    return this.seats.findIndex((snake) => snake.id === id);
  }

  /** Whether the match is now where a request says. If not, it is spoilt. */
  reaches(request: Request): boolean {
    if (request.turn !== this.last.turn) return typeof this.follow(request) !== "string";
    return JSON.stringify(request) === JSON.stringify(this.last);
  }

  /** Plays the turn that leads to a request. If the rules have none, it says why, and is spoilt. */
  follow(next: Request): Turn | string {
    const { match, world, seats } = this;
    if (match.status === "over") return "the game was already over";
    if (next.turn !== match.turn + 1) return `it follows turn ${match.turn}`;
    if (next.width !== match.width || next.height !== match.height)
      return "the board's size changed";
    const sent = seats.map(({ id }) => next.snakes.find((snake) => snake.id === id));
    const stranger = next.snakes.find(
      (snake) => match.snakes[sent.indexOf(snake)]?.status !== "playing",
    );
    if (stranger) return `${stranger.name} was not in the game before`;

    const choices = sent.map((snake, seat) => this.choicesOf(seat, snake, next));
    const jumper = choices.findIndex((moves) => moves.length === 0);
    if (jumper >= 0) return `${seats[jumper]?.name} did not move by one cell`;
    this.moves = this.likeliest(choices, sent, next);
    world.moveSnakes(this.moves);
    for (const [seat, snake] of match.snakes.entries()) {
      const fault = this.compare(snake, sent[seat]);
      if (fault) return `${seats[seat]?.name} ${fault}`;
    }
    const placements = [
      ...changesBetween(match.foods, next.foods, next.turn, "food"),
      ...changesBetween(match.hazards, next.hazards, next.turn, "hazard"),
    ];
    const stray = next.foods.find(({ x, y }) => !world.board.isOpenAt(x, y));
    if (stray) return `the food at ${this.describe(stray)} is off the board`;
    place(world, placements);
    this.last = next;
    return { moves: this.moves, placements };
  }

  /** In the protocol's coordinates, which the reader of a log sees. */
  describe(cell: Cell): string {
    const { x, y } = flipped(cell, this.match.height);
    return `(${x}, ${y})`;
  }

  /** The moves that a seat may have made, likeliest first. A log has none for a snake that dies. */
  private choicesOf(seat: number, sent: SentSnake | undefined, { you }: Request): Direction[] {
    const { match } = this;
    const { status, head, direction } = match.snakes[seat] as MatchSnake;
    if (status !== "playing") return [this.moves[seat] as Direction];
    const leadsTo = ({ cells }: SentSnake, move: Direction): boolean => {
      const end = cells.at(-1) ?? head;
      return sameCell(besideOn(match, head, move), end) || sameCell(beside(head, move), end);
    };
    if (sent) return DIRECTIONS.filter((move) => leadsTo(sent, move)).slice(0, 1);
    const likelihood = (move: Direction): number =>
      4 * Number(you.id === this.seats[seat]?.id && leadsTo(you, move)) +
      2 * Number(match.canMove(seat, move)) +
      Number(move === (match.turn === 0 ? "U" : direction));
    return DIRECTIONS.toSorted((a, b) => likelihood(b) - likelihood(a));
  }

  /** The first of the choices by which the right snakes die, and the right foods are eaten. */
  private likeliest(
    choices: readonly Direction[][],
    sent: readonly (SentSnake | undefined)[],
    next: Request,
  ): Direction[] {
    const first = choices.map(([move]) => move as Direction);
    if (choices.every(({ length }) => length === 1)) return first;
    let fallback: Direction[] | undefined;
    for (const moves of combinations(choices)) {
      const trial = this.world.clone();
      trial.moveSnakes(moves);
      if (trial.snakes.some(({ cause }, seat) => Boolean(cause) === Boolean(sent[seat]))) continue;
      const left = changesBetween(new MatchView(trial).foods, next.foods, next.turn, "food");
      if (trial.rules.traits.alwaysGrows || left.every(({ change }) => change === "food"))
        return moves;
      fallback ??= moves;
    }
    return fallback ?? first;
  }

  /** How a snake differs from what the rules make of it. */
  private compare(snake: MatchSnake, sent: SentSnake | undefined): string | undefined {
    if (snake.loss) return sent && `should be out (cause: ${snake.loss.cause})`;
    if (sent === undefined) return "is gone, though no move would have killed it";
    if (sent.health !== snake.health) return `has health ${sent.health}, not ${snake.health}`;
    if (sent.cells.length !== snake.length)
      return `has length ${sent.cells.length}, not ${snake.length}`;
    const [cells, stacked] = [snake.cells(), snake.pendingGrowth];
    const wrong = sent.cells.find(
      (cell, index) => !sameCell(cell, cells[Math.max(0, index - stacked)] as Cell),
    );
    return wrong && `has a segment out of place, at ${this.describe(wrong)}`;
  }
}

function* combinations([own, ...rest]: readonly Direction[][]): Generator<Direction[]> {
  if (own === undefined) yield [];
  else for (const move of own) for (const others of combinations(rest)) yield [move, ...others];
}

/** What turns one list of cells into another. A hazard counts each time that it is listed. */
export function changesBetween(
  before: readonly Cell[],
  after: readonly Cell[],
  turn: number,
  thing: "food" | "hazard",
): Placement[] {
  const keyOf = ({ x, y }: Cell): number => y * 2 ** 16 + x;
  const unmatched = new Map<number, number>();
  for (const cell of before) unmatched.set(keyOf(cell), (unmatched.get(keyOf(cell)) ?? 0) + 1);
  const takes = (cell: Cell): boolean => {
    const left = unmatched.get(keyOf(cell)) ?? 0;
    if (left > 0) unmatched.set(keyOf(cell), left - 1);
    return left > 0;
  };
  const added = after.filter((cell) => !takes(cell));
  return [
    ...before.filter(takes).map(({ x, y }) => ({ turn, change: `no ${thing}` as const, x, y })),
    ...added.map(({ x, y }) => ({ turn, change: thing, x, y })),
  ];
}
