import { availableParallelism } from "node:os";
import { type Entrant, entrantsOf } from "../arena/entrant.js";
import { checkChoice, refuse, SnakelineError } from "../engine/error.js";
import { MAX_FOOD_COUNT } from "../engine/limits.js";
import {
  FULL_HEALTH,
  MAX_SNAKES,
  type MatchSettings,
  RULE_SETS,
  usualSettings,
} from "../engine/match/vocabulary.js";
import type { MatchSetup } from "../formats/match-setup.js";
import type { GameSetup } from "../formats/replay.js";
import { type OptionTexts, parseInteger } from "../play/options.js";
import { setupOf } from "../play/setup.js";
import { firstRound } from "../play/versus/setup.js";
import { type BotFlags, entryTermsOf } from "./bot-flags.js";
import { readFlags } from "./game-flags.js";

const MAX_GAMES = 1_000_000;
const MAX_WORKERS = 256;
const MATCH_BOARD = { width: 11, height: 11 };

/** The flag for each setting, and its limits. */
const SETTING_FLAGS = {
  foodSpawnChance: ["foodChance", 0, 100],
  minimumFood: ["minimumFood", 0, MAX_FOOD_COUNT],
  hazardDamagePerTurn: ["hazardDamage", 0, FULL_HEALTH],
  shrinkEveryNTurns: ["shrinkEvery", 1, 1_000_000],
} as const satisfies Record<keyof MatchSettings, unknown>;
type SettingFlag = (typeof SETTING_FLAGS)[keyof MatchSettings][0];

export interface ArenaFlags extends OptionTexts, BotFlags, Partial<Record<SettingFlag, string>> {
  readonly games: string;
  readonly workers?: string;
  readonly save?: string;
  readonly saveAll?: true;
  readonly jsonl?: true;
  readonly json?: true;
}

export interface Plan {
  readonly bots: readonly Entrant[];
  /** Of the first game. */
  readonly setup: GameSetup;
  readonly games: number;
  readonly workers: number;
}

const spelt = (flag: string): string => `--${flag.replace(/[A-Z]/g, "-$&").toLowerCase()}`;

/** Refuses a flag that would be ignored. */
export async function readPlan(texts: readonly string[], flags: ArenaFlags): Promise<Plan> {
  const { rules, ...board } = flags;
  const needs = (needed: keyof ArenaFlags, others: (keyof ArenaFlags)[]): void => {
    const stray = flags[needed] === undefined && others.find((flag) => flags[flag] !== undefined);
    if (stray) throw new SnakelineError(`${spelt(stray)} needs ${spelt(needed)}`);
  };
  needs("rules", ["effort", "jsonl", ...Object.values(SETTING_FLAGS).map(([flag]) => flag)]);
  needs("save", ["saveAll", "jsonl"]);

  const isMatch = rules !== undefined;
  const named = isMatch ? texts : [...new Set(texts.length > 0 ? texts : ["autopilot"])];
  const bots = entrantsOf(named, entryTermsOf(flags));
  const setup = isMatch ? await matchSetup(bots, flags) : setupOf(await readFlags(board), 1);
  const games = parseInteger("games", flags.games, 1, MAX_GAMES);
  const lastFirstSeed = Number.MAX_SAFE_INTEGER - games + 1;
  if (setup.rules.seed > lastFirstSeed)
    refuse("seed", `at most ${lastFirstSeed} for ${games} games`, setup.rules.seed);
  // A server that had several games at once would be made late by us.
  const usual = bots.some(({ kind }) => kind === "server") ? 1 : availableParallelism();
  const workers = parseInteger(
    "workers",
    flags.workers ?? `${Math.min(usual, MAX_WORKERS)}`,
    1,
    MAX_WORKERS,
  );
  return { bots, setup, games, workers };
}

async function matchSetup(bots: readonly Entrant[], flags: ArenaFlags): Promise<MatchSetup> {
  const { rules: name = "", ...board } = flags;
  const rules = checkChoice("rules", name.trim().toLowerCase(), RULE_SETS);
  if (bots.length < 1 || bots.length > MAX_SNAKES)
    throw new SnakelineError(`a match takes 1 to ${MAX_SNAKES} bots, not ${bots.length}`);
  const settings = { ...usualSettings(rules, bots.length) };
  for (const [setting, [flag, least, most]] of Object.entries(SETTING_FLAGS)) {
    const text = flags[flag];
    if (text !== undefined)
      settings[setting as keyof MatchSettings] = parseInteger(spelt(flag), text, least, most);
  }
  const options = await readFlags(board);
  const versus = { rules, seats: bots.map(() => "bot" as const), wins: 1 };
  const setup = {
    ...setupOf({ ...options, board: options.board ?? MATCH_BOARD, versus }, 1),
    versus,
    settings,
  };
  // This refuses what a match would ignore, and a board with no room.
  firstRound(setup);
  return setup;
}
