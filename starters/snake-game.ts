// LeetCode 353, "Design Snake Game". Check it with: snakeline judge snake-game.ts
export class SnakeGame {
  /** The snake starts as one cell at row 0, column 0. Foods are [row, column], one at a time. */
  constructor(
    readonly width: number,
    readonly height: number,
    readonly food: number[][],
  ) {}

  /** Moves "U", "D", "L" or "R". Returns the score, or -1 if the snake hits an edge or itself. */
  move(direction: string): number {
    throw new Error(`move("${direction}") is not written yet`);
  }
}
