import { FULL_HEALTH } from "../../engine/match/vocabulary.js";
import { ME, type Position } from "./position.js";
import { ours, shareOut, type Territory, theirs } from "./territory.js";
import { WEIGHTS, type Weights, type WeightTable, weightsAt } from "./weights.js";

/** The score for one unit of log-odds. Scores are whole, which spares V8 from boxing them. */
export const UNIT = 1000;
const MOST_LOG_ODDS = 100;
/** On a small board, a fill of more steps than this foretells the winner no better. */
const LEAST_SIGHT = 12;
/** How much of a meal it is to be the first who can reach a food. */
const FOOD_IN_HAND = 0.7;
/** A snake starts to worry once it would reach a food with less health than this. */
const ENOUGH_HEALTH = 30;
/** The steps that a food is taken to be, beyond the fill's, if the fill found none. */
const UNSEEN_FOOD = 8;

// The fit plays duels on middling boards, so it cannot weigh these.
const KILL = 1.5;
const STEP_TO_FAR_FOOD = 0.04;
/** For each meal where no hunger drives a snake, which would else be content to guard a food. */
const APPETITE = 0.4;

/** How good a position is for `ME`, while no one has won. */
export class Scorer {
  weights: Weights = weightsAt(WEIGHTS.standard, 0);
  /** From 0 for an empty board to 1 once the snakes would fill half of its safe cells. */
  crowding = 0;
  /** How often a side spread, in scoring the last position. */
  spreads = 0;
  private sight = 0;
  private firstLength = 0;
  private perCell = 0;
  private perSafeCell = 0;

  constructor(private readonly position: Position) {}

  /** Settles the weights for a search from the present position. `sight` scales the fill. */
  prepare(table: WeightTable, sight = 1): void {
    const { position } = this;
    const { cells, columns, rows } = position.terrain;
    let taken = 0;
    for (let snake = 0; snake < position.snakes; snake++) taken += position.length(snake);
    this.perCell = 1 / cells.length;
    this.perSafeCell = 1 / Math.max(1, position.safety.safeCells);
    this.crowding = Math.min(1, 2 * taken * this.perSafeCell);
    this.weights = weightsAt(table, this.crowding);
    const across = Math.max(LEAST_SIGHT, (columns.size + rows.size) >> 1);
    // Where no tail moves, nothing that the fill finds goes out of date.
    this.sight = Math.ceil(sight * (across + (position.traits.alwaysGrows ? cells.length : 0)));
    this.firstLength = position.length(ME);
  }

  score(): number {
    return (Math.max(-MOST_LOG_ODDS, Math.min(MOST_LOG_ODDS, this.logOdds())) * UNIT) | 0;
  }

  /** Of beating an average opponent. It is linear in the weights, which the fit relies on. */
  logOdds(): number {
    const { position } = this;
    const { snakes } = position;
    const length = position.length(ME);
    let nearest = 1;
    while (nearest < snakes && position.health(nearest) === 0) nearest++;
    const lead = nearest < snakes ? length - position.length(nearest) : 1;
    this.spreads = shareOut(position, lead, this.sight);

    const tooFar = Math.max(0, (position.toFood[position.head(ME)] as number) - LEAST_SIGHT);
    let total = this.ground(ours, 1) + this.body(ME, ours) - STEP_TO_FAR_FOOD * tooFar;
    if (position.traits.hunger === 0) total += APPETITE * (length - this.firstLength);
    // With no opponent in sight, it has its own length to beat.
    if (snakes === 1) return total + this.race(length - this.firstLength, 0);
    const each = 1 / (snakes - 1);
    const theirCells = each * theirs.cells;
    total += (this.weights.balance * (ours.cells - theirCells)) / (ours.cells + theirCells);
    total -= this.ground(theirs, each);
    for (let snake = 1; snake < snakes; snake++) {
      total += each * this.race(length - position.length(snake), each);
      total += position.health(snake) === 0 ? KILL : -each * this.body(snake, theirs);
    }
    return total;
  }

  /** What a share of a territory is worth. */
  private ground(territory: Territory, share: number): number {
    const { weights } = this;
    const perCell = share * this.perCell;
    const all = weights.cells * territory.cells + weights.links * territory.links;
    const safe = weights.safeCells * territory.safeCells + weights.coreCells * territory.coreCells;
    return (
      perCell * all +
      share * this.perSafeCell * safe +
      weights.openCells * Math.sqrt(perCell * territory.openCells) +
      weights.nearCells * Math.sqrt(share * territory.nearCells) +
      weights.waiting * territory.waiting
    );
  }

  /** What a snake's own state is worth. */
  private body(snake: number, territory: Territory): number {
    const { position, weights } = this;
    const head = position.head(snake);
    const health = position.health(snake);
    const cramp = Math.max(0, 1 - territory.cells / position.length(snake));
    const hasTail = territory.has(position.cellAt(position.tailPlace(snake)));
    const toFood = Math.min(territory.stepsToFood, this.sight + UNSEEN_FOOD);
    const need = Math.max(0, 1 - (health - position.traits.hunger * toFood) / ENOUGH_HEALTH);
    const exposure = (position.safety.toSafety[head] as number) / (health + 5);
    return (
      (hasTail ? weights.crampedWithTail : weights.cramped) * cramp +
      (weights.health * health) / FULL_HEALTH +
      weights.starving * need * need +
      weights.exposure * 10 * exposure +
      weights.offCentre * (position.terrain.offCentre[head] as number)
    );
  }

  /** What the race for length is worth. One segment of lead matters far more than the next. */
  private race(lead: number, share: number): number {
    const { weights } = this;
    const ahead = lead / (Math.abs(lead) + 4);
    const hoped = lead + FOOD_IN_HAND * (ours.foods - share * theirs.foods);
    const nearness = 3 / (ours.stepsToFood + 2) - (3 * share) / (theirs.stepsToFood + 2);
    return (
      weights.length * lead +
      weights.longer * Math.sign(lead) +
      weights.lead * ahead +
      (weights.hopedLead * hoped) / (Math.abs(hoped) + 3) +
      (weights.food + weights.foodWhenUneven * Math.abs(ahead)) * nearness
    );
  }
}
