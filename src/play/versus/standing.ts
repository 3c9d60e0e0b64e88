import type { MatchView } from "../../engine/match/match.js";
import type { MatchSnake } from "../../engine/match/match-snake.js";
import type { Series } from "../../engine/match/series.js";
import { FULL_HEALTH, type MatchLoss } from "../../engine/match/vocabulary.js";
import type { Cell } from "../../engine/vocabulary.js";
import type { MatchSetup } from "../../formats/match-setup.js";
import type { Replay } from "../../formats/replay.js";
import { countPeople } from "../../formats/versus.js";
import type { Device } from "../live-clock.js";
import { type Claims, labelOf } from "./devices.js";
import { describeLoss, describeRound, namesOf, shortName } from "./words.js";

// How a match stands, alike on every screen.

/** For so many moves, a death is the news and a ring that will close is a warning. */
const NEWS_MOVES = 24;
const WARNING_MOVES = 24;
const MOST_DEATHS_TOLD = 3;
/** Where there is hunger, health is worth showing only once it runs low. */
const LOW_HEALTH = 40;

export interface Player {
  readonly name: string;
  /** The name, shortened to go by a head or in a scoreboard. */
  readonly tag: string;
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
  /** One round between bots, in which turns and health matter, and a tally does not. */
  readonly isSingle: boolean;
  /** What was wrong with a bot at the end. */
  readonly reason: string | undefined;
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
  setup: MatchSetup & Partial<Replay>,
  live?: Presence,
): Standing {
  const { seats, wins: toWin } = setup.versus;
  const isSingle = setup.settings !== undefined;
  const { match } = series.view;
  const { wins, round, winner, isOver, position } = series;
  const names = namesOf(seats, live !== undefined, setup.bots?.names);
  const devices = live?.claims.latest;
  const living = match.snakes.filter(({ status }) => status !== "lost");
  // A log has no move for a snake on the turn that it dies.
  const isGuess = ({ cause }: MatchLoss): boolean => Boolean(setup.script) && cause !== "hunger";
  const players = match.snakes.map((snake, seat): Player => {
    const person = seats[seat] === "you" ? countPeople(seats.slice(0, seat)) : undefined;
    const device = devices?.[person ?? -1];
    const { loss } = snake;
    const isHurt = !loss && snake.health < (match.rules === "party" ? FULL_HEALTH : LOW_HEALTH);
    return {
      name: names[seat] as string,
      tag: shortName(names[seat] as string),
      snake,
      person,
      device,
      keys: device && labelOf(device),
      hasJoined: live?.claims.hasJoined(person ?? -1) ?? false,
      wins: wins[seat] as number,
      isLongest: !loss && living.every((other) => other === snake || other.length < snake.length),
      isHurt,
      death:
        loss &&
        `${names[seat]} ${isGuess(loss) ? "probably " : ""}${describeLoss(loss, seat, names, person !== undefined)}`,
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
  return {
    match,
    players,
    round,
    toWin,
    isSingle,
    reason: setup.reason,
    isOver,
    position,
    winner,
    verdict: series.isRoundOver ? describeRound(round, names[match.winner ?? -1]) : undefined,
    lastCrash: series.isRoundOver ? dead.at(-1)?.snake.head : undefined,
    deaths: worthTelling(dead).map(({ death }) => death as string),
    news: latest?.death ?? (warning && "The storm is closing in"),
    warning,
    tally: players.map(({ name, wins }) => `${name}: ${wins}`).join(", "),
  };
}

function worthTelling(dead: readonly Player[]): Player[] {
  const rivals = dead.filter(({ person }) => person === undefined);
  const room = Math.max(0, MOST_DEATHS_TOLD - (dead.length - rivals.length));
  const untold = rivals.slice(0, Math.max(0, rivals.length - room));
  return dead.filter((player) => !untold.includes(player));
}
