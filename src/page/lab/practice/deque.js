// What a learner's speed is compared with: the usual answer, a deque and a set.
const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

module.exports = class {
  constructor(width, height, food) {
    Object.assign(this, { width, height, food, row: 0, column: 0, score: 0 });
    // A ring with room for the longest snake, since JavaScript has no deque of its own.
    this.body = new Array(food.length + 1).fill(0);
    this.tail = 0;
    this.taken = new Set([0]);
  }

  move(direction) {
    const [down, right] = STEPS[direction];
    const [row, column] = [this.row + down, this.column + right];
    if (row < 0 || row >= this.height || column < 0 || column >= this.width) return -1;
    const next = this.food[this.score];
    if (next && next[0] === row && next[1] === column) this.score++;
    else this.taken.delete(this.body[this.tail++ % this.body.length]);
    const key = row * this.width + column;
    if (this.taken.has(key)) return -1;
    this.taken.add(key);
    this.body[(this.tail + this.score) % this.body.length] = key;
    this.row = row;
    this.column = column;
    return this.score;
  }
};
