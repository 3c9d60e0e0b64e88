/** Up, down, left, right. Up is towards y = 0. */
export type Direction = "U" | "D" | "L" | "R";

export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** A straight stretch of the body, from its rear end (x0, y0) to its front end (x1, y1). */
export interface Line {
  readonly x0: number;
  readonly y0: number;
  readonly x1: number;
  readonly y1: number;
  /** Steps between the two ends: one less than the cells covered. */
  readonly length: number;
  readonly direction: Direction;
}

export type Edges = "walls" | "wrap";
export type Status = "playing" | "lost" | "won";
export type MoveResult = "moved" | "ate" | "blocked" | "lost" | "won";
export type FoodKind = "plain" | "portal" | "poison" | "bonus";
export type TwistName = "walls" | "portal" | "reverse" | "poison" | "bonus" | "zen";

/** A food covers a square of `foodSize` cells, of which (x, y) is the top left. */
export interface Food extends Cell {
  readonly kind: FoodKind;
  /** A portal's other end. */
  readonly twin?: Cell;
  /** Moves in which a bonus can still be eaten. */
  readonly movesLeft?: number;
}

/** `cell` is where the head tried to go; `line` counts into `lines()` from the rear. */
export type Loss =
  | { readonly cause: "edge" | "wall"; readonly cell: Cell }
  | { readonly cause: "body"; readonly cell: Cell; readonly line: number };

export interface GameOptions {
  readonly width: number;
  readonly height: number;
  readonly edges?: Edges;
  readonly start?: Cell;
  readonly startLength?: number;
  readonly seed?: number;
  readonly foodCount?: number;
  /** A fixed list, served one at a time, in place of random food. */
  readonly food?: readonly Cell[];
  readonly foodSize?: number;
  readonly growth?: number;
  readonly walls?: readonly Cell[];
  readonly twists?: readonly TwistName[];
}

/** Every option of a game with random food, checked and with the defaults filled in. */
export type Rules = Required<Omit<GameOptions, "food">>;
