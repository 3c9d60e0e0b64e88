import type { FoodList } from "../../engine/snake-game.js";
import type { Direction } from "../../engine/vocabulary.js";
import type { Token } from "./tokens.js";

export interface Setup {
  readonly width: number;
  readonly height: number;
  readonly food: FoodList;
}

export interface MoveCall {
  readonly line: number;
  /** Undefined where the argument is a variable. */
  readonly direction: Direction | undefined;
  readonly receiver: string | undefined;
  readonly isRemark: boolean;
  /** The score stated beside the call. */
  readonly claim: number | undefined;
}

export interface Answer {
  readonly line: number;
  readonly scores: readonly Token[];
  /** Headed "Expected", as against "Output", which may be a learner's wrong answer. */
  readonly isExpected: boolean;
}

/** One thing that a paste says. Every form of paste is some sequence of these. */
export type Fact = { readonly line: number } & (
  | { readonly kind: "names"; readonly moveCount: number }
  | { readonly kind: "arguments"; readonly setup: Setup; readonly moves: Direction[] }
  | { readonly kind: "construction"; readonly setup: Setup | undefined }
  | { readonly kind: "values"; readonly setup: Partial<Setup> }
  | { readonly kind: "moves"; readonly moves: Direction[]; readonly isSure: boolean }
  | ({ readonly kind: "call" } & MoveCall)
  | ({ readonly kind: "answer" } & Answer)
  | { readonly kind: "explanation" }
);
