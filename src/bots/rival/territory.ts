import { ME, type Position } from "./position.js";
import { addCell, WINDOW } from "./terrain.js";

/** The steps within which a cell counts as near. */
const NEAR_STEPS = 4;
/** In place of the steps to a food, for a side that reaches none first. */
export const NO_FOOD = 99;

/** What one side reaches before the other does. */
export class Territory {
  cells = 0;
  safeCells = 0;
  innerCells = 0;
  nearCells = 0;
  /** Cells that are open already, unlike those that a tail has yet to leave. */
  openCells = 0;
  /** Pairs of neighbours: few for corridors and dead ends, many for open ground. */
  links = 0;
  foods = 0;
  stepsToFood = 0;
  /** Whether it runs out of cells before a tail lets it out. */
  isTrapped = false;
}

export const ours = new Territory();
export const theirs = new Territory();

// V8 compiles a module's own arrays into the code, which makes the fill much faster.
const ourCells = new Int32Array(WINDOW + 1);
const theirCells = new Int32Array(WINDOW + 1);
const unclaimed = new Int32Array(WINDOW);

export function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function countCells(set: Int32Array, words: number): number {
  let count = 0;
  for (let word = 0; word < words; word++) count += countBits(set[word] as number);
  return count;
}

/**
 * Shares the board between `ours` and `theirs`, in at most `sight` steps, and returns the steps
 * taken. Both sides spread from their heads as the tails retreat, and all opponents are one side.
 * A cell that both reach at once goes to the longer by `lead`, or else to both.
 */
export function shareOut(position: Position, lead: number, sight: number): number {
  const { terrain, frames, foodAt, openAt, snakes } = position;
  const { words, laneShift } = terrain;
  const across = terrain.columns.wraps ? terrain.columns.size - 1 : 0;
  const endsMeet = terrain.rows.wraps || laneShift > 0 ? -1 : 0;
  const weYield = lead < 0 ? -1 : 0;
  const theyYield = lead > 0 ? -1 : 0;
  const tailsMove = !position.traits.alwaysGrows;
  for (let word = 0; word < words; word++) {
    ourCells[word] = 0;
    theirCells[word] = 0;
    unclaimed[word] = frames[openAt + word] as number;
  }
  for (let snake = 0; snake < snakes; snake++) {
    if (position.health(snake) === 0) continue;
    addCell(snake === ME ? ourCells : theirCells, position.head(snake));
  }
  let ourFood = NO_FOOD;
  let theirFood = NO_FOOD;
  let weSpread = -1;
  let theySpread = -1;
  let steps = 0;
  while (steps < sight && (weSpread | theySpread) !== 0) {
    if (steps > 0 && tailsMove) retreatTails(position, steps);
    steps++;
    let ourAbove = ((ourCells[words - 1] as number) << laneShift) & endsMeet;
    let theirAbove = ((theirCells[words - 1] as number) << laneShift) & endsMeet;
    let our = ourCells[0] as number;
    let their = theirCells[0] as number;
    ourCells[words] = (our >>> laneShift) & endsMeet;
    theirCells[words] = (their >>> laneShift) & endsMeet;
    let ourGain = 0;
    let theirGain = 0;
    let ourMeals = 0;
    let theirMeals = 0;
    for (let word = 0; word < words; word++) {
      const ourBelow = ourCells[word + 1] as number;
      const theirBelow = theirCells[word + 1] as number;
      const free = unclaimed[word] as number;
      let ourReach = (our << 1) | (our >>> 1) | ourAbove | ourBelow;
      let theirReach = (their << 1) | (their >>> 1) | theirAbove | theirBelow;
      if (across > 0) {
        ourReach |= (our << across) | (our >>> across);
        theirReach |= (their << across) | (their >>> across);
      }
      ourReach &= free & weSpread;
      theirReach &= free & theySpread;
      const ourNew = ourReach & ~(theirReach & weYield);
      const theirNew = theirReach & ~(ourReach & theyYield);
      const food = frames[foodAt + word] as number;
      unclaimed[word] = free & ~(ourReach | theirReach);
      ourCells[word] = our | ourNew;
      theirCells[word] = their | theirNew;
      ourGain |= ourNew;
      theirGain |= theirNew;
      ourMeals |= ourNew & food;
      theirMeals |= theirNew & food;
      ourAbove = our;
      theirAbove = their;
      our = ourBelow;
      their = theirBelow;
    }
    if (ourMeals !== 0 && ourFood === NO_FOOD) ourFood = steps;
    if (theirMeals !== 0 && theirFood === NO_FOOD) theirFood = steps;
    // A side can wait for a tail only while it has cells to spend.
    if (ourGain === 0 && weSpread !== 0 && countCells(ourCells, words) <= steps) weSpread = 0;
    if (theirGain === 0 && theySpread !== 0 && countCells(theirCells, words) <= steps)
      theySpread = 0;
    if (steps <= NEAR_STEPS && (steps === NEAR_STEPS || (weSpread | theySpread) === 0)) {
      ours.nearCells = countCells(ourCells, words);
      theirs.nearCells = countCells(theirCells, words);
    }
    if (steps >= NEAR_STEPS && (ourGain | theirGain) === 0 && !tailsMove) break;
  }
  describe(ours, ourCells, position, ourFood, weSpread === 0);
  describe(theirs, theirCells, position, theirFood, theySpread === 0);
  return steps;
}

function retreatTails(position: Position, steps: number): void {
  for (let snake = 0; snake < position.snakes; snake++) {
    const gone = steps - position.stacked(snake);
    const place = position.tailPlace(snake) + gone;
    if (gone < 0 || place > position.headPlace(snake) || position.health(snake) === 0) continue;
    addCell(unclaimed, position.cellAt(place));
  }
}

function describe(
  territory: Territory,
  set: Int32Array,
  { terrain, frames, openAt, foodAt }: Position,
  stepsToFood: number,
  isTrapped: boolean,
): void {
  const { words, safe, inner } = terrain;
  let cells = 0;
  let safeCells = 0;
  let innerCells = 0;
  let openCells = 0;
  let links = 0;
  let foods = 0;
  for (let word = 0; word < words; word++) {
    const own = set[word] as number;
    const food = own & (frames[foodAt + word] as number);
    cells += countBits(own);
    safeCells += countBits(own & (safe[word] as number));
    innerCells += countBits(own & (inner[word] as number));
    openCells += countBits(own & (frames[openAt + word] as number));
    links += countBits(own & (own >>> 1)) + countBits(own & (set[word + 1] as number));
    if (food !== 0) foods += countBits(food);
  }
  territory.cells = cells;
  territory.safeCells = safeCells;
  territory.innerCells = innerCells;
  territory.openCells = openCells;
  territory.links = links;
  territory.foods = foods;
  territory.stepsToFood = stepsToFood;
  territory.isTrapped = isTrapped;
}
