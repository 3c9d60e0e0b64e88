import type { Cell, Direction } from "../../engine/vocabulary.js";

// Facts of version 1 of the protocol that Battlesnake's bots speak.

export const API_VERSION = "1";
export const DEFAULT_TIMEOUT_MS = 500;
/** The protocol has no name for `party`, so it goes as a map on which standard rules are played. */
export const PARTY_MAP = "snakeline_party";

export const MOVE_WORDS = { U: "up", D: "down", L: "left", R: "right" } as const;

export const directionNamed = (word: unknown): Direction | undefined =>
  (Object.keys(MOVE_WORDS) as Direction[]).find((direction) => MOVE_WORDS[direction] === word);

/** The protocol's `y` points up and ours down, so this converts either way. */
export const flipped = ({ x, y }: Cell, height: number): Cell => ({ x, y: height - 1 - y });

/** Whether a text starts as a game's log does, or as any line of one. */
export const isLog = (text: string): boolean =>
  /^\s*[{[][\s\S]{0,500}"(?:ruleset|winnerId)"\s*:/.test(text);
