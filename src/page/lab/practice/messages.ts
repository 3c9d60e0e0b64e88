import type { Report } from "../../../leetcode/judge/report.js";

// The page asks the judge's worker. That talks over a port to the worker that runs the solution,
// so that neither an endless loop nor a flood of prints reaches the page.

/** With no source, it only loads what a file of that name needs. */
export interface JudgeRequest {
  readonly file: string;
  readonly source?: string;
}

/** Nanoseconds a move. */
export interface Speed {
  readonly length: number;
  readonly own: number;
  readonly deque: number;
}

/** News of Python's runtime, which the judge passes on to the page. */
export type Loading =
  | { readonly kind: "loading"; readonly share: number }
  | { readonly kind: "ready" }
  | { readonly kind: "absent" }
  | { readonly kind: "failed" };

/** A run ends with a refusal, a failed verdict, or the speeds that follow an accepted one. */
export type JudgeNews =
  | Loading
  | { readonly kind: "refusal"; readonly message: string }
  | { readonly kind: "verdict"; readonly report: Report }
  | { readonly kind: "speeds"; readonly speeds: readonly Speed[] };

/** Asks the page for a new worker at the other end of `port`, in place of the last of its kind. */
export interface WorkerWanted {
  readonly kind: "worker";
  readonly isPython: boolean;
  readonly port: MessagePort;
}

export type RuntimeRequest =
  | { readonly kind: "prepare"; readonly isPython: boolean }
  | { readonly kind: "load"; readonly file: string; readonly source: string }
  | { readonly kind: "play"; readonly games: string }
  | { readonly kind: "time"; readonly game: string };

export type RuntimeNews =
  | Loading
  | { readonly kind: "output"; readonly text: string }
  | { readonly kind: "crash"; readonly message: string }
  /** Milliseconds a game. */
  | { readonly kind: "times"; readonly own: number; readonly deque: number };
