import { html, type TemplateResult } from "lit-html";
import type { Direction } from "../../engine/vocabulary.js";
import { formatCount } from "../../formats/phrases.js";
import { explainCaseMove } from "../../leetcode/explain.js";
import { firstAround } from "../../leetcode/picture.js";
import { gameAfter } from "../../leetcode/play.js";
import { button } from "../views/controls.js";
import type { Workbench } from "./workbench.js";

const MOVES_SHOWN = 9;

function explain({ current }: Workbench, index: number): { event: string; rule: string } {
  return explainCaseMove(current, gameAfter(current, index), current.moves[index] as Direction);
}

/** What the present move did, and the rule behind it. */
export function moveReport(workbench: Workbench): TemplateResult {
  const { position, current, scores } = workbench;
  if (position === 0) return html`<b>Start:</b> the snake is one cell at [0,0].`;
  const { event, rule } = explain(workbench, position - 1);
  return html`<b>Move ${position} (${current.moves[position - 1]}) returns ${scores[position - 1]}:</b> ${event}. ${rule}`;
}

/** Where the case first differs from its stated scores, and how it ends. */
export function verdict(workbench: Workbench, seek: (position: number) => void): TemplateResult {
  const { difference, mistake, scores, current } = workbench;
  const fatal = scores.indexOf(-1);
  const finding = (text: string, index: number): TemplateResult =>
    html`<p class="finding"><span>${text}</span>${button(`Go to move ${index + 1}`, () => seek(index + 1))}</p>`;
  const agreement = current.expected.some((score) => score !== undefined)
    ? "The expected scores all follow the rules."
    : "The case states no scores to compare.";
  const count = current.output?.length ?? scores.length;
  return html`
    ${count === scores.length ? "" : html`<p>Your output has ${formatCount(count, "score")} for ${formatCount(scores.length, "move")}.</p>`}
    ${mistake === undefined ? "" : finding(`Your output goes wrong at move ${mistake + 1}: it has ${current.output?.[mistake]}, and the rules give ${scores[mistake]}.`, mistake)}
    ${
      difference === undefined
        ? html`<p>${agreement}</p>`
        : finding(
            `First difference: the case states ${current.expected[difference]}, and the rules give ${scores[difference]}.`,
            difference,
          )
    }
    ${fatal < 0 ? html`<p>The snake is alive at the end.</p>` : finding(`The game ends: ${explain(workbench, fatal).event}.`, fatal)}`;
}

/** The moves round the present one, with our score and the stated one under each. */
export function scoreTable({ position, current, scores }: Workbench): TemplateResult {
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
    ${row("move", (index) => current.moves[index])}${row("score", (index) => scores[index])}${statedRow("expected", current.expected)}${current.output && statedRow("yours", current.output)}
  </tbody></table>`;
}
