import { SnakelineError } from "../../engine/error.js";
import { movesAt, type Series } from "../../engine/match/series.js";
import type { Step } from "../../engine/simulation.js";
import type { Direction } from "../../engine/vocabulary.js";
import type { MatchSetup } from "../../formats/match-setup.js";
import type { Replay } from "../../formats/replay.js";
import { countPeople } from "../../formats/versus.js";
import type { Activity, OwnActivity } from "../activity.js";
import type { SavedGame } from "../autosave.js";
import { type Host, randomSeed } from "../host.js";
import type { Job } from "../jobs.js";
import type { Outcome } from "../outcome.js";
import { Playback, playOut, type Recording, record } from "../playback.js";
import { type Keeping, type Picture, Session } from "../session.js";
import { setupOf } from "../setup.js";
import { Claims } from "./devices.js";
import { matchOutcome } from "./outcome.js";
import { firstRound, seatGuests } from "./setup.js";
import { type Standing, standingOf } from "./standing.js";
import { TALLY_MS, VersusClock } from "./versus-clock.js";

type VersusReplay = Replay & MatchSetup;

/** Time to see who is where. */
const OPENING_MS = 1000;

/** For each controller, so that a rematch expects everyone in the place that they had. */
const lastClaims = new WeakMap<Keeping, Claims>();

const playOutMatch = (replay: Replay): Job<Series> =>
  playOut(replay, firstRound(replay as VersusReplay));

/** What a match's replay comes to. */
export function* resultOf(
  replay: Replay,
): Job<{ series: Series; standing: Standing; outcome: Outcome }> {
  const series = yield* playOutMatch(replay);
  const standing = standingOf(series, replay as VersusReplay);
  return { series, standing, outcome: matchOutcome(standing) };
}

/** A match being watched, which rests between its rounds. */
class VersusPlayback extends Playback {
  protected override choose(): Direction[] {
    return movesAt(this.recording.replay.moves, this.view.snakes.length, this.position);
  }

  protected override afterSteps(): void {
    const rest = (this.game as Series).isRoundOver
      ? TALLY_MS
      : this.view.moves === 0
        ? OPENING_MS
        : 0;
    this.dueAt += rest / this.rate;
  }
}

/** A match's time on the board. It is saved like any game, and is never a best score. */
export class VersusSession extends Session {
  static override *open(
    host: Host,
    keeping: Keeping,
    activity: Activity,
    known?: Recording,
    saved?: SavedGame,
  ): Job<Session> {
    if ("replay" in activity) {
      const { replay } = activity;
      if (activity.kind !== "watch")
        throw new SnakelineError("a match can be watched, but not raced");
      const recording =
        known?.replay === replay
          ? known
          : yield* record(replay, firstRound(replay as VersusReplay));
      return new VersusSession(
        activity,
        new VersusPlayback(recording),
        recording,
        keeping,
        undefined,
      );
    }
    const [setup, guests] = seatGuests(
      (saved?.game ??
        setupOf((activity as OwnActivity).options, randomSeed(host), host.fitSize)) as MatchSetup,
      host.guests ?? [],
    );
    const series = saved ? yield* playOutMatch(saved.game) : firstRound(setup);
    const people = countPeople(setup.versus.seats);
    const claims = new Claims(people, saved?.devices, lastClaims.get(keeping)?.latest);
    lastClaims.set(keeping, claims);
    return new VersusSession(
      activity,
      new VersusClock(setup, series, claims, guests),
      undefined,
      keeping,
      saved,
    );
  }

  /** People feel and hear their own moves, and how a rival's round or match ends. */
  override get steps(): readonly Step[] {
    const { steps, setup } = this.clock;
    const isPerson = (seat: number): boolean => setup.versus?.seats[seat] === "you";
    const own = steps.filter(
      ({ result }, seat) => isPerson(seat) && result !== "moved" && result !== "blocked",
    );
    return own.length > 0
      ? own.slice(0, 1)
      : steps.filter(({ result }) => result === "lost").slice(0, 1);
  }

  override picture(now: number): Picture {
    const picture = super.picture(now);
    const { clock } = this;
    if (!(clock instanceof VersusClock)) return picture;
    return { ...picture, route: clock.guests.flatMap((guest) => guest?.route?.() ?? []) };
  }

  protected override get standing(): Standing {
    const { clock } = this;
    const live = clock instanceof VersusClock ? clock : undefined;
    return standingOf(clock.game as Series, clock.setup as MatchSetup, live);
  }

  protected override outcomeOf(): Outcome {
    return matchOutcome(this.standing);
  }
}
