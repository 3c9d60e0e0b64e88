import { checkChoice, checkInteger, refuse } from "../error.js";
import { MAX_FOOD_COUNT, MAX_WALLS } from "../limits.js";
import { checkCell, checkCells } from "../rules.js";
import type { Cell, Edges } from "../vocabulary.js";
import {
  FULL_HEALTH,
  MAX_SNAKES,
  type MatchOptions,
  type MatchSettings,
  RULE_SETS,
  type RuleSet,
  usualSettings,
} from "./vocabulary.js";

/** What sets one rule set apart. All of it is part of the replay format. */
export interface Traits {
  /** The health that each turn costs. */
  readonly hunger: number;
  /** There is no food, and a snake grows on every turn. */
  readonly alwaysGrows: boolean;
  /** A dead snake leaves food. */
  readonly leavesFood: boolean;
  /** What the safe area loses when it shrinks. */
  readonly shrinksBy: "side" | "ring" | undefined;
}

const STANDARD: Traits = { hunger: 1, alwaysGrows: false, leavesFood: false, shrinksBy: undefined };

export const TRAITS: Readonly<Record<RuleSet, Traits>> = {
  standard: STANDARD,
  wrapped: STANDARD,
  royale: { ...STANDARD, shrinksBy: "side" },
  constrictor: { ...STANDARD, alwaysGrows: true },
  party: { hunger: 0, alwaysGrows: false, leavesFood: true, shrinksBy: "ring" },
};

/** The turn on which the first ring closes. */
export const FIRST_RING_TURN = 240;
/** A match keeps two bits for each cell. */
const MAX_MATCH_SIDE = 4096;
const MOST_TURNS = 2 ** 30;

/** Every option but the position, checked and with the defaults filled in. */
export interface MatchRules extends MatchSettings {
  readonly rules: RuleSet;
  readonly traits: Traits;
  readonly width: number;
  readonly height: number;
  readonly snakes: number;
  readonly seed: number;
  readonly edges: Edges;
  readonly walls: readonly Cell[];
  readonly start: Cell | undefined;
}

export function checkMatchRules(options: MatchOptions): MatchRules {
  if (typeof options !== "object" || options === null) {
    refuse("options", "an object with a width, a height and a number of snakes", options);
  }
  const { rules = "standard", seed = 0, walls, start } = options;
  const traits = TRAITS[checkChoice("rules", rules, RULE_SETS)];
  const width = checkInteger("width", options.width, 1, MAX_MATCH_SIDE);
  const height = checkInteger("height", options.height, 1, MAX_MATCH_SIDE);
  const snakes = countSnakes(options);
  const usual = usualSettings(rules, snakes);
  const {
    edges = rules === "wrapped" ? "wrap" : "walls",
    foodSpawnChance = usual.foodSpawnChance,
    minimumFood = usual.minimumFood,
    hazardDamagePerTurn = usual.hazardDamagePerTurn,
    shrinkEveryNTurns = usual.shrinkEveryNTurns,
  } = options;
  if (rules === "wrapped" && edges !== "wrap") refuse("edges", "wrap under wrapped rules", edges);
  return {
    rules,
    traits,
    width,
    height,
    snakes,
    seed: checkInteger("seed", seed, 0, Number.MAX_SAFE_INTEGER),
    edges: checkChoice("edges", edges, ["walls", "wrap"]),
    walls: walls === undefined ? [] : checkCells("walls", walls, MAX_WALLS, width, height),
    start: start === undefined ? undefined : checkCell("start", start, width, height),
    foodSpawnChance: checkInteger("foodSpawnChance", foodSpawnChance, 0, 100),
    minimumFood: checkInteger("minimumFood", minimumFood, 0, MAX_FOOD_COUNT),
    hazardDamagePerTurn: checkInteger(
      "hazardDamagePerTurn",
      hazardDamagePerTurn,
      -FULL_HEALTH,
      FULL_HEALTH,
    ),
    shrinkEveryNTurns: checkTurns("shrinkEveryNTurns", shrinkEveryNTurns, 1),
  };
}

export const checkTurns = (name: string, turns: unknown, least: number): number =>
  checkInteger(name, turns, least, MOST_TURNS);

function countSnakes({ snakes, position }: MatchOptions): number {
  if (position === undefined) return checkInteger("snakes", snakes, 1, MAX_SNAKES);
  const listed = position?.snakes;
  if (!Array.isArray(listed) || listed.length < 1 || listed.length > MAX_SNAKES) {
    refuse("position.snakes", `a list of 1 to ${MAX_SNAKES} snakes`, listed);
  }
  if (snakes !== undefined && snakes !== listed.length) {
    refuse("snakes", `${listed.length}, as in the position`, snakes);
  }
  return listed.length;
}

/** The first turn after `turn` on which the safe area shrinks, or -1 if it never does. */
export function nextShrinkTurn(
  { traits, shrinkEveryNTurns: every }: MatchRules,
  turn: number,
): number {
  if (traits.shrinksBy === undefined) return -1;
  const first = traits.shrinksBy === "ring" ? FIRST_RING_TURN : every;
  return turn < first ? first : turn + every - ((turn - first) % every);
}
