// A set of cells is a run of words in an array, from `start` on. A cell is the number of its bit.

/** The longest side that a rival sees whole: the bits in a word. */
export const WINDOW = 32;
export const MOST_CELLS = WINDOW * WINDOW;
/** In place of a cell that is off the board, out of the window or a wall. It is in no set. */
export const OUTSIDE = -1;

export function addCell(set: Int32Array, cell: number, start = 0): void {
  if (cell !== OUTSIDE) (set[start + (cell >> 5)] as number) |= 1 << cell;
}

export function removeCell(set: Int32Array, cell: number, start = 0): void {
  if (cell !== OUTSIDE) (set[start + (cell >> 5)] as number) &= ~(1 << cell);
}

export const hasCell = (set: Int32Array, cell: number, start = 0): boolean =>
  cell !== OUTSIDE && ((set[start + (cell >> 5)] as number) & (1 << cell)) !== 0;

export function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
