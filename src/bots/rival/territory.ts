import { addCell, countBits, hasCell, removeCell, WINDOW } from "./cell-set.js";
import { ME, type Position } from "./position.js";

/** The steps within which a cell counts as near. */
const NEAR_STEPS = 4;
/** In place of the steps to a food, for a side that reaches none first. */
export const NO_FOOD = 999;

// V8 compiles a module's own arrays into the code, which makes the fill much faster.
/** Each side's set of cells, and after it a word for the row below its last. */
const claimed = new Int32Array(2 * (WINDOW + 1));
const unclaimed = new Int32Array(WINDOW);
const foods = new Int32Array(WINDOW);

/** What one side reaches before the other does. */
export class Territory {
  cells = 0;
  safeCells = 0;
  coreCells = 0;
  nearCells = 0;
  /** Cells that are open already, unlike those that a tail has yet to leave. */
  openCells = 0;
  /** Pairs of neighbours: few for corridors and dead ends, many for open ground. */
  links = 0;
  foods = 0;
  stepsToFood = 0;
  /** Steps on which it has to wait for a tail. The sooner one comes, the more it counts. */
  waiting = 0;
  isStuck = false;

  /** @param start Its place in `claimed`. */
  constructor(readonly start: number) {}

  has(cell: number): boolean {
    return hasCell(claimed, cell, this.start);
  }

  clear(words: number): void {
    for (let word = 0; word < words; word++) claimed[this.start + word] = 0;
    this.stepsToFood = NO_FOOD;
    this.waiting = 0;
    this.isStuck = false;
  }

  /** Claims the unclaimed cells beside its own. If it `shares`, they stay unclaimed until `keep`. */
  spread(position: Position, step: number, shares: boolean): void {
    const { words, laneShift, acrossShift, endsMeet } = position.terrain;
    const { start } = this;
    const taken = shares ? 0 : -1;
    let above = ((claimed[start + words - 1] as number) << laneShift) & endsMeet;
    let own = claimed[start] as number;
    claimed[start + words] = (own >>> laneShift) & endsMeet;
    let gains = 0;
    let meals = 0;
    for (let word = 0; word < words; word++) {
      const below = claimed[start + word + 1] as number;
      const free = unclaimed[word] as number;
      let gain = (own << 1) | (own >>> 1) | above | below;
      if (acrossShift > 0) gain |= (own << acrossShift) | (own >>> acrossShift);
      gain &= free;
      unclaimed[word] = free ^ (gain & taken);
      claimed[start + word] = own | gain;
      gains |= gain;
      meals |= gain & (foods[word] as number);
      above = own;
      own = below;
    }
    if (meals !== 0 && step < this.stepsToFood) this.stepsToFood = step;
    if (gains !== 0) return;
    this.waiting += 1 / step;
    // It can wait for a tail only while it has cells to spend.
    this.isStuck = position.traits.alwaysGrows || this.count(words) <= step;
  }

  keep(words: number): void {
    for (let word = 0; word < words; word++) {
      (unclaimed[word] as number) &= ~(claimed[this.start + word] as number);
    }
  }

  count(words: number): number {
    let count = 0;
    for (let word = 0; word < words; word++)
      count += countBits(claimed[this.start + word] as number);
    return count;
  }

  measure({ terrain, safety, frames, openAt }: Position): void {
    const { words } = terrain;
    const { safe, core, isAllSafe } = safety;
    const { start } = this;
    let cells = 0;
    let safeCells = 0;
    let coreCells = 0;
    let openCells = 0;
    let links = 0;
    let meals = 0;
    for (let word = 0; word < words; word++) {
      const own = claimed[start + word] as number;
      if (own === 0) continue;
      const food = own & (foods[word] as number);
      cells += countBits(own);
      coreCells += countBits(own & (core[word] as number));
      openCells += countBits(own & (frames[openAt + word] as number));
      links +=
        countBits(own & (own >>> 1)) + countBits(own & (claimed[start + word + 1] as number));
      if (!isAllSafe) safeCells += countBits(own & (safe[word] as number));
      if (food !== 0) meals += countBits(food);
    }
    this.cells = cells;
    this.safeCells = isAllSafe ? cells : safeCells;
    this.coreCells = coreCells;
    this.openCells = openCells;
    this.links = links;
    this.foods = meals;
  }
}

export const ours = new Territory(0);
export const theirs = new Territory(WINDOW + 1);

/**
 * Shares the board between `ours` and `theirs`, in at most `sight` steps, and returns how often a
 * side spread. Both spread from their heads as the tails retreat, and all opponents are one side.
 * A cell that both reach at once goes to the longer by `lead`, or else to both.
 */
export function shareOut(position: Position, lead: number, sight: number): number {
  const { words } = position.terrain;
  const tailsMove = !position.traits.alwaysGrows;
  const first = lead < 0 ? theirs : ours;
  const second = lead < 0 ? ours : theirs;
  placeHeads(position);
  let spreads = 0;
  for (let step = 1; step <= sight; step++) {
    const shares = lead === 0 && !second.isStuck;
    spreads += Number(!first.isStuck) + Number(!second.isStuck);
    if (!first.isStuck) first.spread(position, step, shares);
    if (!second.isStuck) second.spread(position, step, false);
    if (shares) first.keep(words);
    if (step === NEAR_STEPS) {
      ours.nearCells = ours.count(words);
      theirs.nearCells = theirs.count(words);
    }
    if (step >= NEAR_STEPS && first.isStuck && second.isStuck) break;
    if (tailsMove) retreatTails(position, step);
  }
  ours.measure(position);
  theirs.measure(position);
  return spreads;
}

function placeHeads(position: Position): void {
  const { terrain, frames, openAt, foodAt, snakes } = position;
  for (let word = 0; word < terrain.words; word++) {
    unclaimed[word] = frames[openAt + word] as number;
    foods[word] = frames[foodAt + word] as number;
  }
  ours.clear(terrain.words);
  theirs.clear(terrain.words);
  for (let snake = 0; snake < snakes; snake++) {
    if (position.health(snake) === 0) continue;
    addCell(claimed, position.head(snake), (snake === ME ? ours : theirs).start);
    removeCell(unclaimed, position.head(snake));
  }
}

/** Frees the cells that the tails leave on the step after this one. */
function retreatTails(position: Position, step: number): void {
  for (let snake = 0; snake < position.snakes; snake++) {
    const gone = step - position.stacked(snake);
    const place = position.tailPlace(snake) + gone;
    if (gone < 0 || place >= position.headPlace(snake) || position.health(snake) === 0) continue;
    addCell(unclaimed, position.cellAt(place));
  }
}
