import { plainText } from "../engine/error.js";
import type { GameResult } from "./contest.js";

/** One bot's figures. Moves are those of won games; a figure that has too few games is null. */
export interface Standing {
  readonly bot: string;
  readonly games: number;
  readonly wins: number;
  readonly meanMoves: number | null;
  readonly standardError: number | null;
  readonly medianMoves: number | null;
  readonly meanScore: number | null;
  readonly msPerGame: number | null;
}

const REASONS_SHOWN = 5;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const mean = (values: number[]): number | null =>
  values.length > 0 ? sum(values) / values.length : null;

function standardError(values: number[]): number | null {
  const count = values.length;
  if (count < 2) return null;
  const middle = sum(values) / count;
  return Math.sqrt(sum(values.map((value) => (value - middle) ** 2)) / (count - 1) / count);
}

function median(values: number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  return mean(sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1));
}

export function standingOf(bot: string, results: readonly GameResult[]): Standing {
  const games = results.filter((result) => result.bot === bot);
  const moves = games.filter(({ won }) => won).map((result) => result.moves);
  return {
    bot,
    games: games.length,
    wins: moves.length,
    meanMoves: mean(moves),
    standardError: standardError(moves),
    medianMoves: median(moves),
    meanScore: mean(games.map(({ score }) => score)),
    msPerGame: mean(games.map(({ ms }) => ms)),
  };
}

function spell(value: number | null, digits: number): string {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return value?.toLocaleString("en", options) ?? "-";
}

function rowOf(standing: Standing): string[] {
  const { bot, games, wins, meanMoves, standardError, medianMoves, meanScore, msPerGame } =
    standing;
  // Rounded down, so that 100% means every game.
  const rate = games > 0 ? ` (${Math.floor((1000 * wins) / games) / 10}%)` : "";
  const error = standardError === null ? "" : ` ± ${spell(standardError, 1)}`;
  return [
    plainText(bot),
    `${wins}/${games}${rate}`,
    spell(meanMoves, 1) + error,
    spell(medianMoves, 0),
    spell(meanScore, 1),
    spell(msPerGame, 1),
  ];
}

export function formatTable(standings: readonly Standing[]): string {
  const heading = ["bot", "won", "moves to win", "median", "mean score", "ms/game"];
  const rows = [heading, ...standings.map(rowOf)];
  const widths = heading.map((_, column) =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0)),
  );
  const pad = (text: string, column: number): string =>
    text[column === 0 ? "padEnd" : "padStart"](widths[column] as number);
  return rows.map((row) => row.map(pad).join("   ")).join("\n");
}

/** A line for each of a bot's commonest ways to lose, with a seed that shows it. */
export function formatLosses(bot: string, results: readonly GameResult[]): string[] {
  const byReason = new Map<string, { count: number; seed: number }>();
  for (const { bot: player, reason, seed } of results) {
    if (player !== bot || reason === undefined) continue;
    const tally = byReason.get(reason) ?? { count: 0, seed };
    tally.count++;
    byReason.set(reason, tally);
  }
  const commonest = [...byReason].sort(([, one], [, other]) => other.count - one.count);
  const lines = commonest
    .slice(0, REASONS_SHOWN)
    .map(([reason, { count, seed }]) => `${count} (first on seed ${seed}): ${reason}`);
  const rest = sum(commonest.slice(REASONS_SHOWN).map(([, { count }]) => count));
  if (rest > 0) lines.push(`${rest} in other ways, which --json lists`);
  return lines.map((line) => `${plainText(bot)} lost ${line}`);
}
