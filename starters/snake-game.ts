// LeetCode 353, "Design Snake Game". Check it with: snakeline judge snake-game.ts
export class SnakeGame {
  /** Foods are [row, column], and appear one at a time. */
  constructor(
    readonly width: number,
    readonly height: number,
    readonly food: number[][],
  ) {}

  /** Takes "U", "D", "L" or "R". Returns the score, or -1 on a crash. */
  move(direction: string): number {
    throw new Error(`move("${direction}") is not written yet`);
  }
}
