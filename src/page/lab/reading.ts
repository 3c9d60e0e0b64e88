import type { PastedCase } from "../../leetcode/case.js";

export interface ListedCase {
  readonly pasted: PastedCase;
  readonly number: number;
  /** Whether a score that it states differs from the rules. */
  readonly isWrong: boolean;
}

/** The cases of the text at `choice`, or else why the first text cannot be read. */
export type Reading =
  | { readonly choice: number; readonly cases: ListedCase[]; readonly total: number }
  | { readonly fault: string };

/** Reads the first of some texts that can be read. A new request cancels the one before it. */
export class CaseReader {
  isBusy = false;
  private worker: Worker | undefined;

  read(texts: readonly string[], take: (reading: Reading) => void): void {
    this.cancel();
    this.worker ??= new Worker(new URL("./reader.worker.ts", import.meta.url), { type: "module" });
    this.worker.onmessage = ({ data }: MessageEvent<Reading>) => {
      this.isBusy = false;
      take(data);
    };
    this.worker.onerror = () => {
      this.cancel();
      take({ fault: "the reader did not load, so reload the page" });
    };
    this.worker.postMessage(texts);
    this.isBusy = true;
  }

  cancel(): void {
    if (!this.isBusy) return;
    this.worker?.terminate();
    [this.worker, this.isBusy] = [undefined, false];
  }
}
