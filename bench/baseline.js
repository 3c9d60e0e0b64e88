/**
 * The best of the usual published designs for LeetCode 353: cells as integers, in a ring deque
 * and a Set. It checks no input and keeps the caller's food list, which is to its advantage.
 */
export class DequeAndSet {
  constructor(width, height, food) {
    this.width = width;
    this.height = height;
    this.food = food;
    this.score = 0;
    this.row = 0;
    this.column = 0;
    this.ring = [0, 0, 0, 0];
    this.tail = 0;
    this.covered = new Set();
    this.covered.add(0);
    this.isOver = false;
  }

  move(direction) {
    if (this.isOver) return -1;
    let { row, column } = this;
    if (direction === "U") row--;
    else if (direction === "D") row++;
    else if (direction === "L") column--;
    else column++;
    if (row < 0 || row >= this.height || column < 0 || column >= this.width) return this.end();

    const next = this.score < this.food.length ? this.food[this.score] : undefined;
    if (next !== undefined && next[0] === row && next[1] === column) {
      if (++this.score === this.ring.length) this.ring = this.ring.concat(this.ring);
    } else {
      this.covered.delete(this.ring[this.tail]);
      this.tail = (this.tail + 1) & (this.ring.length - 1);
    }
    // The size shows whether the cell was covered already, which saves a second lookup.
    const cell = row * this.width + column;
    if (this.covered.add(cell).size === this.score) return this.end();
    this.ring[(this.tail + this.score) & (this.ring.length - 1)] = cell;
    this.row = row;
    this.column = column;
    return this.score;
  }

  end() {
    this.isOver = true;
    return -1;
  }
}
