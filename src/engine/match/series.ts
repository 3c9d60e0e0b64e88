import type { Replayable, Step } from "../simulation.js";
import { cellOf } from "../spot.js";
import type { Direction, MoveResult } from "../vocabulary.js";
import { createMatch } from "./create-match.js";
import { MatchView } from "./match.js";
import type { MatchWorld } from "./match-world.js";
import { openScript, playScript } from "./script.js";
import { SeatView } from "./seat-view.js";
import type { Snake } from "./snake.js";
import type { MatchOptions, Script } from "./vocabulary.js";

/** Draws could otherwise go on for ever. */
const MOST_ROUNDS = 50;

export interface SeriesRules {
  readonly options: MatchOptions & { readonly seed: number };
  readonly wins: number;
  /** The seat whose view the screens get. */
  readonly viewer: number;
  /** It ends with its first round, even if that is a draw. */
  readonly isSingle: boolean;
  readonly script: Script | undefined;
}

/** The turn at one position, where `moves` holds all of the first seat's, then the second's. */
export const movesAt = (moves: string, seats: number, position: number): Direction[] =>
  Array.from(
    { length: seats },
    (_, seat) => moves[(seat * moves.length) / seats + position] as Direction,
  );

/** The other way round: from each step's moves, by seat. */
export const joinMoves = (steps: readonly (readonly Direction[])[]): string =>
  (steps[0] ?? []).map((_, seat) => steps.map((moves) => moves[seat]).join("")).join("");

/**
 * Matches in a row, as the screens play them, until a seat has won enough. The step after a
 * round's last ignores its moves, and sets up the next. All of this is part of the replay format.
 */
export class Series implements Replayable {
  readonly splits = [];
  /** Each round has its own. */
  view: SeatView;
  position = 0;
  /** The winner of each round that has ended, or `undefined` for a draw. */
  results: readonly (number | undefined)[] = [];
  isOver = false;
  private earlierEffort = 0;

  constructor(
    private readonly rules: SeriesRules,
    private world: MatchWorld = rules.script
      ? openScript(rules.options, rules.script)
      : createMatch(rules.options),
  ) {
    this.view = new SeatView(new MatchView(world), rules.viewer);
  }

  get isRoundOver(): boolean {
    return this.world.isOver;
  }

  /** Counted from 1. */
  get round(): number {
    return this.results.length + Number(!this.world.isOver);
  }

  /** By seat. */
  get wins(): number[] {
    return this.world.snakes.map(({ seat }) => this.results.filter((each) => each === seat).length);
  }

  get winner(): number | undefined {
    const seat = this.wins.indexOf(this.rules.wins);
    return seat < 0 ? undefined : seat;
  }

  get effort(): number {
    return this.earlierEffort + this.world.cellsTried;
  }

  /** A snake that lost on an earlier turn is "blocked". Only the last round is "won". */
  step(moves: readonly Direction[]): Step[] {
    const { world } = this;
    const before = world.snakes.map(({ body: { head, tail }, score }) => ({ head, tail, score }));
    this.move(moves);
    if (this.world !== world) return [];
    return before.map(({ head, tail, score }, seat) => {
      const { body, cause, lostOn, stride, score: newScore } = world.snakes[seat] as Snake;
      const points = newScore - score;
      let result: MoveResult = this.isOver ? "won" : points > 0 ? "ate" : "moved";
      if (cause !== undefined) result = lostOn === world.turn ? "lost" : "blocked";
      return {
        direction: moves[seat] as Direction,
        result,
        fromHead: cellOf(head),
        fromTail: cellOf(tail),
        crossedEdge: cause === undefined && body.head !== head + stride,
        eaten: points > 0 ? { ...cellOf(body.head), kind: "plain" } : undefined,
        points,
      };
    });
  }

  skip(moves: string, to: number, mostEffort = Number.POSITIVE_INFINITY): void {
    const seats = this.world.snakes.length;
    while (this.position < to && !this.isOver && this.effort <= mostEffort)
      this.move(movesAt(moves, seats, this.position));
  }

  clone(): Series {
    const { position, results, isOver, earlierEffort } = this;
    const copy = new Series(this.rules, this.world.clone());
    return Object.assign(copy, { position, results, isOver, earlierEffort });
  }

  private move(moves: readonly Direction[]): void {
    const { world } = this;
    if (this.isOver) return;
    const { script, isSingle } = this.rules;
    if (world.isOver) this.beginRound();
    else if (script) playScript(world, script, moves);
    else world.step(moves);
    this.position++;
    if (!this.world.isOver) return;
    this.results = [...this.results, world.living[0]?.seat];
    this.isOver = isSingle || this.winner !== undefined || this.results.length === MOST_ROUNDS;
  }

  private beginRound(): void {
    const { options, viewer } = this.rules;
    // The seed's high half counts the rounds, so that neighbouring seeds share none.
    const high = (Math.floor(options.seed / 2 ** 32) + this.results.length) % 2 ** 21;
    this.earlierEffort = this.effort;
    this.world = createMatch({ ...options, seed: high * 2 ** 32 + (options.seed % 2 ** 32) });
    this.view = new SeatView(new MatchView(this.world), viewer);
  }
}
