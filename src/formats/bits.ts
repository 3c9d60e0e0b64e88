import { plainText, refuse, SnakelineError } from "../engine/error.js";

/** Six bits a character, none of which needs escaping in a URL. */
export const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

const VALUES = new Uint8Array(128);
for (const [value, letter] of [...ALPHABET].entries()) VALUES[letter.charCodeAt(0)] = value;

export const valueAt = (text: string, index: number): number =>
  VALUES[text.charCodeAt(index)] as number;

/** With the five bits that may be held over, this many still make a small integer. */
const MOST_AT_ONCE = 24;
const CODES_AT_ONCE = 4096;

/** Writes bits, most significant first, as characters of `ALPHABET`. */
export class BitWriter {
  private written = "";
  private codes: number[] = [];
  /** The last `heldCount` of its bits are yet to be written. */
  private held = 0;
  private heldCount = 0;

  bits(value: number, count: number): void {
    if (count > MOST_AT_ONCE) {
      this.bits(Math.floor(value / 2 ** MOST_AT_ONCE), count - MOST_AT_ONCE);
      this.bits(value % 2 ** MOST_AT_ONCE, MOST_AT_ONCE);
      return;
    }
    this.held = ((this.held & 31) << count) | value;
    for (this.heldCount += count; this.heldCount >= 6; this.heldCount -= 6) {
      this.codes.push(ALPHABET.charCodeAt((this.held >> (this.heldCount - 6)) & 63));
    }
    if (this.codes.length >= CODES_AT_ONCE) this.flush();
  }

  /** Exp-Golomb: `value + 1` in binary, after one zero for each of its digits but the first. */
  number(value: number): void {
    const digits = value < 2 ** 31 ? 32 - Math.clz32(value + 1) : (value + 1).toString(2).length;
    this.bits(value + 1, 2 * digits - 1);
  }

  /** Their count, then each. */
  list<Item>(items: readonly Item[], write: (item: Item) => void): void {
    this.number(items.length);
    items.forEach(write);
  }

  text(name: string, text: string, most: number): void {
    if (typeof text !== "string" || text.length > most)
      refuse(name, `text of at most ${most} characters`, text);
    this.list(text.split(""), (unit) => this.number(unit.charCodeAt(0)));
  }

  /** Pads the last character with zeros. */
  finish(): string {
    this.bits(0, (6 - this.heldCount) % 6);
    this.flush();
    return this.written;
  }

  private flush(): void {
    this.written += String.fromCharCode(...this.codes);
    this.codes = [];
  }
}

export class BitReader {
  private index = 0;
  private held = 0;
  private heldCount = 0;

  constructor(private readonly payload: string) {}

  bit(): number {
    if (this.heldCount === 0) {
      if (this.index >= this.payload.length) throw new SnakelineError("the code ends too early");
      this.held = valueAt(this.payload, this.index++);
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

  list<Item>(name: string, most: number, read: () => Item): Item[] {
    return Array.from({ length: this.number(name, most) }, read);
  }

  /** It is safe to print. */
  text(name: string, most: number): string {
    const units = this.list(name, most, () => this.number("letter", 0xffff));
    return plainText(String.fromCharCode(...units));
  }
}
