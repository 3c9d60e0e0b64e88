import { html, render } from "lit-html";
import * as v from "valibot";
import type { Direction } from "../../engine/vocabulary.js";
import { caseIn, caseInLink, type PastedCase } from "../../leetcode/case.js";
import type { Finding } from "../../leetcode/judge/report.js";
import { keepInAddress } from "../router.js";
import { controller } from "../site.js";
import "./lab.css";
import { Practice } from "./practice/practice.js";
import { editorSection, verdictSection } from "./practice/views.js";
import { Stepper } from "./stepper.js";
import { linkTo, OFFERED, textOf, Workbench } from "./workbench.js";

const CASE_KEY = "lab-case";
/** A text, the case that was picked from it, and the text that it replaced. */
const caseSchema = v.object({
  text: v.string(),
  picked: v.pipe(v.number(), v.integer(), v.minValue(0)),
  previous: v.optional(v.string()),
});
type KeptCase = v.InferOutput<typeof caseSchema>;
/** The game's saves share the same few megabytes. */
const MOST_STORED = 200_000;
/** Safari allows a hundred changes of address in half a minute. */
const ADDRESS_DELAY_MS = 800;

/** Nine meals in a row, and then four turns. It opens after the first of those. */
const LINE_QUEUE_CASE: PastedCase = {
  line: 1,
  width: 10,
  height: 4,
  food: Array.from({ length: 9 }, (_, index) => [0, index + 1]),
  moves: [..."RRRRRRRRRDDDLLLLUULLLL"] as Direction[],
  expected: [],
};
const LINE_QUEUE_START = 11;

/** The lab's page. There is one, so that all is still there after a visit to the game. */
class Lab {
  readonly root = document.createElement("div");
  readonly workbench = new Workbench(() => this.redraw());
  private readonly stepper = new Stepper(this.workbench);
  private readonly practice = new Practice({
    redraw: () => this.redraw(),
    showFinding: (finding) => this.showFinding(finding),
    revealVerdict: () => this.reveal(".verdict"),
    showLines: () => this.showLines(),
  });
  private kept: KeptCase = { text: this.workbench.sheet.text, picked: 0 };
  private addressTimer: number | undefined;

  constructor() {
    const stored = controller.store.read(CASE_KEY, (data) => v.parse(caseSchema, data));
    if (stored) this.kept = stored;
    if (stored) this.workbench.open(stored.text, stored);
    this.workbench.setPrevious(stored?.previous);
  }

  redraw(): void {
    const { practice, stepper } = this;
    render(
      html`<div class="lab">${editorSection(practice)}<div class="stack">${verdictSection(practice)}${stepper.template()}</div></div>`,
      this.root,
    );
    stepper.draw();
    this.keepCase();
  }

  show(text: string): void {
    if (text !== this.workbench.sheet.text) this.workbench.open(text);
    this.reveal(".stepper");
  }

  /** An entry of the history that the lab wrote holds the whole text, and its address one case. */
  follow(): void {
    const own = v.safeParse(caseSchema, history.state);
    const linked = caseInLink(location.hash);
    if (!own.success && linked) this.show(linked);
    else if (own.success && own.output.text !== this.workbench.sheet.text)
      this.workbench.open(own.output.text, own.output);
  }

  private showFinding(finding: Finding | null): void {
    if (finding === null) this.workbench.offer(undefined);
    else {
      const { expected, actual, move } = finding;
      const output = actual.length > 0 ? actual : undefined;
      const pasted = { ...caseIn(finding.case), line: 1, expected, output };
      this.workbench.offer({ name: "Your failing game", pasted }, move?.number ?? 0);
    }
  }

  private showLines(): void {
    this.workbench.offer({ name: "The line queue", pasted: LINE_QUEUE_CASE }, LINE_QUEUE_START);
    this.root.querySelector(".lines")?.setAttribute("open", "");
    this.root.querySelector(".stepper")?.scrollIntoView();
    this.root.querySelector<HTMLElement>(".window")?.focus({ preventScroll: true });
  }

  /** Scrolls to a part whose top is out of sight, as on a phone. */
  private reveal(selector: string): void {
    requestAnimationFrame(() => {
      const part = this.root.querySelector(selector);
      const top = part?.getBoundingClientRect().top ?? 0;
      if (top < 0 || top > innerHeight / 2) part?.scrollIntoView();
    });
  }

  /** The store has the case at once. The address gives it up, and takes it again after a pause. */
  private keepCase(): void {
    const { sheet, current, reader, past } = this.workbench;
    const isLong = sheet.text.length > MOST_STORED;
    if (isLong && (reader.isBusy || sheet.picked === OFFERED)) return;
    const text = isLong ? textOf(current) : sheet.text;
    const isSame = text === this.kept.text;
    const isPickPending = isSame && (reader.isBusy || sheet.picked === OFFERED);
    const picked = isPickPending ? this.kept.picked : Math.max(0, isLong ? 0 : sheet.picked);
    if ((isSame && picked === this.kept.picked) || text.length > MOST_STORED) return;
    const previous = past.findLast((each) => each.text.length <= MOST_STORED)?.text;
    this.kept = { text, picked, previous };
    controller.store.write(CASE_KEY, this.kept);
    if (this.addressTimer === undefined) setAddress("lab");
    clearTimeout(this.addressTimer);
    this.addressTimer = setTimeout(() => this.keepAddress(), ADDRESS_DELAY_MS);
  }

  /** Only the case goes into the address, and never the text, which may hold a solution. */
  private keepAddress(): void {
    const { current, sheet } = this.workbench;
    this.addressTimer = undefined;
    setAddress(sheet.fault === undefined ? linkTo("", current).slice(1) : "lab", this.kept);
  }
}

/** Not once the learner has gone elsewhere. */
function setAddress(fragment: string, kept?: KeptCase): void {
  if (/^#lab\b/.test(location.hash)) keepInAddress(fragment, "lab", kept);
}

let lab: Lab | undefined;

/** Shows a pasted text, or else the case that the address holds. With neither, all is as it was left. */
export function openLab(text?: string): HTMLElement {
  lab ??= new Lab();
  if (text) lab.show(text);
  else lab.follow();
  lab.redraw();
  return lab.root;
}
