import type { GameView } from "../../engine/game.js";
import type { Cell } from "../../engine/vocabulary.js";

/** Reads an index that is known to be in range. */
export const at = (list: Int32Array, index: number): number => list[index] as number;

/**
 * The steps that a snake allows itself. A cell is the number `y * width + x`, and owns `ways`
 * places in each list; one that leads nowhere holds `Grid.outside`.
 */
export interface Roads {
  readonly ways: number;
  readonly exits: Int32Array;
  readonly entries: Int32Array;
}

/** A board's cells as numbers, with every step allowed. Exits are in the order U, R, D, L. */
export class Grid implements Roads {
  readonly width: number;
  readonly height: number;
  readonly wraps: boolean;
  /** The number of cells, and so also a number for everywhere off the board. */
  readonly outside: number;
  readonly ways = 4;
  readonly exits: Int32Array;
  readonly entries: Int32Array;

  constructor({ width, height, edges }: GameView) {
    this.width = width;
    this.height = height;
    this.wraps = edges === "wrap";
    this.outside = width * height;
    this.exits = new Int32Array(4 * this.outside);
    this.entries = this.exits;
    const place = (x: number, y: number): number => {
      const isOff = x < 0 || y < 0 || x === width || y === height;
      if (isOff && !this.wraps) return this.outside;
      return this.numberOf({ x: (x + width) % width, y: (y + height) % height });
    };
    for (let cell = 0; cell < this.outside; cell++) {
      const { x, y } = this.cellOf(cell);
      this.exits.set(
        [place(x, y - 1), place(x + 1, y), place(x, y + 1), place(x - 1, y)],
        4 * cell,
      );
    }
  }

  numberOf({ x, y }: Cell): number {
    return y * this.width + x;
  }

  cellOf(cell: number): Cell {
    return { x: cell % this.width, y: Math.floor(cell / this.width) };
  }

  /** A zero for each cell, and one for `outside`. */
  table(): Int32Array {
    return new Int32Array(this.outside + 1);
  }
}

/** Which of a cell's exits leads to another cell, or -1. */
export function wayBetween({ ways, exits }: Roads, from: number, to: number): number {
  for (let way = 0; way < ways; way++) if (at(exits, from * ways + way) === to) return way;
  return -1;
}
