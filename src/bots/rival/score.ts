import { FULL_HEALTH } from "../../engine/match/vocabulary.js";
import { ME, type Position } from "./position.js";
import { STYLES, type Style } from "./styles.js";
import { ours, shareOut, type Territory, theirs } from "./territory.js";
import { WEIGHTS, type Weights, type WeightTable, weightsAt } from "./weights.js";

/** The score for one unit of log-odds. Scores are whole, which spares V8 from boxing them. */
export const UNIT = 1000;
const MOST_LOG_ODDS = 100;
/** On a small board, a fill of more steps than this foretells the winner no better. */
const LEAST_SIGHT = 12;
/** Where no tail moves, what a fill finds stays true, so it goes this many times as far. */
const STILL_SIGHT = 5;
/** How much of a meal it is to be the first who can reach a food. */
const FOOD_IN_HAND = 0.7;
/** A snake starts to worry once it would reach a food with less health than this. */
const ENOUGH_HEALTH = 30;
/** The steps that a food is taken to be, beyond the fill's, if the fill found none. */
const UNSEEN_FOOD = 8;

// The fit plays duels on middling boards, so it cannot weigh these.
const KILL = 1.5;
const ROOM = 2;
/**
 * For each meal, and against each turn that it is put off. A snake would else be content to guard a
 * food, which is dull where there is no hunger, and fatal where the next food is far away.
 */
const APPETITE = 0.5;
const DELAY = 0.03;
const LARGE_BOARD = 400;

/** How good a position is for `ME`, while no one has won. */
export class Scorer {
  weights: Weights = weightsAt(WEIGHTS.standard, 0);
  /** From 0 for an empty board to 1 once the snakes would fill half of its safe cells. */
  crowding = 0;
  /** How often a side spread, in scoring the last position. */
  spreads = 0;
  private style = STYLES.hard;
  private sight = 0;
  private hasAppetite = false;
  private firstLength = 0;
  private firstHead = 0;
  private perCell = 0;
  private perSafeCell = 0;

  constructor(private readonly position: Position) {}

  /** Settles the weights for a search from the present position. */
  prepare(table: WeightTable, style: Style): void {
    const { position } = this;
    const { cells, columns, rows } = position.terrain;
    const { hunger, alwaysGrows } = position.traits;
    let taken = 0;
    for (let snake = 0; snake < position.snakes; snake++) taken += position.length(snake);
    this.style = style;
    this.perCell = 1 / cells.length;
    this.perSafeCell = 1 / Math.max(1, position.safety.safeCells);
    this.crowding = Math.min(1, 2 * taken * this.perSafeCell);
    this.weights = weightsAt(table, this.crowding);
    const across = Math.max(LEAST_SIGHT, (columns.size + rows.size) >> 1);
    this.sight = alwaysGrows ? STILL_SIGHT * style.sight : Math.min(style.sight, across);
    this.hasAppetite = !alwaysGrows && (hunger === 0 || cells.length > LARGE_BOARD);
    this.firstLength = position.length(ME);
    this.firstHead = position.headPlace(ME);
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
    // A crowd of light cycles is won by outlasting it, and to press one opponent helps the rest.
    if (snakes > 2 && position.traits.alwaysGrows) {
      return ROOM * this.perCell * (ours.cells + ours.links);
    }

    let total = this.ground(ours, 1) + this.body(ME, ours) + this.greed();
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

  /** What draws us to food that the fill cannot see, and makes us eat it. */
  private greed(): number {
    const { position, firstHead } = this;
    const { toFood } = position;
    const steps = toFood[position.head(ME)] as number;
    if (!this.hasAppetite) return -this.style.greed * Math.max(0, steps - LEAST_SIGHT);
    const meals = position.length(ME) - this.firstLength;
    if (meals === 0) return this.whim() - this.style.greed * steps;
    let place = firstHead + 1;
    while (place < position.headPlace(ME) && toFood[position.cellAt(place)] !== 0) place++;
    return APPETITE * meals - DELAY * (place - firstHead);
  }

  private whim(): number {
    const { position } = this;
    const seed = Math.imul(position.turn + 1, 0x9e3779b1) ^ position.head(ME);
    return (this.style.whim * (Math.imul(seed, 0x2c1b3c6d) >>> 24)) / 256;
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
