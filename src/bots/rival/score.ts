import { FULL_HEALTH } from "../../engine/match/vocabulary.js";
import { ME, type Position } from "./position.js";
import { hasCell } from "./terrain.js";
import { countBits, NO_FOOD, ours, shareOut, type Territory, theirs } from "./territory.js";
import { FEATURES, type Weights } from "./weights.js";

/** The score of one unit of log-odds. Scores are whole, which spares V8 from boxing them. */
export const UNIT = 1000;
const KILL = 1.5;

/** How good a position is for `ME`, if no one has won yet. */
export class Scorer {
  /** Those of the last position scored. */
  readonly features = new Float64Array(FEATURES.length);
  /** From 0 for an empty board to 1 for one that is half full. */
  crowding = 0;
  /** The steps of the last position's fill. */
  steps = 0;
  private readonly weights = new Float64Array(FEATURES.length);
  private sight = 0;

  constructor(private readonly position: Position) {}

  /** Settles the weights for a search from the present position. */
  prepare(weights: Weights, sight: number): void {
    const { position } = this;
    const { room, columns, rows } = position.terrain;
    let taken = 0;
    for (let snake = 0; snake < position.snakes; snake++) taken += position.length(snake);
    this.crowding = Math.min(1, (2 * taken) / room);
    this.sight = position.traits.alwaysGrows
      ? sight
      : Math.min(sight, Math.max(columns.size + rows.size, 8));
    FEATURES.forEach((name, index) => {
      const [empty, crowded] = weights[name];
      this.weights[index] = empty + (crowded - empty) * this.crowding;
    });
  }

  score(): number {
    const { position, features, weights } = this;
    const { snakes } = position;
    let nearest = 1;
    while (nearest < snakes && position.health(nearest) === 0) nearest++;
    const length = position.length(ME);
    const lead = nearest < snakes ? length - position.length(nearest) : 0;
    this.steps = shareOut(position, lead, this.sight);
    for (let index = 0; index < features.length; index++) features[index] = 0;
    const each = 1 / Math.max(1, snakes - 1);
    this.addTerritory(ours, 1);
    this.addSnake(ME, ours, 1);
    if (nearest < snakes) this.addTerritory(theirs, -each);
    let total = 0;
    for (let snake = 1; snake < snakes; snake++) {
      if (position.health(snake) === 0) {
        total += KILL;
        continue;
      }
      this.addSnake(snake, theirs, -each);
      const ahead = length - position.length(snake);
      (features[12] as number) += each * Math.sign(ahead);
      (features[13] as number) += (each * ahead) / (Math.abs(ahead) + 4);
    }
    for (let index = 0; index < features.length; index++) {
      total += (features[index] as number) * (weights[index] as number);
    }
    return Math.max(-40 * UNIT, Math.min(40 * UNIT, total * UNIT)) | 0;
  }

  private addTerritory(territory: Territory, sign: number): void {
    const { features } = this;
    const perCell = sign / this.position.terrain.room;
    (features[0] as number) += perCell * territory.cells;
    (features[1] as number) += sign * Math.sqrt(Math.abs(perCell) * territory.cells);
    (features[2] as number) += perCell * territory.safeCells;
    (features[3] as number) += perCell * territory.innerCells;
    (features[4] as number) += sign * Math.sqrt(territory.nearCells * Math.abs(sign));
    (features[5] as number) += perCell * territory.openCells;
    (features[6] as number) += perCell * territory.links;
    (features[7] as number) += sign * Number(territory.isTrapped);
    (features[8] as number) += sign * Math.sqrt(territory.foods);
    (features[9] as number) += (sign * 3) / (territory.stepsToFood + 2);
    (features[10] as number) +=
      (sign * Math.min(territory.stepsToFood, this.sight + 1)) / this.sight;
  }

  private addSnake(snake: number, territory: Territory, sign: number): void {
    const { features, position } = this;
    const { terrain } = position;
    const head = position.head(snake);
    const health = position.health(snake);
    const steps = territory.stepsToFood === NO_FOOD ? this.sight : territory.stepsToFood;
    const spare = health - steps * position.traits.hunger;
    (features[11] as number) += (sign * Math.max(0, 20 - spare)) / 20;
    (features[14] as number) += sign * position.length(snake);
    (features[15] as number) += (sign * health) / FULL_HEALTH;
    (features[16] as number) += (sign * 10) / (health + 10);
    (features[17] as number) += sign * countBits(position.exits(head));
    (features[18] as number) += sign * Number(!hasCell(terrain.inner, head));
    const { columns, rows } = terrain;
    const across = columns.wraps ? 0 : (2 * (terrain.x[head] as number) + 1) / columns.size - 1;
    const down = rows.wraps ? 0 : (2 * (terrain.y[head] as number) + 1) / rows.size - 1;
    (features[19] as number) += sign * (across * across + down * down);
    (features[20] as number) += sign * (terrain.toSafety[head] as number);
  }
}
