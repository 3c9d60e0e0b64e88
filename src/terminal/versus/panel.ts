import { RULE_SET_LABELS } from "../../play/describe.js";
import type { GameState } from "../../play/session.js";
import type { Standing } from "../../play/versus/standing.js";
import { BAD, GOOD, NOTABLE } from "../draw/text.js";
import type { Span } from "../screen/canvas.js";
import { BOLD, DIM, PLAIN } from "../screen/style.js";

/** What a match says over its board, or `undefined` where it says what any game does. */
export function matchPanel(
  { phase, player, outcome }: GameState,
  standing: Standing,
): Span[] | undefined {
  const { verdict, deaths, tally, players, match } = standing;
  const isReplay = player === "replay";
  const causes = deaths.map((death): Span => [death]);
  if (outcome && standing.isSingle) {
    const lines = outcome.ending.split("\n").map((line): Span => [line]);
    return [[outcome.title, GOOD], ...lines, [outcome.text, BOLD]];
  }
  if (outcome) {
    const code: Span[] = isReplay ? [] : [["Quit for the replay code", DIM]];
    return [[outcome.title, outcome.isGood ? GOOD : BAD], ...causes, [tally, BOLD], ...code];
  }
  if (verdict && (isReplay || phase === "playing"))
    return [[verdict, NOTABLE], ...causes, [tally, BOLD]];
  if (phase !== "ready" || isReplay) return undefined;
  const people = players.filter(({ person }) => person !== undefined);
  if (people.length < 2) return [[RULE_SET_LABELS[match.rules].label, NOTABLE]];
  return [
    ["Press your key to join", NOTABLE],
    ...people.map(
      ({ name, keys, hasJoined }): Span =>
        hasJoined ? [`${name}: ${keys}, ready`, GOOD] : [`${name}: ${keys}?`, PLAIN],
    ),
  ];
}
