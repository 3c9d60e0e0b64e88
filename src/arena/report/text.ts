import { formatCount } from "../../formats/phrases.js";
import type { AnswerFigures, AnswerSummary } from "./answer-times.js";
import { sum } from "./statistics.js";

const REASONS_SHOWN = 5;

/** A contest's figures, for a program and for a person. */
export interface Report {
  readonly data: object;
  text(): string;
}

export function spell(value: number | null, digits: number): string {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return value?.toLocaleString("en", options) ?? "-";
}

/** Rounded down, so that 100% means every game. */
export const spellRate = (wins: number, games: number): string =>
  `${Math.floor((1000 * wins) / games) / 10}%`;

/** The first column is set to the left, and the others to the right. */
export function formatTable(heading: readonly string[], body: readonly string[][]): string {
  const rows = [heading, ...body];
  const widths = heading.map((_, column) =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0)),
  );
  const pad = (text: string, column: number): string =>
    text[column === 0 ? "padEnd" : "padStart"](widths[column] as number);
  return rows.map((row) => row.map(pad).join("   ")).join("\n");
}

export function formatAnswers(bots: readonly (AnswerSummary & { bot: string })[]): string {
  const ms = (value: number | null): string => spell(value, (value ?? 0) < 1 ? 3 : 1);
  return formatTable(
    ["bot", "median ms", "slowest ms", "time-outs", "bad answers"],
    bots.map(({ bot, medianMs, slowestMs, timeouts, badAnswers }) => [
      bot,
      ms(medianMs),
      ms(slowestMs),
      spell(timeouts, 0),
      spell(badAnswers, 0),
    ]),
  );
}

/** Something that happened so many times, and where to find it. */
export interface Incident {
  readonly reason: string;
  readonly count: number;
  readonly where: string;
}

/** A line for each of the commonest reasons, with the first place that shows it. */
export function formatIncidents(
  incidents: readonly Incident[],
  lead: (count: number) => string,
): string[] {
  const byReason = new Map<string, Incident>();
  for (const each of incidents) {
    const { count = 0, where = each.where } = byReason.get(each.reason) ?? {};
    byReason.set(each.reason, { reason: each.reason, count: count + each.count, where });
  }
  const commonest = [...byReason.values()].sort((one, other) => other.count - one.count);
  const lines = commonest
    .slice(0, REASONS_SHOWN)
    .map(({ reason, count, where }) => `${lead(count)} (first on ${where}): ${reason}`);
  const rest = sum(commonest.slice(REASONS_SHOWN).map(({ count }) => count));
  return rest > 0 ? [...lines, `${lead(rest)} in other ways, which --json lists`] : lines;
}

/** The answers of one bot that were no move, in its games. */
export const formatFaults = (
  bot: string,
  games: readonly (Partial<AnswerFigures> & { seed: number })[],
): string[] =>
  formatIncidents(
    games.flatMap(({ faults = [], seed }) =>
      faults.map(({ reason, count, firstTurn }) => ({
        reason,
        count,
        where: `seed ${seed}, turn ${firstTurn}`,
      })),
    ),
    (count) => `${bot} missed ${formatCount(count, "move")}`,
  );

export const paragraphs = (...parts: (string | readonly string[])[]): string =>
  parts
    .map((part) => (typeof part === "string" ? part : part.join("\n")))
    .filter(Boolean)
    .join("\n\n");
