// LeetCode 353, "Design Snake Game". Check it with: snakeline judge snake-game.js
export class SnakeGame {
  /** The snake starts as one cell at row 0, column 0. Foods are [row, column], one at a time. */
  constructor(width, height, food) {
    this.width = width;
    this.height = height;
    this.food = food;
  }

  /** Moves "U", "D", "L" or "R". Returns the score, or -1 if the snake hits an edge or itself. */
  move(direction) {
    throw new Error(`move("${direction}") is not written yet`);
  }
}
