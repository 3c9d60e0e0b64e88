import type { Cell, Food, FoodKind } from "../../engine/vocabulary.js";
import type { Picture } from "../../play/session.js";
import { placeSnakes, placeStorm } from "../versus/sprites.js";
import {
  BODIES,
  bonusSprite,
  CRASH,
  FOOD,
  GHOST,
  GHOST_HEAD,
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

/** Chooses the sprites for one game, remembering what keeps them steady from frame to frame. */
export class BoardPicture {
  private seenMoves = 0;
  /** Each snake's moves that went somewhere. Counted from these, a band stays on its cell. */
  private readonly travelled: number[] = [];
  private risen: { wall: Cell; moves: number } | undefined;
  /** Each portal's number, by the first of its two cells. */
  private pairs = new Map<number, number>();

  of(picture: Picture): Sprites {
    const { board, steps, turns, route, ghost, versus } = picture;
    const { width, foodSize, walls, foods, moves } = board;
    const sprites: Sprites = new Map();
    const place = ({ x, y }: Cell, sprite: Sprite | undefined): void => {
      sprites.set(y * width + x, sprite as Sprite);
    };

    for (const cell of route) place(cell, ROUTES[(cell.x + cell.y) & 1]);
    for (const snake of ghost?.board.snakes ?? []) {
      for (const cell of snake.cells()) place(cell, GHOST);
      place(snake.head, GHOST_HEAD);
    }
    if (versus) placeStorm(versus, place);
    for (const wall of walls) place(wall, WALL);
    const wall = steps.find(({ risenWall }) => risenWall)?.risenWall;
    if (wall && moves !== this.seenMoves) this.risen = { wall, moves };
    const age = moves - (this.risen?.moves ?? Number.NaN);
    if (this.risen && age >= 0 && age < RISING_MOVES) place(this.risen.wall, RISING_WALL);

    const pairOf = ({ x, y, twin = { x, y } }: Food): number =>
      Math.min(y * width + x, twin.y * width + twin.x);
    this.numberPairs(new Set(foods.filter(({ twin }) => twin).map(pairOf)));
    const spriteOf: Record<FoodKind, (food: Food) => Sprite> = {
      plain: () => FOOD,
      portal: (food) => portalSprite(this.pairs.get(pairOf(food)) ?? 0),
      poison: () => POISON,
      bonus: ({ movesLeft = 0 }) => bonusSprite(movesLeft),
    };
    for (const food of foods) {
      const sprite = spriteOf[food.kind](food);
      for (let part = 0; part < foodSize ** 2; part++) {
        place({ x: food.x + (part % foodSize), y: food.y + Math.floor(part / foodSize) }, sprite);
      }
    }
    if (versus) placeSnakes(versus, picture, place);
    for (const [seat, snake] of versus ? [] : board.snakes.entries()) {
      const moved = steps[seat]?.result === "blocked" ? 0 : moves - this.seenMoves;
      const travelled = (this.travelled[seat] ?? 0) + moved;
      this.travelled[seat] = travelled;
      for (const [index, cell] of snake.cells().entries()) {
        place(cell, BODIES.at((travelled - snake.length + index) % BODIES.length));
      }
      place(snake.head, snake.status === "lost" ? CRASH : HEADS[turns[seat] ?? snake.direction]);
    }
    this.seenMoves = moves;
    return sprites;
  }

  private numberPairs(present: Set<number>): void {
    this.pairs = new Map([...this.pairs].filter(([key]) => present.has(key)));
    for (const key of present) {
      if (this.pairs.has(key)) continue;
      const taken = new Set(this.pairs.values());
      let number = 0;
      while (taken.has(number)) number++;
      this.pairs.set(key, number);
    }
  }
}
