import { ROW, type Spot, X_BITS } from "./spot.js";

/**
 * A set of cells, one bit each, row after row. With a `window` (a power of two) smaller than the
 * board, the bits repeat, and only cells within one window-sized square are told apart.
 */
export class Bitmap {
  private readonly mask: number;
  /** How much longer a row of packed spots is than a row of this bitmap. */
  private readonly rowSlack: number;
  private readonly words: Int32Array;

  static covering(width: number, height: number, window: number = ROW): Bitmap {
    const isWhole = width * height <= window * window;
    const words = new Int32Array(((isWhole ? width * height : window * window) + 31) >> 5);
    if (isWhole) return new Bitmap(-1, ROW - width, words);
    return new Bitmap(window * window - 1, ROW - window, words);
  }

  private constructor(mask: number, rowSlack: number, words: Int32Array) {
    this.mask = mask;
    this.rowSlack = rowSlack;
    this.words = words;
  }

  get isWhole(): boolean {
    return this.mask === -1;
  }

  /** The side of the square within which cells are told apart. */
  get window(): number {
    return this.isWhole ? ROW : ROW - this.rowSlack;
  }

  get bytes(): number {
    return this.words.byteLength;
  }

  has(spot: Spot): boolean {
    const bit = this.bitOf(spot);
    return ((this.words[bit >> 5] as number) & (1 << bit)) !== 0;
  }

  /** Adds a cell that is absent, or removes one that is present. */
  toggle(spot: Spot): void {
    const bit = this.bitOf(spot);
    (this.words[bit >> 5] as number) ^= 1 << bit;
  }

  /** Replaces one cell by another. False, with nothing changed, if that one is there as well. */
  replace(old: Spot, spot: Spot): boolean {
    const { words } = this;
    const added = this.bitOf(spot);
    const word = words[added >> 5] as number;
    const marked = word | (1 << added);
    if (marked === word) return spot === old;
    words[added >> 5] = marked;
    const removed = this.bitOf(old);
    (words[removed >> 5] as number) ^= 1 << removed;
    return true;
  }

  clone(): Bitmap {
    return new Bitmap(this.mask, this.rowSlack, this.words.slice());
  }

  private bitOf(spot: Spot): number {
    return (spot - (spot >> X_BITS) * this.rowSlack) & this.mask;
  }
}
