import { checkChoice, checkInteger, refuse } from "../engine/error.js";
import { MAX_SNAKES, RULE_SETS, type RuleSet } from "../engine/match/vocabulary.js";

/**
 * A person, a rival's level, or a bot from outside. Their order is part of the replay format, so
 * new ones go last.
 */
export const SEATS = ["you", "easy", "normal", "hard", "bot"] as const;
export type Seat = (typeof SEATS)[number];

export const MAX_PEOPLE = 4;
const MAX_WINS = 9;

/** Rounds on one board, until a seat has won enough of them. */
export interface Versus {
  readonly rules: RuleSet;
  readonly seats: readonly Seat[];
  readonly wins: number;
}

export const DEFAULT_VERSUS: Versus = { rules: "party", seats: ["you", "normal"], wins: 3 };

export const countPeople = (seats: readonly string[]): number =>
  seats.filter((seat) => seat === "you").length;

export function checkVersus(versus: { rules: unknown; seats: unknown; wins: unknown }): Versus {
  const seats = versus?.seats;
  if (
    !Array.isArray(seats) ||
    seats.length < (versus.wins === 1 ? 1 : 2) ||
    seats.length > MAX_SNAKES ||
    countPeople(seats) > MAX_PEOPLE
  ) {
    refuse("versus", `2 to ${MAX_SNAKES} seats, with at most ${MAX_PEOPLE} people`, seats);
  }
  return {
    rules: checkChoice("rules", versus.rules, RULE_SETS),
    seats: seats.map((seat) => checkChoice("each of versus", seat, SEATS)),
    wins: checkInteger("wins", versus.wins, 1, MAX_WINS),
  };
}
