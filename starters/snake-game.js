// LeetCode 353, "Design Snake Game". Check it with: snakeline judge snake-game.js
export class SnakeGame {
  /** Foods are [row, column], and appear one at a time. */
  constructor(width, height, food) {
    this.width = width;
    this.height = height;
    this.food = food;
  }

  /** Takes "U", "D", "L" or "R". Returns the score, or -1 on a crash. */
  move(direction) {
    throw new Error(`move("${direction}") is not written yet`);
  }
}
