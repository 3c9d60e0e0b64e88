import { formatCount } from "../formats/phrases.js";
import type { Case } from "../leetcode/case.js";
import { explainCaseMove, formatCell } from "../leetcode/explain.js";
import { drawBoard, fitsPicture, LEGEND } from "../leetcode/picture.js";
import { gameAfter, scoresOf } from "../leetcode/play.js";

const MOST_MOVES_TOLD = 200;

/** A case in words and pictures. A long game shows only its end, and a large board is drawn once. */
export function narrate(played: Case): string[] {
  const { width, height, moves } = played;
  const scores = scoresOf(played);
  const count = scores.indexOf(-1) + 1 || moves.length;
  const skipped = Math.max(0, count - MOST_MOVES_TOLD);
  const game = gameAfter(played, skipped);
  const picture = (): string[] => [...drawBoard(game).map((row) => `  ${row}`), ""];
  const isSmall = fitsPicture(played);
  const lines = [`A board ${width} wide and ${height} high. Cells are [row,column]; ${LEGEND}.`];
  if (skipped > 0) lines.push(`After ${formatCount(skipped, "move")}:`);
  if (isSmall) lines.push(...picture());
  for (const [offset, direction] of moves.slice(skipped, count).entries()) {
    const index = skipped + offset;
    const { event, rule } = explainCaseMove(played, game, direction);
    lines.push(`Move ${index + 1} (${direction}) returns ${scores[index]}: ${event}.`);
    if (game.move(direction) === "lost") lines.push(rule);
    else if (isSmall) lines.push(...picture());
  }
  if (!isSmall)
    lines.push(`The last position, around the head at ${formatCell(game.head)}:`, ...picture());
  if (game.status !== "lost")
    lines.push(`The snake is alive after the last move, with a score of ${game.score}.`);
  if (count < moves.length) lines.push("Every later move returns -1 too.");
  return lines;
}
