import { MAX_SNAKES } from "../../engine/match/vocabulary.js";
import { ME, MOST_TURNS, type Position } from "./position.js";
import { type Scorer, UNIT } from "./score.js";
import { MOST_CELLS } from "./terrain.js";
import { countBits } from "./territory.js";

const WIN = 1000 * UNIT;
/** A lost head-on needs the opponent to guess right, so it is better than any certain loss. */
const LOST_HEAD_ON = -WIN / 2;
/** Any score beyond this comes from an ending. */
const DECIDED = WIN / 4;
/** Less than an even game, so that a rival plays on. */
const DRAW = -1.5 * UNIT;
/** Depth is counted in parts of a turn, so that a forced turn can cost less. */
const TURN = 4;
const MOST_CHOICES = 4 * MAX_SNAKES;
const TABLE_SIZE = 1 << 16;

/**
 * Alpha-beta with iterative deepening, in which the opponents reply knowing our move.
 * A choice holds its headings in the low 16 bits, and above them the step that sets it apart.
 */
export class Search {
  /** For the move last found. */
  value = 0;
  turnsDeep = 0;
  private workLeft = 0;
  private best = 0;
  private readonly choices = new Int32Array(2 * MOST_TURNS * MOST_CHOICES);
  /** How well each step, as `cell * 4 + heading`, has served us; then the same for them. */
  private readonly merit = new Int32Array(2 * 4 * MOST_CELLS);
  /** A line of play's hash, and the best choice after it. */
  private readonly table = new Int32Array(2 * TABLE_SIZE);
  private tableMask = 0;

  constructor(
    private readonly position: Position,
    private readonly scorer: Scorer,
  ) {}

  /** The best heading within some work and turns. One turn is searched whatever the work. */
  run(work: number, mostTurns: number): number {
    const size = Math.min(
      TABLE_SIZE,
      2 ** (32 - Math.clz32(Math.min(work / 200, TABLE_SIZE) | 64)),
    );
    this.tableMask = size - 1;
    this.table.fill(0, 0, 2 * size);
    this.merit.fill(0);
    this.workLeft = work;
    const count = this.listMoves(0);
    this.best = (this.choices[0] as number) & 3;
    this.value = 0;
    for (this.turnsDeep = 0; count > 1 && this.turnsDeep < mostTurns; this.turnsDeep++) {
      const value = this.choose(0, 0, (this.turnsDeep + 1) * TURN, -WIN, WIN, 1);
      if (this.isSpent) break;
      this.value = value;
      if (value > DECIDED || value < LOST_HEAD_ON - DECIDED) break;
    }
    return this.best;
  }

  private get isSpent(): boolean {
    return this.workLeft < 0 && this.turnsDeep > 0;
  }

  /** The score for whoever chooses: we do on even plies, and they do on odd ones, after `move`. */
  private choose(
    ply: number,
    move: number,
    depth: number,
    alpha: number,
    beta: number,
    line: number,
  ): number {
    const { choices, table, position } = this;
    const isOurs = (ply & 1) === 0;
    const first = ply * MOST_CHOICES;
    const count = isOurs ? this.listMoves(first) : this.listReplies(first, depth);
    const slot = 2 * ((line >>> 12) & this.tableMask);
    const meritAt = isOurs ? 0 : 4 * MOST_CELLS;
    if (count > 1)
      this.order(first, count, meritAt, table[slot] === line ? (table[slot + 1] as number) : -1);
    const left = depth - (count > 1 ? TURN / 2 : TURN / 4);
    let best = -WIN;
    let bestChoice = 0;
    for (let index = 0; index < count && best < beta; index++) {
      const choice = choices[first + index] as number;
      const headings = choice & 0xffff;
      const next = (Math.imul(line ^ (line >>> 15) ^ (headings << 8), 0x9e3779b1) + 1) | 0;
      const floor = Math.max(alpha, best);
      let value: number;
      if (isOurs) value = 0 - this.choose(ply + 1, headings, left, 0 - beta, 0 - floor, next);
      else {
        position.make(move | headings);
        value = 0 - this.judge(ply + 1, left, 0 - beta, 0 - floor, next);
        position.undo();
      }
      if (this.isSpent) return 0;
      if (value <= best) continue;
      best = value;
      bestChoice = choice;
      if (ply === 0) this.best = headings;
    }
    if (best > alpha && count > 1) {
      table[slot] = line;
      table[slot + 1] = bestChoice;
      (this.merit[meritAt + (bestChoice >> 16)] as number) += Math.max(1, depth);
    }
    return best;
  }

  /** Our score once a turn has been made. */
  private judge(ply: number, depth: number, alpha: number, beta: number, line: number): number {
    const { position, scorer } = this;
    const { snakes, terrain } = position;
    this.workLeft -= 10 * snakes + terrain.words;
    let opponents = position.unseen;
    for (let snake = 1; snake < snakes; snake++) if (position.health(snake) > 0) opponents++;
    const isLast = opponents === 0 && snakes > 1;
    if (position.health(ME) === 0) {
      if (isLast && (ply > 2 || position.lostHeadOn !== 0)) return DRAW;
      return (position.lostHeadOn & (1 << ME) ? LOST_HEAD_ON : -WIN) + ply;
    }
    if (isLast) return WIN - ply;
    if (depth > 0 && ply < 2 * MOST_TURNS) return this.choose(ply, 0, depth, alpha, beta, line);
    const score = scorer.score();
    this.workLeft -= (scorer.steps + 8) * (terrain.words + snakes);
    return score;
  }

  /** A snake's headings that are not fatal in themselves, or else any one. */
  private headingsOf(snake: number): number {
    const { position } = this;
    const head = position.head(snake);
    const exits = position.exits(head);
    return exits || 1;
  }

  private listMoves(first: number): number {
    return this.listSteps(ME, 0, this.headingsOf(ME), first) - first;
  }

  /** Rather than every combination: each near opponent's every move, while the rest play simply. */
  private listReplies(first: number, depth: number): number {
    const { position } = this;
    const { snakes } = position;
    if (snakes === 2 && position.health(1) > 0)
      return this.listSteps(1, 0, this.headingsOf(1), first) - first;
    let simple = 0;
    for (let snake = 1; snake < snakes; snake++) {
      if (position.health(snake) > 0) simple |= this.simpleHeading(snake) << (2 * snake);
    }
    const reach = 2 * Math.ceil(depth / TURN);
    let end = first;
    for (let snake = 1; snake < snakes; snake++) {
      if (position.health(snake) === 0) continue;
      const isNear =
        position.terrain.distance(position.head(ME), position.head(snake)) <= Math.max(2, reach);
      if (!isNear) continue;
      const listed = end > first ? 1 << ((simple >> (2 * snake)) & 3) : 0;
      end = this.listSteps(snake, simple, this.headingsOf(snake) & ~listed, end);
    }
    if (end === first) this.choices[end++] = simple;
    return end - first;
  }

  /** Lists a snake's headings from `end` on, each beside the others', and returns the new end. */
  private listSteps(snake: number, others: number, headings: number, end: number): number {
    const step = this.position.head(snake) * 4;
    const rest = others & ~(3 << (2 * snake));
    let at = end;
    for (let heading = 0; heading < 4; heading++) {
      if ((headings & (1 << heading)) === 0) continue;
      this.choices[at++] = ((step + heading) << 16) | rest | (heading << (2 * snake));
    }
    return at;
  }

  /** Towards food that is beside the head, or else the cell with the most ways on. */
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
    this.workLeft -= 20;
    return best;
  }

  /** Puts first the choice that was best here before, and the rest by merit. */
  private order(first: number, count: number, meritAt: number, known: number): void {
    const { choices, merit } = this;
    for (let index = first + 1; index < first + count; index++) {
      const choice = choices[index] as number;
      const own = merit[meritAt + (choice >> 16)] as number;
      let at = index;
      for (; at > first; at--) {
        const before = choices[at - 1] as number;
        if (before === known) break;
        if (choice !== known && own <= (merit[meritAt + (before >> 16)] as number)) break;
        choices[at] = before;
      }
      choices[at] = choice;
    }
  }
}
