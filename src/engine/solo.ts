import { createWorld } from "./create-world.js";
import { directionAlong } from "./directions.js";
import { foodOf, GameView } from "./game.js";
import type { PlayerView, Replayable, SnakeView, Step } from "./simulation.js";
import { cellOf, type Stride, strideOf } from "./spot.js";
import { sameChance } from "./stream.js";
import type { Direction, MoveResult, Rules } from "./vocabulary.js";
import type { World } from "./world.js";

/** A game of one snake, which is both the board and the only snake on it. */
export class SoloView extends GameView implements PlayerView, SnakeView {
  readonly #world: World;

  /** @internal */
  constructor(world: World, { foodSize, twists }: Rules) {
    super(world, foodSize, Object.freeze([...twists]));
    this.#world = world;
  }

  get snakes(): readonly SnakeView[] {
    return [this];
  }

  get fatalMove(): Direction | undefined {
    return this.status === "lost" ? directionAlong(this.#world.ending) : undefined;
  }
}

/** A game of one snake as the screens play it. Its caller has checked the rules. */
export class Solo implements Replayable {
  readonly view: SoloView;

  /** With a `goal`, that score wins. */
  constructor(
    private readonly rules: Rules,
    private readonly goal = 0,
    private readonly world: World = createWorld(rules),
    readonly splits: number[] = [],
  ) {
    this.view = new SoloView(world, rules);
  }

  get isOver(): boolean {
    return this.world.hasEnded;
  }

  get position(): number {
    return this.world.moves + Number(this.world.status === "lost");
  }

  get effort(): number {
    return this.world.food.cellsTried;
  }

  step([direction = this.view.direction]: readonly Direction[]): Step[] {
    const { world } = this;
    const { head, tail } = world.body;
    const { score, moves } = world;
    const stride = strideOf(direction);
    const spot = world.board.beside(head, stride);
    const item = world.food.at(spot);
    world.twist?.takeReport();
    const result = this.move(stride);
    const hasMoved = world.moves > moves && result !== "blocked";
    return [
      {
        direction,
        result,
        fromHead: cellOf(head),
        fromTail: cellOf(tail),
        crossedEdge: hasMoved && spot !== head + stride,
        eaten: hasMoved && item ? foodOf(item, moves) : undefined,
        points: world.score - score,
        ...world.twist?.takeReport(),
      },
    ];
  }

  skip(moves: string, to: number, mostEffort = Number.POSITIVE_INFINITY): void {
    const { world } = this;
    for (let next = this.position; next < to && !world.hasEnded; next++) {
      this.move(strideOf(moves[next] as Direction));
      if (world.food.cellsTried > mostEffort) break;
    }
  }

  clone(): Solo {
    return new Solo(this.rules, this.goal, this.world.clone(sameChance), [...this.splits]);
  }

  private move(stride: Stride): MoveResult {
    const { world, goal, splits } = this;
    const result = world.move(stride);
    if (goal === 0) return result;
    while (splits.length < Math.min(world.score, goal)) splits.push(world.moves);
    if (world.score < goal) return result;
    world.win();
    return "won";
  }
}
