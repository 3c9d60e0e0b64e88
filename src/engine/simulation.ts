import type { GameView } from "./game.js";
import type { MatchLoss } from "./match/vocabulary.js";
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
  readonly loss: Loss | MatchLoss | undefined;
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

/** A board, and the snake on it that belongs to whoever is looking. */
export interface PlayerView
  extends BoardView,
    Omit<GameView, "loss" | "foods" | "fork">,
    Pick<SnakeView, "loss"> {}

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

/** A simulation that a replay's moves can be played on, and sought in. */
export interface Replayable extends Simulation {
  readonly view: PlayerView;
  /** Steps taken so far, a fatal one included. */
  readonly position: number;
  /** Cells tried for food so far: the only work that does not follow the number of moves. */
  readonly effort: number;
  /** Of a sprint: the move that first brought each point. */
  readonly splits: readonly number[];
  /** Plays a replay's moves unseen, up to a position, the game's end or an amount of effort. */
  skip(moves: string, to: number, mostEffort?: number): void;
  clone(): Replayable;
}
