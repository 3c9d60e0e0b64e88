const OFFSETS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };
export const DIRECTIONS = Object.keys(OFFSETS);
export const same = (a, b) => a.x === b.x && a.y === b.y;

/** The rules, as naively as they can be written: a list of cells, and a list of lines beside it. */
export class Model {
  constructor({ width, height, edges, start = { x: 0, y: 0 }, food = [], walls = [], ...rest }) {
    Object.assign(this, { width, height, edges, walls, food: [...food], growth: rest.growth ?? 1 });
    this.reverses = rest.twists?.includes("reverse");
    this.cells = [start];
    this.pending = (rest.startLength ?? 1) - 1;
    this.score = 0;
    this.loss = undefined;
    this.lines = [{ cells: [start], direction: "R" }];
  }

  /** Where a move leads, and what it would hit there. */
  look(direction) {
    const head = this.cells.at(-1);
    const [dx, dy] = OFFSETS[direction];
    const next = { x: head.x + dx, y: head.y + dy };
    const cell = { x: (next.x + this.width) % this.width, y: (next.y + this.height) % this.height };
    const crosses = !same(cell, next);
    if (crosses && this.edges !== "wrap") return { loss: { cause: "edge", cell: next } };
    if (this.walls.some((wall) => same(wall, cell))) return { loss: { cause: "wall", cell } };
    const eats = this.food.length > 0 && same(this.food[0], cell);
    const pending = this.pending + (eats ? this.growth : 0);
    if (this.cells.slice(pending > 0 ? 0 : 1).some((part) => same(part, cell))) {
      const line = this.lines.findIndex(({ cells }) => cells.some((part) => same(part, cell)));
      return { loss: { cause: "body", cell, line } };
    }
    return { cell, crosses, eats, pending };
  }

  move(direction) {
    if (this.loss) return "lost";
    const { loss, cell, crosses, eats, pending } = this.look(direction);
    this.loss = loss;
    if (loss) return "lost";
    if (crosses) this.lines.push({ cells: [], direction });
    else if (direction !== this.lines.at(-1).direction) {
      this.lines.push({ cells: [this.cells.at(-1)], direction });
    }
    this.lines.at(-1).cells.push(cell);
    this.cells.push(cell);
    this.dropSpentLines();
    this.pending = Math.max(0, pending - 1);
    if (pending === 0) {
      this.cells.shift();
      this.lines[0].cells.shift();
      this.dropSpentLines();
    }
    if (!eats) return "moved";
    this.food.shift();
    this.score++;
    if (this.reverses) this.cells.reverse();
    return "ate";
  }

  dropSpentLines() {
    const isSpent = ([rear, next]) =>
      next &&
      (rear.cells.length === 0 || (rear.cells.length === 1 && rear.cells[0] === next.cells[0]));
    while (isSpent(this.lines)) this.lines.shift();
  }

  describeLines() {
    return this.lines.map(({ cells, direction }) => {
      const [{ x: x0, y: y0 }, { x: x1, y: y1 }] = [cells[0], cells.at(-1)];
      return { x0, y0, x1, y1, length: cells.length - 1, direction };
    });
  }
}

export const offsetOf = (direction) => OFFSETS[direction];
