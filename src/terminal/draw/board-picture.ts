import type { GameView } from "../../engine/game-view.js";
import type { Cell, Direction, Food } from "../../engine/vocabulary.js";
import type { Runner } from "../../play/runner.js";
import {
  BODIES,
  bonusSprite,
  CRASH,
  FOOD,
  HEADS,
  POISON,
  portalSprite,
  RISING_WALL,
  ROUTES,
  type Sprite,
  WALL,
} from "./sprites.js";

/** Moves for which a new wall stands out. */
const RISING_MOVES = 8;

/** The sprite on each cell that has one, by `y * width + x`. */
export type Sprites = Map<number, Sprite>;

export interface Intent {
  /** A turn that is waiting for its move: the eyes show it at once. */
  readonly turn?: Direction | undefined;
  readonly route?: readonly Cell[];
}

/** Chooses the sprites for one game, remembering what keeps them steady from frame to frame. */
export class BoardPicture {
  private seenMoves = 0;
  /** Moves that went somewhere. Counted from these, a band stays on its cell and is drawn once. */
  private travelled = 0;
  private seenWalls = Number.POSITIVE_INFINITY;
  private wallRoseAt = Number.NEGATIVE_INFINITY;
  /** Each portal's number, by the first of its two cells. */
  private pairs = new Map<number, number>();

  constructor(private readonly runner: Runner) {}

  sprites({ turn, route = [] }: Intent): Sprites {
    const { game } = this.runner;
    const { width, foodSize, walls, foods } = game;
    this.catchUp(game, foods);
    const sprites: Sprites = new Map();
    const place = ({ x, y }: Cell, sprite: Sprite | undefined): void => {
      sprites.set(y * width + x, sprite as Sprite);
    };

    for (const cell of route) place(cell, ROUTES[(cell.x + cell.y) & 1]);
    for (const wall of walls) place(wall, WALL);
    const age = game.moves - this.wallRoseAt;
    if (age >= 0 && age < RISING_MOVES) place(walls.at(-1) as Cell, RISING_WALL);
    for (const food of foods) {
      const sprite = this.spriteOf(food);
      for (let part = 0; part < foodSize ** 2; part++) {
        place({ x: food.x + (part % foodSize), y: food.y + Math.floor(part / foodSize) }, sprite);
      }
    }
    const tailBand = this.travelled - game.length;
    game.cells().forEach((cell, index) => {
      place(cell, BODIES.at((tailBand + index) % BODIES.length));
    });
    place(game.head, game.status === "lost" ? CRASH : HEADS[turn ?? game.direction]);
    return sprites;
  }

  private catchUp({ moves, walls }: GameView, foods: Food[]): void {
    if (this.runner.step?.result !== "blocked") this.travelled += moves - this.seenMoves;
    if (walls.length > this.seenWalls) this.wallRoseAt = moves;
    this.seenMoves = moves;
    this.seenWalls = walls.length;

    const present = new Set(foods.filter(({ twin }) => twin).map((food) => this.pairKey(food)));
    this.pairs = new Map([...this.pairs].filter(([key]) => present.has(key)));
    for (const key of present) {
      if (this.pairs.has(key)) continue;
      const taken = new Set(this.pairs.values());
      let number = 0;
      while (taken.has(number)) number++;
      this.pairs.set(key, number);
    }
  }

  private spriteOf(food: Food): Sprite {
    if (food.kind === "portal") return portalSprite(this.pairs.get(this.pairKey(food)) ?? 0);
    if (food.kind === "bonus") return bonusSprite(food.movesLeft ?? 0);
    return food.kind === "poison" ? POISON : FOOD;
  }

  private pairKey({ x, y, twin = { x, y } }: Food): number {
    const { width } = this.runner.game;
    return Math.min(y * width + x, twin.y * width + twin.x);
  }
}
