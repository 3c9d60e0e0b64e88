import { parseAnswer, type Reply, SCORES, UNUSABLE } from "./protocol.js";

/** Per game: room to print the longest snake after every move of the longest game. */
export const MOST_OUTPUT = 32_000_000;
const KEPT_OUTPUT = 8_000;
/** Longer than any answer, which has at most 10,000 scores. */
const LONGEST_LINE = 1_000_000;
const MARKED_LINE = new RegExp(`(${SCORES}|${UNUSABLE})\\b([^\\n]*)\\n`, "g");

/** Sorts what a program writes into answers and debug prints, in bounded memory. */
export class Output {
  readonly replies: Reply[] = [];
  unusable: string | undefined;
  /** Whether the latest answer reported an exception. */
  isAfterException = false;
  private unfinished = "";
  private kept = "";
  private size = 0;

  constructor(private readonly crashReport?: RegExp) {}

  /** The end of what was printed since the last answer. */
  get printed(): string {
    return (this.kept + this.unfinished).slice(-KEPT_OUTPUT);
  }

  get isRunaway(): boolean {
    return this.size > MOST_OUTPUT;
  }

  addStdout(chunk: string): void {
    const text = this.unfinished + chunk;
    const end = Math.max(text.lastIndexOf("\n") + 1, text.length - LONGEST_LINE);
    const finished = text.slice(0, end);
    this.unfinished = text.slice(end);
    let start = 0;
    for (const { 0: line, 1: mark, 2: rest = "", index } of finished.matchAll(MARKED_LINE)) {
      this.addPrint(finished.slice(start, index));
      start = index + line.length;
      if (mark === UNUSABLE) this.unusable = rest.trim();
      else this.addReply(parseAnswer(rest, this.kept));
      [this.kept, this.size] = ["", 0];
    }
    this.addPrint(finished.slice(start));
  }

  addPrint(text: string): void {
    this.kept = (this.kept + text).slice(-KEPT_OUTPUT);
    this.size += text.length;
  }

  private addReply(reply: Reply): void {
    const { fault, printed } = reply;
    const report = fault && this.crashReport?.exec(printed);
    this.isAfterException = fault !== undefined;
    if (report) {
      const message = (report[1] ?? "").replace(/\s+/g, " ").trim();
      const own = printed.slice(0, report.index);
      this.replies.push({ ...reply, fault: { ...fault, message }, printed: own });
    } else this.replies.push(reply);
  }
}
