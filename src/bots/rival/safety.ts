import type { MatchView } from "../../engine/match/match.js";
import { FULL_HEALTH } from "../../engine/match/vocabulary.js";
import type { Cell } from "../../engine/vocabulary.js";
import { countBits, hasCell, MOST_CELLS, OUTSIDE, removeCell, WINDOW } from "./cell-set.js";
import type { Terrain } from "./terrain.js";

const NEVER = 2 ** 31 - 1;
/** A ring counts as unsafe this many turns before it closes. */
const RING_WARNING = 8;
/** How many steps the core keeps from edges, walls and hazards. */
const CORE_MARGIN = 2;

/** Where a terrain has hazards, or will have as the rings close. */
export class Safety {
  /** The floor that is no hazard, nor about to be. */
  readonly safe = new Int32Array(WINDOW);
  safeCells = 0;
  isAllSafe = true;
  /** The safe cells that have room all round. */
  readonly core = new Int32Array(WINDOW);
  /** Steps to the nearest safe cell. */
  readonly toSafety = new Int16Array(MOST_CELLS);
  private readonly damage = new Uint8Array(MOST_CELLS);
  private readonly closesOn = new Int32Array(MOST_CELLS);
  private ringDamage = 0;

  constructor(private readonly terrain: Terrain) {}

  read(match: MatchView): void {
    const { terrain, safe } = this;
    this.damage.fill(0);
    this.closesOn.fill(NEVER);
    this.ringDamage = Math.max(0, match.settings.hazardDamagePerTurn);
    safe.set(terrain.floor);
    if (this.ringDamage > 0) {
      this.readHazards(match);
      this.readRings(match);
    }
    this.safeCells = safe.reduce((sum, word) => sum + countBits(word), 0);
    this.isAllSafe = this.safeCells === terrain.cells.length;
    if (this.isAllSafe) this.toSafety.fill(0);
    else terrain.measure(this.toSafety, (cell) => hasCell(safe, cell));
    this.findCore();
  }

  /** What it costs to enter a cell with the move that follows a turn. */
  damageAt(cell: number, turn: number): number {
    const isClosed = turn >= (this.closesOn[cell] as number);
    return (this.damage[cell] as number) + (isClosed ? this.ringDamage : 0);
  }

  private readHazards({ hazards }: MatchView): void {
    const { damage } = this;
    for (const hazard of hazards) {
      const cell = this.terrain.cellOf(hazard);
      if (cell === OUTSIDE) continue;
      damage[cell] = Math.min(FULL_HEALTH, (damage[cell] as number) + this.ringDamage);
      removeCell(this.safe, cell);
    }
  }

  private readRings({ nextRing, settings, turn }: MatchView): void {
    if (nextRing === undefined) return;
    const first = nextRing.cells[0] as Cell;
    const last = nextRing.cells.at(-1) as Cell;
    for (const cell of this.terrain.cells) {
      const { x, y } = this.terrain.onBoard(cell);
      const ringsBefore = Math.min(x - first.x, y - first.y, last.x - x, last.y - y);
      if (ringsBefore < 0) continue;
      const closing = Math.min(NEVER, nextRing.turn + ringsBefore * settings.shrinkEveryNTurns);
      this.closesOn[cell] = closing;
      if (closing - turn <= RING_WARNING) removeCell(this.safe, cell);
    }
  }

  private findCore(): void {
    const { terrain, core } = this;
    core.set(this.safe);
    for (let margin = 0; margin < CORE_MARGIN; margin++) {
      const before = core.slice();
      for (const cell of terrain.cells) {
        for (let heading = 0; heading < 4; heading++) {
          if (!hasCell(before, terrain.beside(cell, heading))) removeCell(core, cell);
        }
      }
    }
  }
}
