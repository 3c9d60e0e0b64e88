import * as v from "valibot";
import { checkChoice, plainText, quote, SnakelineError } from "../../engine/error.js";
import { type MatchSettings, type RuleSet, usualSettings } from "../../engine/match/vocabulary.js";
import type { Cell, Edges } from "../../engine/vocabulary.js";
import { MAX_NAME_LENGTH, MAX_VERSUS_SIDE } from "../limits.js";
import { DEFAULT_TIMEOUT_MS, flipped, PARTY_MAP } from "./protocol.js";

export interface SentSnake {
  readonly id: string;
  /** It is safe to print. */
  readonly name: string;
  readonly health: number;
  /** From tail to head, with stacked cells repeated. */
  readonly cells: readonly Cell[];
}

/** One turn as a request tells it, in our own terms. */
export interface Request {
  readonly gameId: string;
  /** As the protocol names them. */
  readonly ruleset: string;
  readonly map: string;
  readonly timeoutMs: number;
  readonly rules: RuleSet;
  readonly edges: Edges;
  readonly settings: MatchSettings;
  readonly width: number;
  readonly height: number;
  readonly turn: number;
  /** The living. */
  readonly snakes: readonly SentSnake[];
  readonly foods: readonly Cell[];
  readonly hazards: readonly Cell[];
  readonly you: SentSnake;
}

const RULESETS = {
  standard: ["standard", "walls"],
  solo: ["standard", "walls"],
  royale: ["royale", "walls"],
  wrapped: ["wrapped", "wrap"],
  constrictor: ["constrictor", "walls"],
  wrapped_constrictor: ["constrictor", "wrap"],
} as const satisfies Record<string, readonly [RuleSet, Edges]>;
const RULESET_NAMES = Object.keys(RULESETS) as (keyof typeof RULESETS)[];

const integer = v.pipe(v.number(), v.integer());
const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(integer, v.minValue(least), v.maxValue(most));
const side = between(1, MAX_VERSUS_SIDE);
const setting = v.optional(integer);
const isCell = (cell: unknown): boolean =>
  Number.isInteger((cell as Cell)?.x) && Number.isInteger((cell as Cell).y);
// One check for a cell, and not a schema for each number: a long log holds millions.
const cells = v.array(v.custom<Cell>(isCell, "a cell"));
const snake = v.object({
  id: v.string(),
  name: v.optional(v.string(), ""),
  health: integer,
  body: cells,
});

/** Only what we use, so that other referees may leave out the rest. */
const requestSchema = v.object({
  game: v.object({
    id: v.string(),
    ruleset: v.optional(
      v.object({
        name: v.string(),
        settings: v.optional(
          v.object({
            foodSpawnChance: setting,
            minimumFood: setting,
            hazardDamagePerTurn: setting,
            royale: v.optional(v.object({ shrinkEveryNTurns: setting })),
          }),
        ),
      }),
    ),
    map: v.optional(v.string(), ""),
    timeout: v.optional(between(0, 2 ** 31), 0),
  }),
  turn: integer,
  board: v.object({
    width: side,
    height: side,
    snakes: v.array(snake),
    food: v.nullish(cells, []),
    hazards: v.nullish(cells, []),
  }),
  you: snake,
});

/** Refuses parsed JSON that is no request, and names the field. */
export function readRequest(data: unknown): Request {
  const parsed = v.safeParse(requestSchema, data, { abortEarly: true });
  if (!parsed.success) throw new SnakelineError(describeIssue(parsed.issues[0]));
  const { game, turn, board, you } = parsed.output;
  const { width, height } = board;
  const { name = "standard", settings: given } = game.ruleset ?? {};
  const [named, edges] = RULESETS[checkChoice("game.ruleset.name", name, RULESET_NAMES)];
  const isRoyale = game.map === "royale" && named !== "constrictor";
  const rules = game.map === PARTY_MAP ? "party" : isRoyale ? "royale" : named;
  const usual = usualSettings(rules, board.snakes.length);
  const ours = (list: readonly Cell[]): Cell[] => list.map((cell) => flipped(cell, height));
  const snakeOf = ({ id, name, health, body }: v.InferOutput<typeof snake>): SentSnake => ({
    id,
    name: plainText(name.slice(0, MAX_NAME_LENGTH)),
    health,
    cells: ours(body).reverse(),
  });
  return {
    gameId: game.id,
    ruleset: name,
    map: game.map,
    timeoutMs: game.timeout || DEFAULT_TIMEOUT_MS,
    rules,
    edges,
    settings: {
      foodSpawnChance: given?.foodSpawnChance ?? usual.foodSpawnChance,
      minimumFood: given?.minimumFood ?? usual.minimumFood,
      hazardDamagePerTurn: given?.hazardDamagePerTurn ?? usual.hazardDamagePerTurn,
      // The hosted game sends 0 where nothing shrinks.
      shrinkEveryNTurns: given?.royale?.shrinkEveryNTurns || usual.shrinkEveryNTurns,
    },
    width,
    height,
    turn,
    snakes: board.snakes.map(snakeOf),
    foods: ours(board.food),
    // Some maps keep notes of their own in hazards that lie off the board.
    hazards: ours(board.hazards).filter(({ x, y }) => x >= 0 && x < width && y >= 0 && y < height),
    you: snakeOf(you),
  };
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const path = plainText(v.getDotPath(issue) ?? "a request");
  if (issue.input === undefined) return `${path} is missing`;
  const expected = issue.type === "custom" ? issue.message : (issue.expected ?? issue.type);
  return `${path} must be ${expected}, not ${quote(issue.input)}`;
}
