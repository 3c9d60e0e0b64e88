import type { MatchView } from "../../engine/match/match.js";
import type { MatchSnake } from "../../engine/match/match-snake.js";
import type { Series } from "../../engine/match/series.js";
import { FULL_HEALTH, type MatchLoss } from "../../engine/match/vocabulary.js";
import type { Cell } from "../../engine/vocabulary.js";
import { capitalised } from "../../formats/phrases.js";
import { countPeople, type Seat, type Versus } from "../../formats/versus.js";
import type { Device } from "../live-clock.js";
import type { Outcome } from "../outcome.js";
import { type Claims, labelOf } from "./devices.js";

// How a match stands, and all the words for that, alike on every screen.

/** For so many moves, a death is the news and a ring that will close is a warning. */
const NEWS_MOVES = 24;
const WARNING_MOVES = 24;
const MOST_DEATHS_TOLD = 3;
/** Where there is hunger, health is worth showing only once it runs low. */
const LOW_HEALTH = 40;
const YOU = "You";

export interface Player {
  readonly name: string;
  readonly snake: MatchSnake;
  /** Counts the people from 0; `undefined` for a rival. */
  readonly person: number | undefined;
  /** What a person steers with, or is expected to, and its label. */
  readonly device: Device | undefined;
  readonly keys: string | undefined;
  readonly hasJoined: boolean;
  readonly wins: number;
  /** It would win a head-on with anyone. */
  readonly isLongest: boolean;
  readonly isHurt: boolean;
  /** Such as "Easy hit the edge". */
  readonly death: string | undefined;
}

export interface Standing {
  readonly match: MatchView;
  readonly players: readonly Player[];
  /** Counted from 1. */
  readonly round: number;
  readonly toWin: number;
  /** Of the whole series, as are its steps so far and its winner. */
  readonly isOver: boolean;
  readonly position: number;
  readonly winner: number | undefined;
  /** Once the round is over: who won it. */
  readonly verdict: string | undefined;
  /** Once the round is over: the head of a snake whose loss ended it. */
  readonly lastCrash: Cell | undefined;
  /** Of this round, in their order: every person's, and the last rivals' where there is room. */
  readonly deaths: readonly string[];
  /** The one thing to say while a round runs. */
  readonly news: string | undefined;
  /** The ring that is about to close. */
  readonly warning: MatchView["nextRing"];
  /** Such as "You: 2, Hard: 1". */
  readonly tally: string;
}

/** What only a match that is being played has. */
export interface Presence {
  readonly claims: Claims;
  readonly isHurrying: boolean;
}

export function standingOf(
  series: Series,
  { seats, wins: toWin }: Versus,
  live?: Presence,
): Standing {
  const { match } = series.view;
  const { wins, round, winner, isOver, position } = series;
  const names = namesOf(seats, live !== undefined);
  const devices = live?.claims.latest;
  const living = match.snakes.filter(({ status }) => status !== "lost");
  const players = match.snakes.map((snake, seat): Player => {
    const person = seats[seat] === "you" ? countPeople(seats.slice(0, seat)) : undefined;
    const device = devices?.[person ?? -1];
    const { loss } = snake;
    return {
      name: names[seat] as string,
      snake,
      person,
      device,
      keys: device && labelOf(device),
      hasJoined: live?.claims.hasJoined(person ?? -1) ?? false,
      wins: wins[seat] as number,
      isLongest: !loss && living.every((other) => other === snake || other.length < snake.length),
      isHurt: !loss && snake.health < (match.rules === "party" ? FULL_HEALTH : LOW_HEALTH),
      death: loss && `${names[seat]} ${describeLoss(loss, seat, names, person !== undefined)}`,
    };
  });
  const turnOf = ({ snake }: Player): number => snake.loss?.turn ?? 0;
  const dead = players.filter(({ death }) => death).sort((a, b) => turnOf(a) - turnOf(b));
  // While the round hurries, people are still reading how they went out.
  const latest = dead.findLast((player) =>
    live?.isHurrying ? player.person !== undefined : match.turn - turnOf(player) < NEWS_MOVES,
  );
  const ring = match.status === "playing" ? match.nextRing : undefined;
  const warning = ring && ring.turn - match.turn <= WARNING_MOVES ? ring : undefined;
  const roundWinner = names[match.winner ?? -1];
  return {
    match,
    players,
    round,
    toWin,
    isOver,
    position,
    winner,
    verdict: series.isRoundOver
      ? roundWinner
        ? `${saysWins(roundWinner)} round ${round}`
        : `Round ${round} is a draw`
      : undefined,
    lastCrash: series.isRoundOver ? dead.at(-1)?.snake.head : undefined,
    deaths: worthTelling(dead).map(({ death }) => death as string),
    news: latest?.death ?? (warning && "The storm is closing in"),
    warning,
    tally: players.map(({ name, wins }) => `${name}: ${wins}`).join(", "),
  };
}

/** How a match that is over, or a replay that stops early, is announced. */
export function outcomeOf({ players, winner, deaths, tally, isOver }: Standing): Outcome {
  const champion = players[winner ?? -1];
  const title = champion
    ? `${saysWins(champion.name)} the match`
    : isOver
      ? "The match is a draw"
      : "Unfinished";
  const people = players.filter(({ person }) => person !== undefined);
  const rivals = players.filter(({ person }) => person === undefined);
  const most = (side: readonly Player[]): number => Math.max(...side.map(({ wins }) => wins));
  const lead = champion ?? (players[0] as Player);
  // People's wins come first, unless one of them has beaten the others.
  const sides =
    champion?.person === undefined && people.length > 0 && rivals.length > 0
      ? [people, rivals]
      : [[lead], players.filter((each) => each !== lead)];
  return {
    title,
    isGood: champion?.person !== undefined || people.length === 0,
    figure: sides.map(most).join("-"),
    ending: people.find(({ death }) => death)?.death ?? deaths.at(-1) ?? "",
    text: tally,
  };
}

function worthTelling(dead: readonly Player[]): Player[] {
  const rivals = dead.filter(({ person }) => person === undefined);
  const room = Math.max(0, MOST_DEATHS_TOLD - (dead.length - rivals.length));
  const untold = rivals.slice(0, Math.max(0, rivals.length - room));
  return dead.filter((player) => !untold.includes(player));
}

const saysWins = (name: string): string => `${name} ${name === YOU ? "win" : "wins"}`;

/** A replay may be watched by anyone, so nobody in it is "You". */
function namesOf(seats: readonly Seat[], isLive: boolean): string[] {
  return seats.map((kind, seat) => {
    const alike = seats.filter((other) => other === kind).length;
    const place = seats.slice(0, seat).filter((other) => other === kind).length;
    if (kind !== "you") return capitalised(kind) + (alike > 1 ? ` ${"ABCDEFGH"[place]}` : "");
    return alike > 1 ? `Player ${place + 1}` : isLive ? YOU : "Player";
  });
}

function describeLoss(
  { cause, by }: MatchLoss,
  seat: number,
  names: string[],
  isPerson: boolean,
): string {
  const other = names[by ?? -1]?.replace(YOU, "you");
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
