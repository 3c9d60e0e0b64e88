import { SnakelineError } from "../../engine/error.js";
import type { Series } from "../../engine/match/series.js";
import { type MatchSetup, seriesOf } from "../../formats/match-setup.js";
import type { Replay } from "../../formats/replay.js";
import type { Guest } from "../host.js";
import { MODES } from "../setup.js";

/** A match's first position. What a match would ignore is refused, from options or from a code. */
export function firstRound(setup: MatchSetup & Partial<Replay>): Series {
  const { rules, versus, moves = "" } = setup;
  const usual = MODES.classic.rules;
  const strangers = {
    "Applet mode": (["foodSize", "growth", "startLength"] as const).some(
      (name) => rules[name] !== usual[name],
    ),
    twists: rules.twists.length > 0,
    foods: rules.foodCount > 1,
    accelerate: setup.accelerates,
    "speed step": setup.stepwise,
    sprint: setup.sprint,
    "the daily": setup.day,
  };
  const [stranger] = Object.entries(strangers).find(([, isUsed]) => isUsed) ?? [];
  if (stranger) throw new SnakelineError(`versus cannot be combined with ${stranger}`);
  if (moves.length % versus.seats.length !== 0)
    throw new SnakelineError("the seats have unequal numbers of moves");
  return seriesOf(setup);
}

/** The guests by seat, taking the bots' seats in turn, and the setup with their names. */
export function seatGuests(
  setup: MatchSetup,
  guests: readonly Guest[],
): [MatchSetup, (Guest | undefined)[]] {
  const { seats } = setup.versus;
  if (!seats.includes("bot")) return [setup, []];
  const [first] = guests;
  if (first === undefined)
    throw new SnakelineError(
      "a bot's seat needs its URL or module, which only the terminal's --versus takes",
    );
  let taken = 0;
  const seated = seats.map((kind) =>
    kind === "bot" ? guests[taken++ % guests.length] : undefined,
  );
  const bots = { names: seated.map((guest) => guest?.name ?? ""), timeoutMs: first.timeoutMs };
  return [{ ...setup, bots }, seated];
}
