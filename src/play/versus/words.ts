import type { MatchLoss } from "../../engine/match/vocabulary.js";
import { capitalised } from "../../formats/phrases.js";
import type { Seat } from "../../formats/versus.js";

const YOU = "You";

export const saysWins = (name: string): string => `${name} ${name === YOU ? "win" : "wins"}`;

/** A replay may be watched by anyone, so nobody in it is "You". */
export function namesOf(
  seats: readonly Seat[],
  isLive: boolean,
  given: readonly string[] = [],
): string[] {
  return seats.map((kind, seat) => {
    if (given[seat]) return given[seat];
    const alike = seats.filter((other) => other === kind).length;
    const place = seats.slice(0, seat).filter((other) => other === kind).length;
    if (kind !== "you") return capitalised(kind) + (alike > 1 ? ` ${"ABCDEFGH"[place]}` : "");
    return alike > 1 ? `Player ${place + 1}` : isLive ? YOU : "Player";
  });
}

export function describeLoss(
  { cause, by }: MatchLoss,
  seat: number,
  names: string[],
  isPerson: boolean,
): string {
  const other = names[by ?? -1] === YOU ? "you" : names[by ?? -1];
  const self = names[seat] === YOU ? "yourself" : isPerson ? "themselves" : "itself";
  const phrases: Record<MatchLoss["cause"], string> = {
    edge: "hit the edge",
    wall: "hit a wall",
    body: `ran into ${by === seat ? self : other}`,
    head: `lost a head-on with ${other}`,
    hunger: "starved",
    hazard: "stayed too long in the storm",
  };
  return phrases[cause];
}

const LONGEST_TAG = 16;

/** For where there is little room. A bot's long name differs most at its end. */
export function shortName(name: string, most = LONGEST_TAG): string {
  const letters = [...name];
  const half = (most >> 1) - 1;
  return letters.length > most
    ? `${letters.slice(0, half).join("")}..${letters.slice(half + 2 - most).join("")}`
    : name;
}

export const describeRound = (round: number, winner: string | undefined): string =>
  winner ? `${saysWins(winner)} round ${round}` : `Round ${round} is a draw`;
