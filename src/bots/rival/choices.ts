import { MAX_SNAKES } from "../../engine/match/vocabulary.js";
import { countBits, MOST_CELLS } from "./cell-set.js";
import { ME, MOST_TURNS, type Position } from "./position.js";

const MOST_CHOICES = 4 * MAX_SNAKES;
const STEPS = 4 * MOST_CELLS;
const TABLE_BITS = 16;

/** What `Position.make` takes. */
export const headingsIn = (choice: number): number => choice & 0xffff;

/**
 * What the search may choose at each ply, most promising first: our moves on even plies, and the
 * opponents' replies on odd ones. A choice holds its headings in the low 16 bits, and above them
 * the step that sets it apart, as `cell * 4 + heading`.
 */
export class Choices {
  private readonly lists = new Int32Array(2 * MOST_TURNS * MOST_CHOICES);
  /** How well each step has served us; then the same for them. */
  private readonly merits = new Int32Array(2 * STEPS);
  /** Pairs of a line of play's hash, and the best choice after it. */
  private readonly table = new Int32Array(2 << TABLE_BITS);
  private tableShift = 0;

  constructor(private readonly position: Position) {}

  /** Forgets all that it has learned, and makes room for about so many lines. */
  reset(lines: number): void {
    const bits = Math.min(TABLE_BITS, Math.max(6, 32 - Math.clz32(lines)));
    this.tableShift = 32 - bits;
    this.table.fill(0, 0, 2 << bits);
    this.merits.fill(0);
  }

  at(ply: number, index: number): number {
    return this.lists[ply * MOST_CHOICES + index] as number;
  }

  /** Lists a ply's choices, and returns their number. Opponents beyond `reach` get no choice. */
  list(ply: number, line: number, reach: number): number {
    const first = ply * MOST_CHOICES;
    const isOurs = (ply & 1) === 0;
    const { position } = this;
    const hasOneMover = isOurs || (position.snakes === 2 && position.health(1) > 0);
    const end = hasOneMover
      ? this.listSteps(isOurs ? ME : 1, 0, 0, first)
      : this.listReplies(first, reach);
    const slot = 2 * (line >>> this.tableShift);
    const known = this.table[slot] === line ? (this.table[slot + 1] as number) : -1;
    this.order(first, end, (ply & 1) * STEPS, known);
    return end - first;
  }

  /** Notes the best choice after a line. The deeper the search behind it, the more merit it earns. */
  reward(ply: number, line: number, choice: number, depth: number): void {
    const slot = 2 * (line >>> this.tableShift);
    this.table[slot] = line;
    this.table[slot + 1] = choice;
    (this.merits[(ply & 1) * STEPS + (choice >> 16)] as number) += Math.max(1, depth);
  }

  /** Rather than every combination: each near opponent's every move, while the rest play simply. */
  private listReplies(first: number, reach: number): number {
    const { position } = this;
    let simple = 0;
    for (let snake = 1; snake < position.snakes; snake++) {
      if (position.health(snake) > 0) simple |= this.simpleHeading(snake) << (2 * snake);
    }
    let end = first;
    for (let snake = 1; snake < position.snakes; snake++) {
      if (!position.isWithin(snake, reach)) continue;
      const listed = end > first ? 1 << ((simple >> (2 * snake)) & 3) : 0;
      end = this.listSteps(snake, simple, listed, end);
    }
    if (end === first) this.lists[end++] = simple;
    return end;
  }

  /**
   * Lists a snake's exits from `first` on, each with the others' headings, and returns the end.
   * A snake with no exit must still move.
   */
  private listSteps(snake: number, others: number, leftOut: number, first: number): number {
    const head = this.position.head(snake);
    const exits = (this.position.exits(head) || 1) & ~leftOut;
    const rest = others & ~(3 << (2 * snake));
    let end = first;
    for (let heading = 0; heading < 4; heading++) {
      if ((exits & (1 << heading)) === 0) continue;
      this.lists[end++] = ((head * 4 + heading) << 16) | rest | (heading << (2 * snake));
    }
    return end;
  }

  /** To a food beside the head, or else to the cell with the most ways on. */
  private simpleHeading(snake: number): number {
    const { position } = this;
    let best = 0;
    let most = -1;
    for (let heading = 0; heading < 4; heading++) {
      const cell = position.terrain.beside(position.head(snake), heading);
      if (!position.isOpen(cell)) continue;
      const ways = countBits(position.exits(cell));
      const appeal = ways > 0 && position.hasFood(cell) ? 5 : ways;
      if (appeal <= most) continue;
      most = appeal;
      best = heading;
    }
    return best;
  }

  /** Puts first the choice that was best here before, and the rest by merit. */
  private order(first: number, end: number, meritsAt: number, known: number): void {
    const { lists, merits } = this;
    for (let index = first + 1; index < end; index++) {
      const choice = lists[index] as number;
      const merit = merits[meritsAt + (choice >> 16)] as number;
      let at = index;
      for (; at > first; at--) {
        const before = lists[at - 1] as number;
        if (before === known) break;
        if (choice !== known && merit <= (merits[meritsAt + (before >> 16)] as number)) break;
        lists[at] = before;
      }
      lists[at] = choice;
    }
  }
}
