import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { KeyReader } from "../../element/input/keyboard.js";
import { applyPalette } from "../../element/palette.js";
import { CONTRAST_QUERY, DARK_QUERY, resolveTheme } from "../../element/themes.js";
import type { Direction } from "../../engine/vocabulary.js";
import { formatCell } from "../../leetcode/explain.js";
import { gameAfter } from "../../leetcode/play.js";
import { isTurn } from "../../play/commands.js";
import { showShareDialog } from "../dialogs/share.js";
import { controller, siteAddress } from "../site.js";
import { button, scrubber, stepOfKey, valueIn } from "../views/controls.js";
import { queueTable, Tints } from "../xray.js";
import { findings, moveReport, scoreTable } from "./report.js";
import { type CasePicture, drawWindow } from "./window.js";
import { linkTo, OFFERED, textOf, type Workbench } from "./workbench.js";

/** A browser takes seconds to lay out a much longer text in a box. */
const MOST_EDITABLE = 100_000;

/** The view of a workbench: its case on a board, move by move, and the box that holds its text. */
export class Stepper {
  private readonly keys = new KeyReader();
  private readonly canvas = document.createElement("canvas");
  private readonly tints = new Tints();
  private picture: CasePicture | undefined;
  private pasted: string | undefined;

  constructor(private readonly workbench: Workbench) {
    new ResizeObserver(() => this.draw()).observe(this.canvas);
    for (const query of [DARK_QUERY, CONTRAST_QUERY])
      matchMedia(query).addEventListener("change", () => this.draw());
  }

  /** Paints the board of the latest template, once that is on the page. */
  draw(): void {
    const palette = applyPalette(resolveTheme(controller.state.settings.theme), this.canvas);
    if (this.picture && this.canvas.clientWidth > 0) drawWindow(this.canvas, this.picture, palette);
  }

  template(): TemplateResult {
    const { workbench } = this;
    const { current, scores } = workbench;
    const { position, picked } = workbench.sheet;
    const fault = picked === OFFERED ? undefined : workbench.sheet.fault;
    const game = gameAfter(current, position);
    const lines = game.lines();
    const fatalMove = game.status === "lost" ? current.moves[scores.indexOf(-1)] : undefined;
    const tintOf = this.tints.follow(lines);
    this.picture = { game, lines, tintOf, fatalMove };
    const steer = (direction: Direction): TemplateResult =>
      button(direction, () => workbench.steer(direction));
    const [food] = game.foods;

    return html`<section class="stepper" aria-label="Step through a case" aria-busy=${workbench.reader.isBusy}>
      <div class="row spread"><h2>Step through a case</h2>${this.picker()}</div>
      <output>${fault && `Cannot read the case: ${fault}`}</output>
      ${fault ? "" : findings(workbench)}
      <div class="stack ${fault ? "stale" : ""}">
        <p class="caption">${current.width} wide, ${current.height} high · head ${formatCell(game.head)} · ${food ? `food ${formatCell(food)}` : "no food left"}</p>
        <div class="window" tabindex="0" role="application" aria-label="Board. Arrow keys make moves; comma and full stop step." @keydown=${(event: KeyboardEvent) => this.onKey(event)}>${this.canvas}</div>
        ${scrubber(position, current.moves.length, (to) => workbench.seek(to))}
        <p role="status" class="move">${moveReport(workbench)}</p>
      </div>
      ${scoreTable(workbench)}
      ${picked === OFFERED ? html`<pre tabindex="0">${textOf(current)}</pre>` : ""}
      <details class="lines"><summary>The body as a queue of lines</summary>${queueTable(game, lines, tintOf)}</details>
      ${this.box()}
      <div class="row">Move from here ${(["U", "D", "L", "R"] as const).map(steer)}</div>
      <p class="hint">Or click the board and use the arrows; comma and full stop step. Your own moves make a new case, and leave the pasted one as it is.</p>
    </section>`;
  }

  private picker(): TemplateResult | undefined {
    const { cases, total, picked, offered } = this.workbench.sheet;
    if (total < 2 && !offered) return undefined;
    const option = (index: number, label: string): TemplateResult =>
      html`<option value=${index} .selected=${live(index === picked)}>${label}</option>`;
    const options = [
      offered && option(OFFERED, offered.name),
      cases.map(({ number, isWrong }, index) =>
        option(index, `Case ${number} of ${total}${isWrong ? " ✗ mistake" : ""}`),
      ),
    ];
    return html`<select aria-label="Case" @change=${(event: Event) => this.workbench.pick(Number(valueIn(event)))}>${options}</select>`;
  }

  private box(): TemplateResult {
    const { workbench } = this;
    const { text, fault } = workbench.sheet;
    const isLong = text.length > MOST_EDITABLE;
    const shown = isLong ? `${text.slice(0, 2_000)}\n… too long to edit here` : text;
    return html`
      <label>Paste or edit a case, in any usual form.
        <textarea rows="5" spellcheck="false" ?readonly=${isLong} .value=${live(shown)} @paste=${(event: ClipboardEvent) => this.onPaste(event, isLong)} @input=${(event: InputEvent) => this.onInput(event)}></textarea></label>
      <div class="row">
        <button type="button" ?disabled=${Boolean(fault)} @click=${() => this.share()}>Share this case</button>
        <button type="button" ?disabled=${workbench.past.length === 0} @click=${() => workbench.undo()}>Undo</button>
        <button type="button" ?disabled=${workbench.future.length === 0} @click=${() => workbench.redo()}>Redo</button>
      </div>`;
  }

  private onPaste(event: ClipboardEvent, isLong: boolean): void {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text && (isLong || text.length > MOST_EDITABLE)) {
      event.preventDefault();
      this.workbench.open(text);
    } else this.pasted = text.replaceAll("\r\n", "\n");
  }

  /** A phone's keyboard pastes by typing it all at once, with an event for each line. */
  private onInput({ target, data, inputType }: InputEvent): void {
    const { value, selectionEnd } = target as HTMLTextAreaElement;
    const isTypedAtOnce = inputType === "insertText" && (data?.length ?? 0) > 1;
    const part = this.pasted ?? (isTypedAtOnce ? value : undefined);
    this.pasted = undefined;
    if (value === this.workbench.sheet.text) return;
    const before = value.slice(0, Math.max(0, selectionEnd - (part?.length ?? 0)));
    // A case that is pasted at the very end of another gets a line of its own.
    const isGlued =
      selectionEnd === value.length && /[\]"')]$/.test(before) && /^[^\s,].{20}/s.test(part ?? "");
    const line = before.split("\n").length + Number(isGlued);
    if (part) this.workbench.paste(isGlued ? `${before}\n${part}` : value, part, line);
    else this.workbench.type(value);
  }

  private onKey(event: KeyboardEvent): void {
    const { workbench } = this;
    // Stepping comes first: on Dvorak the comma is where W is.
    const step = stepOfKey(event, { Backspace: -1, " ": 1 });
    const input = this.keys.inputOf(event, controller.state.settings.keys);
    const direction = isTurn(input) && input;
    const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    if (step) workbench.seek(workbench.sheet.position + step);
    else if (direction) workbench.steer(direction);
    else if (isUndo) workbench[event.shiftKey ? "redo" : "undo"]();
    else return;
    event.preventDefault();
  }

  private share(): void {
    const { current } = this.workbench;
    const link = linkTo(siteAddress().replace(/#.*/, ""), current);
    showShareDialog("Share this case", {
      text: link,
      fileName: "case.txt",
      fileText: textOf(current),
    });
  }
}
