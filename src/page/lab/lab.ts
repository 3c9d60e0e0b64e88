import { html, render, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { commandOf } from "../../element/input/keyboard.js";
import { applyPalette, resolveTheme } from "../../element/themes.js";
import { DIRECTIONS } from "../../engine/directions.js";
import type { Direction } from "../../engine/vocabulary.js";
import { formatCase, labLink } from "../../leetcode/case.js";
import { formatCell } from "../../leetcode/explain.js";
import { gameAfter } from "../../leetcode/play.js";
import { keepInAddress } from "../router.js";
import { controller, siteAddress } from "../site.js";
import { button, scrubber, stepOfKey, valueIn } from "../views/controls.js";
import { showShareDialog } from "../views/dialogs.js";
import { queueTable, Tints } from "../xray.js";
import "./lab.css";
import { moveReport, scoreTable, verdict } from "./report.js";
import { type CasePicture, drawWindow } from "./window.js";
import { answerLines, Workbench } from "./workbench.js";

const MOST_CASES_LISTED = 200;

/** The lab's page. There is one, so that a case is still there after a visit to the game. */
class Lab {
  readonly root = document.createElement("div");
  readonly workbench = new Workbench();
  private readonly canvas = document.createElement("canvas");
  private readonly tints = new Tints();

  constructor() {
    new ResizeObserver(() => this.redraw()).observe(this.canvas);
  }

  redraw(): void {
    const { current, position, scores } = this.workbench;
    const game = gameAfter(current, position);
    const lines = game.lines();
    const fatalMove = game.status === "lost" ? current.moves[scores.indexOf(-1)] : undefined;
    const picture = { game, lines, tintOf: this.tints.follow(lines), fatalMove };
    render(this.template(picture), this.root);
    const palette = applyPalette(resolveTheme(controller.state.settings.theme), this.canvas);
    if (this.canvas.clientWidth > 0) drawWindow(this.canvas, picture, palette);
  }

  keepText(): void {
    keepInAddress(`lab${new URLSearchParams({ "": this.workbench.text })}`, "lab");
  }

  private change(action: (workbench: Workbench) => void): void {
    const { text } = this.workbench;
    action(this.workbench);
    if (this.workbench.text !== text) this.keepText();
    this.redraw();
  }

  private onKey(event: KeyboardEvent): void {
    const direction = DIRECTIONS.find((each) => each === commandOf(event));
    const step = stepOfKey(event, { Backspace: -1, " ": 1 });
    if (direction) this.change((workbench) => workbench.steer(direction));
    else if (step) this.change((workbench) => workbench.seek(workbench.position + step));
    else return;
    event.preventDefault();
  }

  private share(): void {
    const { current } = this.workbench;
    const answers = answerLines(current);
    const link = labLink(siteAddress().replace(/#.*/, ""), current) + encodeURIComponent(answers);
    showShareDialog("Share this case", link, "case.txt", formatCase(current) + answers);
  }

  private template({ game, lines, tintOf }: CasePicture): TemplateResult {
    const { workbench } = this;
    const { current, cases, position, text, fault, picked } = workbench;
    const seek = (to: number): void => this.change(() => workbench.seek(to));
    const steer = (direction: Direction): TemplateResult =>
      button(direction, () => this.change(() => workbench.steer(direction)));
    const [food] = game.foods;
    const picker = html`<select aria-label="Case" @change=${(event: Event) => this.change(() => workbench.pick(Number(valueIn(event))))}>${cases
      .slice(0, MOST_CASES_LISTED)
      .map(
        (_, index) =>
          html`<option value=${index} .selected=${live(index === picked)}>Case ${index + 1} of ${cases.length}</option>`,
      )}</select>`;

    return html`<div class="lab">
      <section aria-label="Case">
        <h2>The lab</h2>
        <label>Paste or edit a case of LeetCode 353, in any usual form.
          <textarea rows="7" spellcheck="false" .value=${live(text)} @input=${(event: Event) => this.change(() => workbench.read(valueIn(event)))}></textarea></label>
        <output>${fault && `Cannot read this: ${fault}`}</output>
        ${fault ? "" : verdict(workbench, seek)}
        <div class="row">${cases.length > 1 ? picker : ""}${fault ? "" : button("Share this case", () => this.share())}</div>
      </section>
      <section aria-label="Board" class=${fault ? "stale" : ""}>
        <p class="caption">${current.width} wide, ${current.height} high · head ${formatCell(game.head)} · ${food ? `food ${formatCell(food)}` : "no food left"}</p>
        <div class="window" tabindex="0" role="application" aria-label="Board. Arrow keys make moves; comma and full stop step." @keydown=${(event: KeyboardEvent) => this.onKey(event)}>${this.canvas}</div>
        ${scrubber(position, current.moves.length, seek)}
        <p role="status">${moveReport(workbench)}</p>
      </section>
      <section aria-label="Scores and lines">
        ${scoreTable(workbench)}
        <div class="row">Move from here ${(["U", "D", "L", "R"] as const).map(steer)}</div>
        <p class="hint">Or click the board and use the arrows; comma and full stop step. A new move replaces those after it.</p>
        ${queueTable(game, lines, tintOf)}
      </section>
    </div>`;
  }
}

let lab: Lab | undefined;

/** `paste` is percent-encoded, as in a link; with none, the lab is as it was left. */
export function openLab(paste: string): HTMLElement {
  if (!paste) lab?.keepText();
  lab ??= new Lab();
  // Unlike decodeURIComponent, this does not throw on a link that was cut off inside an escape.
  if (paste)
    lab.workbench.read(
      new URLSearchParams(`case=${paste.replaceAll("&", "%26")}`).get("case") ?? "",
    );
  lab.redraw();
  return lab.root;
}
