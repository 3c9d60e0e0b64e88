import { SnakelineError } from "../engine/error.js";

/** Six bits a character, none of which needs escaping in a URL. */
export const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

const VALUES = new Uint8Array(128);
for (const [value, letter] of [...ALPHABET].entries()) VALUES[letter.charCodeAt(0)] = value;

export const valueAt = (text: string, index: number): number =>
  VALUES[text.charCodeAt(index)] as number;

/** Writes bits, most significant first, as characters of `ALPHABET`. */
export class BitWriter {
  private readonly letters: string[] = [];
  /** The unwritten bits, behind a leading 1. */
  private held = 1;

  bit(value: number): void {
    this.held = (this.held << 1) | value;
    if (this.held < 64) return;
    this.letters.push(ALPHABET[this.held - 64] as string);
    this.held = 1;
  }

  bits(value: number, count: number): void {
    for (let place = count - 1; place >= 0; place--) {
      this.bit(
        place < 31 && value < 2 ** 31 ? (value >> place) & 1 : Math.floor(value / 2 ** place) % 2,
      );
    }
  }

  /** Exp-Golomb: `value + 1` in binary, after one zero for each of its digits but the first. */
  number(value: number): void {
    const digits = value < 2 ** 31 ? 32 - Math.clz32(value + 1) : (value + 1).toString(2).length;
    this.bits(0, digits - 1);
    this.bits(value + 1, digits);
  }

  /** Pads the last character with zeros. */
  finish(): string {
    while (this.held > 1) this.bit(0);
    return this.letters.join("");
  }
}

export class BitReader {
  private index = 0;
  private held = 0;
  private heldCount = 0;

  constructor(private readonly text: string) {}

  bit(): number {
    if (this.heldCount === 0) {
      if (this.index >= this.text.length) throw new SnakelineError("the code ends too early");
      this.held = valueAt(this.text, this.index++);
      this.heldCount = 6;
    }
    return (this.held >> --this.heldCount) & 1;
  }

  bits(count: number, leading = 0): number {
    let value = leading;
    for (let left = count; left > 0; left--) value = value * 2 + this.bit();
    return value;
  }

  /** Refuses a value over `most` before anything is built from it. */
  number(name: string, most: number = Number.MAX_SAFE_INTEGER): number {
    let zeros = 0;
    while (zeros <= 54 && this.bit() === 0) zeros++;
    const value = this.bits(zeros, 1) - 1;
    if (value > most) throw new SnakelineError(`the code's ${name} is over the limit of ${most}`);
    return value;
  }
}
