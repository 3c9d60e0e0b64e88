import { html, type TemplateResult } from "lit-html";
import { capitalised, formatCount, formatShare } from "../../../formats/phrases.js";
import {
  describeOutcome,
  describeStage,
  describeVerdict,
  type Finding,
  type Report,
} from "../../../leetcode/judge/report.js";
import { saveFile } from "../../site.js";
import { button, chip } from "../../views/controls.js";
import { LANGUAGE_NAMES, LANGUAGES } from "./languages.js";
import type { Speed } from "./messages.js";
import type { Practice, Run } from "./practice.js";

const PROBLEM = html`<details class="problem" open>
  <summary><h2>Design Snake Game <small>LeetCode 353</small></h2></summary>
  <p>A snake of one cell starts at <code>[0,0]</code>, the top left of a board <code>width</code> columns by <code>height</code> rows. <code>food</code> lists <code>[row, column]</code> cells. They appear one at a time, never on the snake, and each adds a point and a cell.</p>
  <p>Write the class <code>SnakeGame</code>. Its <code>move</code> takes <code>"U"</code>, <code>"D"</code>, <code>"L"</code> or <code>"R"</code> and returns the score, or <code>-1</code> if the head leaves the board or lands on the body. The tail moves on before the head arrives.</p>
  <p class="hint">Sides are up to 10,000, with 1 to 50 foods and up to 10,000 moves.</p>
</details>`;

export function editorSection(practice: Practice): TemplateResult {
  const { editor, language } = practice;
  const { file } = LANGUAGES[language];
  const choices = LANGUAGE_NAMES.map((name) =>
    chip(
      { label: LANGUAGES[name].label, isChosen: name === language },
      () => practice.choose(name),
      "language",
    ),
  );
  const contents = {
    loading: html`<label class="loading">Loading the editor <progress></progress></label>`,
    failed: html`<p class="loading">The editor did not load, so reload the page.</p>`,
  };
  return html`<section class="practice" aria-label="Solve it">
    ${PROBLEM}
    <div class="row spread">
      <div class="row" role="radiogroup" aria-label="Language">${choices}</div>
      <button type="button" class="run" @click=${() => practice.start()}>Run</button>
    </div>
    <div class="editor" @focusin=${() => practice.prepare()}>${typeof editor === "string" ? contents[editor] : editor.element}</div>
    ${language === "py" ? pythonStatus(practice) : ""}
    <div class="row">${button("Save the code", () => saveFile(file, practice.code))}${button("Start again", () => practice.reset())}</div>
    <p class="hint">Ctrl+Enter or ⌘+Enter runs; Escape and then Tab leaves the editor. Your code stays in this browser. For Java and C++, use the command <code>snakeline judge FILE</code>.</p>
  </section>`;
}

const NO_PYTHON = html`This copy of the site comes without Python. Save your code as a file and run <code>snakeline judge ${LANGUAGES.py.file}</code>, or choose JavaScript or TypeScript.`;

function pythonStatus({ python, run }: Practice): TemplateResult | undefined {
  // After a first run, a reload in the background is nothing to watch.
  if (python?.kind === "loading" && !run) return progress(python.share);
  return python?.kind === "absent" && !run ? html`<p role="status">${NO_PYTHON}</p>` : undefined;
}

const progress = (share: number): TemplateResult =>
  html`<label class="row">${share < 1 ? `Loading Python: ${formatShare(share)}` : "Starting Python"} <progress value=${share}></progress></label>`;

export function verdictSection(practice: Practice): TemplateResult | undefined {
  const { run } = practice;
  if (run === undefined) return undefined;
  const outcome =
    run.report?.verdict === "accepted"
      ? "accepted"
      : run.report || run.refusal !== undefined
        ? "failed"
        : "";
  const isOld = outcome && (run.language !== practice.language || run.source !== practice.code);
  return html`<section class="verdict ${outcome}" aria-label="Verdict" aria-live="polite">
    ${run.report ? verdict(practice, run, run.report) : pending(practice, run)}
    ${isOld ? html`<p class="hint">Your code has changed since this run.</p>` : ""}
  </section>`;
}

function pending({ python }: Practice, { language, refusal }: Run): TemplateResult {
  const state = language === "py" ? python : undefined;
  if (refusal === undefined)
    return state?.kind === "loading"
      ? progress(state.share)
      : html`<label class="row">Judging <progress></progress></label>`;
  const unloaded =
    state?.kind === "absent"
      ? NO_PYTHON
      : "A part of the judge did not load. Check your connection and run again, or reload the page.";
  return html`<h2>Not judged</h2><p>${refusal ? `${capitalised(refusal)}.` : unloaded}</p>`;
}

function verdict(practice: Practice, { speeds }: Run, report: Report): TemplateResult {
  const { failure, passed, notes } = report;
  const heading = html`<h2>${describeVerdict(report)}</h2>`;
  if (failure) {
    const { move, hint, printed } = failure;
    return html`${heading}
      ${move ? html`<p>${describeOutcome(failure)} ${move.rule}</p>` : ""}
      ${hint ? html`<p>${hint}</p>` : ""}
      ${printed.length > 0 ? html`<p class="hint">It printed, last:</p><pre tabindex="0">${printed.join("\n")}</pre>` : ""}`;
  }
  const note = (finding: Finding): TemplateResult =>
    html`<p class="finding"><span>${capitalised(finding.name ?? "")}: ${describeOutcome(finding)}</span>${button("Show", () => practice.page.showFinding(finding))}</p>`;
  return html`${heading}
    <p class="hint">${passed.map(describeStage).join(" ")}</p>
    ${speeds ? speedTable(speeds) : html`<label class="row">Timing it against a deque <progress></progress></label>`}
    ${notes.length > 0 ? html`<details><summary>${formatCount(notes.length, "note")} on what the problem leaves open</summary>${notes.map(note)}</details>` : ""}
    <h3>Next: the line queue</h3>
    <p>A deque holds every cell. Try holding only the straight lines, each as its two ends: a move lengthens the newest and shortens the oldest, so a straight snake of any length is one entry.</p>
    <div class="row">${button("Step through the lines", () => practice.page.showLines())}</div>`;
}

function speedTable(speeds: readonly Speed[]): TemplateResult {
  if (speeds.length === 0) return html`<p>It could not be timed.</p>`;
  const time = (nanoseconds: number): string =>
    Number(nanoseconds.toPrecision(2)).toLocaleString("en");
  const row = ({ length, own, deque }: Speed): TemplateResult => {
    const ratio = Math.max(own / deque, deque / own);
    const words =
      ratio < 1.15
        ? "as fast"
        : `${Number(ratio.toPrecision(2))}× ${own < deque ? "faster" : "slower"}`;
    return html`<tr><th scope="row">${length} cells</th><td>${time(own)}</td><td>${time(deque)}</td><td>${words}</td></tr>`;
  };
  return html`<table class="queue speeds"><caption>Nanoseconds a move, against a deque and a set</caption>
    <thead><tr><th scope="col">snake</th><th scope="col">yours</th><th scope="col">deque</th><th scope="col">yours is</th></tr></thead>
    <tbody>${speeds.map(row)}</tbody></table>`;
}
