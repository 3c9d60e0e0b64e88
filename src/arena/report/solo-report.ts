import type { GameResult, Terms } from "../solo-contest.js";
import type { AnswerSummary } from "./answer-times.js";
import { mean, median, standardError } from "./statistics.js";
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

/** One bot's figures. Moves are those of won games; a figure that has too few games is null. */
interface Standing extends Partial<AnswerSummary> {
  readonly bot: string;
  readonly games: number;
  readonly wins: number;
  readonly meanMoves: number | null;
  readonly standardError: number | null;
  readonly medianMoves: number | null;
  readonly meanScore: number | null;
  readonly msPerGame: number | null;
}

export function soloReport(terms: Terms, results: readonly GameResult[]): Report {
  const { bots, setup, games, times } = terms;
  const { rules } = setup;
  const gamesOf = (bot: string): GameResult[] => results.filter((result) => result.bot === bot);
  const answers = bots
    .filter(({ kind }) => kind === "server")
    .map(({ name }) => ({ bot: name, ...times.summaryOf(name) }));
  const standings = bots.map(({ name }) => ({
    ...standingOf(name, gamesOf(name)),
    ...answers.find(({ bot }) => bot === name),
  }));
  const heading = ["bot", "won", "moves to win", "median", "mean score", "ms/game"];
  return {
    data: { rules, bots: standings },
    text: () =>
      paragraphs(
        `${rules.width}x${rules.height}, seeds ${rules.seed} to ${rules.seed + games - 1}`,
        formatTable(heading, standings.map(rowOf)),
        bots.flatMap(({ name }) => formatLosses(name, gamesOf(name))),
        answers.length > 0 ? formatAnswers(answers) : "",
        bots.flatMap(({ name }) => formatFaults(name, gamesOf(name))),
      ),
  };
}

function standingOf(bot: string, games: readonly GameResult[]): Standing {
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

function rowOf(standing: Standing): string[] {
  const { bot, games, wins, meanMoves, standardError, medianMoves, meanScore, msPerGame } =
    standing;
  const rate = games > 0 ? ` (${spellRate(wins, games)})` : "";
  const error = standardError === null ? "" : ` ± ${spell(standardError, 1)}`;
  return [
    bot,
    `${wins}/${games}${rate}`,
    spell(meanMoves, 1) + error,
    spell(medianMoves, 0),
    spell(meanScore, 1),
    spell(msPerGame, 1),
  ];
}

const formatLosses = (bot: string, games: readonly GameResult[]): string[] =>
  formatIncidents(
    games.flatMap(({ reason, seed }) =>
      reason ? { reason, count: 1, where: `seed ${seed}` } : [],
    ),
    (count) => `${bot} lost ${count}`,
  );
