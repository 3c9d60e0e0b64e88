import { type MatchSetup, matchOptionsOf } from "../../formats/match-setup.js";
import { formatCount } from "../../formats/phrases.js";
import type { Entrant } from "../entrant.js";
import type { MatchResult, SeatResult } from "../match-contest.js";
import type { Terms } from "../solo-contest.js";
import type { AnswerSummary } from "./answer-times.js";
import { chanceOfSplit, interval, mean } from "./statistics.js";
import {
  formatAnswers,
  formatFaults,
  formatIncidents,
  formatTable,
  paragraphs,
  type Report,
  spell,
  spellRate,
} from "./text.js";

/** How often we may call a difference real that is not, over all pairs of bots together. */
const FALSE_ALARMS = 0.05;

interface Standing extends AnswerSummary {
  readonly bot: string;
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** Of the rate of wins, at 95%. */
  readonly interval: readonly [number, number];
  readonly meanTurns: number | null;
  /** How often each cause ended its game. */
  readonly deaths: Readonly<Record<string, number>>;
}

/** The one with more wins comes first. */
interface Comparison {
  readonly bots: readonly [string, string];
  readonly wins: readonly [number, number];
  /** That equal bots would differ by as much. */
  readonly chance: number;
  readonly isReal: boolean;
}

type SeatedGame = SeatResult & { readonly seed: number };

export function matchReport(
  { bots, setup, games, times }: Terms & { setup: MatchSetup },
  results: readonly MatchResult[],
): Report {
  const seated = results.flatMap(({ seats, seed }) => seats.map((seat) => ({ ...seat, seed })));
  const gamesOf = (bot: string): SeatedGame[] => seated.filter((game) => game.bot === bot);
  const standings = bots.map(({ name }) => standingOf(name, gamesOf(name), times.summaryOf(name)));
  const comparisons = compare(bots, standings);
  const options = matchOptionsOf(setup);
  const { rules, width, height, seed } = options;
  const heading = ["bot", "won", "drawn", "lost", "win rate", "95% interval", "mean turns"];
  return {
    data: { rules: options, bots: standings, comparisons },
    text: () =>
      paragraphs(
        `${rules} ${width}x${height}, seeds ${seed} to ${seed + games - 1}`,
        formatTable(heading, standings.map(rowOf)),
        results.length > 0 ? comparisons.map(describeComparison) : "",
        bots.flatMap(({ name }) => formatDeaths(name, gamesOf(name))),
        formatAnswers(standings),
        bots.flatMap(({ name }) => formatFaults(name, gamesOf(name))),
      ),
  };
}

function standingOf(bot: string, games: readonly SeatResult[], answers: AnswerSummary): Standing {
  const count = (kind: SeatResult["result"]): number =>
    games.filter(({ result }) => result === kind).length;
  const deaths: Record<string, number> = {};
  for (const { cause } of games) if (cause) deaths[cause] = (deaths[cause] ?? 0) + 1;
  return {
    bot,
    games: games.length,
    wins: count("won"),
    draws: count("drew"),
    losses: count("lost"),
    interval: interval(count("won"), games.length),
    meanTurns: mean(games.map(({ turns }) => turns)),
    deaths,
    ...answers,
  };
}

/** Each bot with the next in rank. Any pair might have come to be those, so all pairs are allowed for. */
function compare(bots: readonly Entrant[], standings: readonly Standing[]): Comparison[] {
  const pairs = (bots.length * (bots.length - 1)) / 2;
  const ranked = standings.toSorted((one, other) => other.wins - one.wins);
  return ranked.slice(1).map((lower, index) => {
    const upper = ranked[index] as Standing;
    const chance = chanceOfSplit(upper.wins, lower.wins);
    const sourceOf = (one: Standing): unknown => bots[standings.indexOf(one)]?.source;
    const isReal = chance < FALSE_ALARMS / pairs && sourceOf(upper) !== sourceOf(lower);
    return { bots: [upper.bot, lower.bot], wins: [upper.wins, lower.wins], chance, isReal };
  });
}

function describeComparison({ bots: [upper, lower], wins, chance, isReal }: Comparison): string {
  const score = `${formatCount(wins[0], "win")} to ${spell(wins[1], 0)}`;
  const often = chance < 0.001 ? "under 0.1%" : `${Number((100 * chance).toPrecision(2))}%`;
  const verdict = isReal
    ? `${upper} is better than ${lower}, and the difference is real`
    : `The difference between ${upper} and ${lower} is not real yet`;
  return `${verdict}:\n  equal bots split as unevenly as ${score} in ${often} of runs.`;
}

function rowOf({ bot, games, wins, draws, losses, interval, meanTurns }: Standing): string[] {
  const [low, high] = interval;
  return [
    bot,
    ...[wins, draws, losses].map((count) => spell(count, 0)),
    games > 0 ? spellRate(wins, games) : "-",
    `${Math.floor(100 * low)}% to ${Math.ceil(100 * high)}%`,
    spell(meanTurns, 1),
  ];
}

function describeDeath({ bot, cause, by, fault }: SeatResult): string | undefined {
  const phrases = {
    edge: "hit the edge",
    wall: "hit a wall",
    body: `ran into ${by === bot ? "itself" : "another snake"}`,
    head: "lost a head-on",
    hunger: "starved",
    hazard: "stayed too long in a hazard",
  };
  return cause ? phrases[cause] + (fault ? ", on a move that it missed" : "") : undefined;
}

const formatDeaths = (bot: string, games: readonly SeatedGame[]): string[] =>
  formatIncidents(
    games.flatMap((game) => {
      const reason = describeDeath(game);
      return reason ? { reason, count: 1, where: `seed ${game.seed}` } : [];
    }),
    (count) => `${bot} died in ${spell(count, 0)}`,
  );
