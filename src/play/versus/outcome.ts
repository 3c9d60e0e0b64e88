import { formatCount } from "../../formats/phrases.js";
import type { Outcome } from "../outcome.js";
import type { Player, Standing } from "./standing.js";
import { saysWins } from "./words.js";

/** How a match that is over, or a replay that stops early, is announced. */
export function matchOutcome(standing: Standing): Outcome {
  if (standing.isSingle) return singleOutcome(standing);
  const { players, winner, deaths, tally, isOver } = standing;
  const champion = players[winner ?? -1];
  const otherwise = isOver ? "The match is a draw" : "Unfinished";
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
    title: champion ? `${saysWins(champion.name)} the match` : otherwise,
    isGood: champion?.person !== undefined || people.length === 0,
    figure: sides.map(most).join("-"),
    ending: people.find(({ death }) => death)?.death ?? deaths.at(-1) ?? "",
    text: tally,
  };
}

function singleOutcome({ players, winner, deaths, reason, match, isOver }: Standing): Outcome {
  const champion = players[winner ?? -1];
  const otherwise = !isOver ? "Unfinished" : players.length > 1 ? "A draw" : "Game over";
  return {
    title: champion ? saysWins(champion.name) : otherwise,
    isGood: true,
    figure: "",
    ending: [...deaths, ...(reason ? [reason] : [])].join("\n"),
    text: formatCount(match.turn, "turn"),
  };
}
