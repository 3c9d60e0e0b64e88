import type { Cell, Edges } from "../vocabulary.js";

/** Their order is part of the replay format, so new ones go last. */
export const RULE_SETS = ["party", "constrictor", "standard", "wrapped", "royale"] as const;
export type RuleSet = (typeof RULE_SETS)[number];

export const MAX_SNAKES = 8;
export const FULL_HEALTH = 100;

export interface MatchSettings {
  /** In 100, on each turn that has its minimum of food already. */
  readonly foodSpawnChance: number;
  readonly minimumFood: number;
  /** Below 0, hazards heal. */
  readonly hazardDamagePerTurn: number;
  readonly shrinkEveryNTurns: number;
}

export function usualSettings(rules: RuleSet, snakes: number): MatchSettings {
  return rules === "party"
    ? { foodSpawnChance: 0, minimumFood: snakes, hazardDamagePerTurn: 20, shrinkEveryNTurns: 16 }
    : { foodSpawnChance: 15, minimumFood: 1, hazardDamagePerTurn: 14, shrinkEveryNTurns: 25 };
}

export interface SnakePosition {
  /** From tail to head. The tail's may be repeated, once for each segment that is stacked on it. */
  readonly cells: readonly Cell[];
  /** What is beyond the cells is stacked on the tail. */
  readonly length?: number;
  readonly health?: number;
}

export interface MatchPosition {
  readonly snakes: readonly SnakePosition[];
  readonly foods?: readonly Cell[];
  /** A cell does its damage once for each time that it is listed. */
  readonly hazards?: readonly Cell[];
  readonly turn?: number;
}

/** Their order is part of the replay format. */
export const CHANGES = ["food", "no food", "hazard", "no hazard"] as const;

/** What came to a cell or left it, other than by being eaten. */
export interface Placement extends Cell {
  readonly turn: number;
  readonly change: (typeof CHANGES)[number];
}

/** What stands in for a seed, in a match that another referee ran. */
export interface Script {
  /** As they start. */
  readonly snakes: readonly Required<Omit<SnakePosition, "length">>[];
  /** In order of turn. */
  readonly placements: readonly Placement[];
}

export interface MatchOptions extends Partial<MatchSettings> {
  readonly rules?: RuleSet;
  readonly width: number;
  readonly height: number;
  /** How many; a `position` brings its own. */
  readonly snakes?: number;
  readonly seed?: number;
  readonly edges?: Edges;
  readonly walls?: readonly Cell[];
  /** Where walls divide the board, a cell in the part that is played in. */
  readonly start?: Cell;
  readonly position?: MatchPosition;
}

export interface MatchLoss {
  readonly cause: "edge" | "wall" | "body" | "head" | "hunger" | "hazard";
  /** Where the head tried to go. */
  readonly cell: Cell;
  /** The seat whose body or head it met, which for a body may be its own. */
  readonly by: number | undefined;
  /** The first turn without it. */
  readonly turn: number;
}
