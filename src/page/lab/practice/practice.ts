import * as v from "valibot";
import type { Finding, Report } from "../../../leetcode/judge/report.js";
import { controller } from "../../site.js";
import type { Editor } from "./editor.js";
import { LANGUAGE_NAMES, LANGUAGES, type Language } from "./languages.js";
import type { JudgeNews, Loading, Speed } from "./messages.js";
import { Workers } from "./workers.js";

const LANGUAGE_KEY = "lab-language";
const languageSchema = v.object({ language: v.picklist(LANGUAGE_NAMES) });
const codeSchema = v.object({ code: v.string() });

export interface PracticePage {
  redraw(): void;
  /** Opens a game in the stepper, at the move that went wrong, or with none closes the last. */
  showFinding(finding: Finding | null): void;
  revealVerdict(): void;
  showLines(): void;
}

/** What came of the latest run. With neither a report nor a refusal, it is under way. */
export interface Run {
  readonly language: Language;
  readonly source: string;
  report?: Report;
  refusal?: string;
  speeds?: readonly Speed[];
}

/** The learner's code in each language, and the judging of it. Code lives in the store alone. */
export class Practice {
  language: Language;
  /** Or whether it has failed to load. */
  editor: Editor | "loading" | "failed" = "loading";
  python: Loading | undefined;
  run: Run | undefined;
  private readonly workers = new Workers(
    (news) => this.hear(news),
    () => {
      this.python = { kind: "failed" };
      this.hear({ kind: "refusal", message: "" });
    },
  );
  private isBusy = false;
  /** Run was pressed while the judge was at work. */
  private isRunDue = false;

  constructor(readonly page: PracticePage) {
    const stored = controller.store.read(LANGUAGE_KEY, (data) => v.parse(languageSchema, data));
    this.language = stored?.language ?? "py";
    void this.loadEditor();
    // Another tab's edits show here, so that this one never writes older code over them.
    for (const type of ["storage", "pageshow"]) addEventListener(type, () => this.showCode());
  }

  get code(): string {
    const stored = controller.store.read(`lab-code-${this.language}`, (data) =>
      v.parse(codeSchema, data),
    );
    return stored?.code ?? LANGUAGES[this.language].starter;
  }

  choose(language: Language): void {
    this.language = language;
    controller.store.write(LANGUAGE_KEY, { language });
    this.showCode();
  }

  reset(): void {
    if (!confirm("Replace your code with the starter?")) return;
    this.edit(LANGUAGES[this.language].starter);
    this.showCode();
  }

  /** Python is large, so it waits for a sign that it will be used. */
  prepare(): void {
    if (this.language !== "py" || this.python !== undefined) return;
    this.python = { kind: "loading", share: 0 };
    this.workers.send({ file: LANGUAGES.py.file });
    this.page.redraw();
  }

  start(): void {
    const { language, code: source } = this;
    const isSame = this.run?.source === source && this.run.language === language;
    this.isRunDue = this.isBusy && !isSame;
    if (this.isBusy) return;
    if (this.python?.kind === "failed") this.python = undefined;
    this.prepare();
    this.run = { language, source };
    this.isBusy = true;
    this.workers.send({ file: LANGUAGES[language].file, source });
    this.page.redraw();
    this.page.revealVerdict();
  }

  private edit(code: string): void {
    if (code !== this.code) controller.store.write(`lab-code-${this.language}`, { code });
    if (this.run) this.page.redraw();
  }

  private showCode(): void {
    if (typeof this.editor === "object") this.editor.show(this.language, this.code);
    this.page.redraw();
  }

  private async loadEditor(): Promise<void> {
    const module = await import("./editor.js").catch(() => undefined);
    const events = { edit: (code: string) => this.edit(code), run: () => this.start() };
    this.editor = module ? new module.Editor(events) : "failed";
    this.showCode();
  }

  private hear(news: JudgeNews): void {
    const run = this.isBusy ? this.run : undefined;
    if (news.kind !== "verdict" && news.kind !== "refusal" && news.kind !== "speeds")
      this.python = news;
    else if (run) {
      if (news.kind === "verdict") run.report = news.report;
      else if (run.report) run.speeds = news.kind === "speeds" ? news.speeds : [];
      else if (news.kind === "refusal") run.refusal = news.message;
      // An accepted solution is timed next.
      this.isBusy = news.kind === "verdict" && !news.report.failure;
      if (news.kind === "verdict") this.page.showFinding(news.report.failure);
      if (!this.isBusy && this.isRunDue) this.start();
    }
    this.page.redraw();
  }
}
