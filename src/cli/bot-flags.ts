import type { EntryTerms } from "../arena/entrant.js";
import { checkEffort } from "../bots/rival/levels.js";
import { refuse } from "../engine/error.js";

export interface BotFlags {
  readonly timeout?: string | undefined;
  readonly effort?: string | undefined;
}

const LEAST_SECONDS = 0.01;
const MOST_SECONDS = 86_400;

/** In a list of seats, a plain word is a person or a rival, or a slip that is refused with their names. */
export const isOwnBot = (word: string): boolean => /[./\\:=]/.test(word);

export function entryTermsOf({ timeout, effort }: BotFlags): EntryTerms {
  const seconds = Number(timeout);
  if (timeout !== undefined && !(seconds >= LEAST_SECONDS && seconds <= MOST_SECONDS))
    refuse("timeout", `from ${LEAST_SECONDS} to ${MOST_SECONDS} seconds`, timeout);
  return {
    timeoutMs: timeout === undefined ? undefined : Math.round(seconds * 1000),
    effort: effort === undefined ? undefined : checkEffort(Number(effort), effort),
  };
}
