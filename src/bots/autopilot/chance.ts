/** Numbers from 0 up to 1 that look random, and are the same in every game. */
export class Chance {
  private state = 1;

  next(): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) | 0;
    return (this.state >>> 8) / 2 ** 24;
  }

  below(limit: number): number {
    return (this.next() * limit) | 0;
  }
}
