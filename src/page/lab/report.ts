import { html, type TemplateResult } from "lit-html";
import type { Direction } from "../../engine/vocabulary.js";
import { formatCount } from "../../formats/phrases.js";
import { explainCaseMove } from "../../leetcode/explain.js";
import { firstAround } from "../../leetcode/picture.js";
import { firstDifference, gameAfter, outputMistake } from "../../leetcode/play.js";
import { button } from "../views/controls.js";
import type { Workbench } from "./workbench.js";

const MOVES_SHOWN = 9;

function explain({ current }: Workbench, index: number): { event: string; rule: string } {
  return explainCaseMove(current, gameAfter(current, index), current.moves[index] as Direction);
}

/** What the present move did, and the rule behind it. */
export function moveReport(workbench: Workbench): TemplateResult {
  const { current, scores } = workbench;
  const { position } = workbench.sheet;
  if (position === 0) return html`<b>Start:</b> the snake is one cell at [0,0].`;
  const { event, rule } = explain(workbench, position - 1);
  return html`<b>Move ${position} (${current.moves[position - 1]}) returns ${scores[position - 1]}:</b> ${event}. ${rule}`;
}

/** Where the case first differs from the scores that it states. */
export function findings(workbench: Workbench): TemplateResult {
  const { scores, current } = workbench;
  const { expected, output } = current;
  const [difference, mistake] = [firstDifference(scores, expected), outputMistake(scores, output)];
  const finding = (text: string, index: number): TemplateResult =>
    html`<p class="finding"><span>${text}</span>${button(`Go to move ${index + 1}`, () => workbench.seek(index + 1))}</p>`;
  const own = (index: number): string =>
    output?.[index] === undefined
      ? `Your output stops before move ${index + 1}.`
      : `Your output goes wrong at move ${index + 1}: it has ${output[index]}, and the rules give ${scores[index]}.`;
  const isLong = output !== undefined && output.length > scores.length;
  const isRight = !isLong && (difference ?? mistake) === undefined;
  const agreement = output
    ? "The output follows the rules."
    : expected.length > 0
      ? "The expected scores all follow the rules."
      : "The case states no scores to compare.";
  return html`
    ${mistake === undefined ? "" : finding(own(mistake), mistake)}
    ${isLong ? html`<p>Your output has ${formatCount(output.length, "score")} for ${formatCount(scores.length, "move")}.</p>` : ""}
    ${difference === undefined ? "" : finding(`An expected score is wrong: the case states ${expected[difference]}, and the rules give ${scores[difference]}.`, difference)}
    ${isRight ? html`<p>${agreement}</p>` : ""}`;
}

/** The moves round the present one, with our score and the stated one under each. */
export function scoreTable({ sheet: { position }, current, scores }: Workbench): TemplateResult {
  const first = firstAround(position - 1, scores.length, MOVES_SHOWN);
  const indexes = scores.slice(first, first + MOVES_SHOWN).map((_, place) => first + place);
  const row = (title: string, valueAt: (index: number) => unknown): TemplateResult =>
    html`<tr><th scope="row">${title}</th>${indexes.map(
      (index) => html`<td class=${index === position - 1 ? "hit" : ""}>${valueAt(index)}</td>`,
    )}</tr>`;
  const statedRow = (title: string, stated: readonly unknown[]): TemplateResult =>
    row(title, (index) => {
      const score = stated[index];
      return score === undefined ? "·" : `${score === scores[index] ? "" : "≠"}${score}`;
    });
  return html`<table class="queue" aria-label="Scores by move"><tbody>
    ${row("move", (index) => current.moves[index])}${row("score", (index) => scores[index])}${current.expected.length > 0 ? statedRow("expected", current.expected) : ""}${current.output && statedRow("yours", current.output)}
  </tbody></table>`;
}
