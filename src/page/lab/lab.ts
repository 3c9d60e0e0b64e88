import { html, render } from "lit-html";
import * as v from "valibot";
import { caseInLink } from "../../leetcode/case.js";
import { keepInAddress } from "../router.js";
import { controller } from "../site.js";
import "./lab.css";
import { Practice } from "./practice/practice.js";
import { editorSection, verdictSection } from "./practice/views.js";
import { Stepper } from "./stepper.js";
import { textOf, Workbench } from "./workbench.js";

const CASE_KEY = "lab-case";
const caseSchema = v.object({
  text: v.string(),
  picked: v.pipe(v.number(), v.integer(), v.minValue(0)),
});
/** The game's saves share the same few megabytes. */
const MOST_STORED = 200_000;
/** Safari allows a hundred changes of address in half a minute. */
const ADDRESS_DELAY_MS = 800;

/** Nine meals in a row, and then three turns. It opens after the first of those. */
const LINE_QUEUE_CASE =
  "[10,4,[[0,1],[0,2],[0,3],[0,4],[0,5],[0,6],[0,7],[0,8],[0,9]]] moves:RRRRRRRRRDDDLLLLUULLLL";
const LINE_QUEUE_START = 11;

/** The lab's page. There is one, so that all is still there after a visit to the game. */
class Lab {
  readonly root = document.createElement("div");
  readonly workbench = new Workbench(() => this.redraw());
  private readonly stepper = new Stepper(this.workbench);
  private readonly practice = new Practice({
    redraw: () => this.redraw(),
    caseText: () => this.workbench.sheet.text,
    showCase: (text, focus) => this.workbench.open(text, focus),
    revealVerdict: () => this.reveal(".verdict"),
    showLines: () => this.showLines(),
  });
  private kept = { text: this.workbench.sheet.text, picked: 0 };
  private addressTimer: number | undefined;

  constructor() {
    const stored = controller.store.read(CASE_KEY, (data) => v.parse(caseSchema, data));
    if (stored) this.kept = stored;
    if (stored) this.workbench.open(stored.text, stored);
    // The example is not worth going back to.
    this.workbench.past.length = 0;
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

  private showLines(): void {
    this.workbench.open(LINE_QUEUE_CASE, { position: LINE_QUEUE_START });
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
    const { sheet, current, reader } = this.workbench;
    const isLong = sheet.text.length > MOST_STORED;
    if (isLong && reader.isBusy) return;
    const now = isLong ? { text: textOf(current), picked: 0 } : sheet;
    const picked = reader.isBusy && now.text === this.kept.text ? this.kept.picked : now.picked;
    if (now.text === this.kept.text && picked === this.kept.picked) return;
    this.kept = { text: now.text, picked };
    if (now.text.length <= MOST_STORED) controller.store.write(CASE_KEY, this.kept);
    if (this.addressTimer === undefined) setAddress("lab");
    clearTimeout(this.addressTimer);
    this.addressTimer = setTimeout(() => {
      this.addressTimer = undefined;
      setAddress(`lab${new URLSearchParams({ "": now.text })}`);
    }, ADDRESS_DELAY_MS);
  }
}

/** Not once the learner has gone elsewhere. */
function setAddress(fragment: string): void {
  if (/^#lab\b/.test(location.hash)) keepInAddress(fragment, "lab");
}

let lab: Lab | undefined;

/** Shows a pasted text, or else the case that the address holds. With neither, all is as it was left. */
export function openLab(text = caseInLink(location.hash)): HTMLElement {
  lab ??= new Lab();
  if (text) lab.show(text);
  lab.redraw();
  return lab.root;
}
