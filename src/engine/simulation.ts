import type {
  Cell,
  Direction,
  Edges,
  Food,
  Line,
  Loss,
  MoveResult,
  Status,
  TwistName,
} from "./vocabulary.js";

// What the clock drives and the renderers draw, whatever the rules and however many snakes.

export interface SnakeView {
  readonly head: Cell;
  readonly tail: Cell;
  readonly direction: Direction;
  readonly length: number;
  readonly score: number;
  readonly status: Status;
  readonly loss: Loss | undefined;
  /** The direction in which it crashed. */
  readonly fatalMove: Direction | undefined;
  lines(): Line[];
  cells(): Cell[];
}

/** Live and read-only. Walls are only ever added, at the end of their list. */
export interface BoardView {
  readonly width: number;
  readonly height: number;
  readonly edges: Edges;
  readonly twists: readonly TwistName[];
  readonly walls: readonly Cell[];
  readonly foods: readonly Food[];
  readonly foodSize: number;
  readonly moves: number;
  readonly snakes: readonly SnakeView[];
}

/** What twists did in one move. */
export interface TwistReport {
  /** Head and tail swapped. */
  isReversed?: boolean;
  risenWall?: Cell;
}

/** What happened to one snake in one move. */
export interface Step extends Readonly<TwistReport> {
  readonly direction: Direction;
  readonly result: MoveResult;
  readonly fromHead: Cell;
  readonly fromTail: Cell;
  /** The head left by one edge and entered by the other. */
  readonly crossedEdge: boolean;
  /** If it has a twin, the head went through a portal to there. */
  readonly eaten: Food | undefined;
  readonly points: number;
}

export interface Simulation {
  readonly view: BoardView;
  readonly isOver: boolean;
  /** Takes a move for each snake, and reports on each. */
  step(moves: readonly Direction[]): Step[];
}
