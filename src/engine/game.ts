import { createListedWorld, createWorld } from "./create-world.js";
import { GameView } from "./game-view.js";
import { checkRules } from "./rules.js";
import { strideOf } from "./spot.js";
import type { Direction, GameOptions, MoveResult, TwistName } from "./vocabulary.js";
import type { World } from "./world.js";

/** What a game is made from. Only this module can make one, so only `clone` can pass one in. */
class Parts {
  constructor(
    readonly width: number,
    readonly height: number,
    readonly world: World,
    readonly foodSize: number,
    readonly twists: readonly TwistName[],
  ) {}
}

function partsFrom(options: GameOptions): Parts {
  const rules = checkRules(options);
  const world =
    options.food === undefined ? createWorld(rules) : createListedWorld(rules, options.food);
  return new Parts(rules.width, rules.height, world, rules.foodSize, Object.freeze(rules.twists));
}

/** A game of Snake. The same options and moves give the same game everywhere, in every release. */
export class Game extends GameView {
  readonly #world: World;

  constructor(options: GameOptions) {
    const { world, foodSize, twists } = options instanceof Parts ? options : partsFrom(options);
    super(world, foodSize, twists);
    this.#world = world;
  }

  /** Once the game has ended, every move returns its status and changes nothing. */
  move(direction: Direction): MoveResult {
    return this.#world.move(strideOf(direction));
  }

  /** An independent copy, which will meet the same foods. */
  clone(): Game {
    const { width, height, foodSize, twists } = this;
    return new Game(new Parts(width, height, this.#world.clone(), foodSize, twists));
  }

  /** A live view to hand to a bot: it can neither move nor clone the game. */
  view(): GameView {
    return new GameView(this.#world, this.foodSize, this.twists);
  }
}
