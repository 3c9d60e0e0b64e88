import { SnakelineError } from "../engine/error.js";
import type { Replayable } from "../engine/simulation.js";
import { Solo } from "../engine/solo.js";
import type { Direction } from "../engine/vocabulary.js";
import type { Replay } from "../formats/replay.js";
import { Clock } from "./clock.js";
import type { Job } from "./jobs.js";

// Effort is cells tried for food. It is allowed in step with the moves, so that a replay which
// would pass the limit is found out early; a real game's effort comes late, as its board fills.
const FIRST_EFFORT = 10_000_000;
const FURTHER_EFFORT = 100_000_000;
const PIECE = { moves: 5_000, effort: 200_000 };
const MOST_CHECKPOINTS = 100;

/** Plays a replay on its first position. Scores always come from here, never from a claim. */
export function* playOut<Game extends Replayable>(
  { moves }: Replay,
  game: Game,
  afterPiece?: () => void,
): Job<Game> {
  const length = moves.length / game.view.snakes.length;
  for (;;) {
    afterPiece?.();
    const to = Math.min(game.position + PIECE.moves, length);
    game.skip(moves, to, game.effort + PIECE.effort);
    if (game.isOver || game.position === length) return game;
    const share = game.position / length;
    if (game.effort > FIRST_EFFORT + FURTHER_EFFORT * share) {
      throw new SnakelineError("this replay takes more work to play than any real game does");
    }
    yield share;
  }
}

const soloOf = ({ rules, sprint }: Replay): Solo => new Solo(rules, sprint);

/** The position that a replay of one snake ends in. */
export function* playOutSolo(replay: Replay): Job<Solo> {
  return yield* playOut(replay, soloOf(replay));
}

/** A replay that has been played through, with copies along the way so that any seek is short. */
export interface Recording {
  readonly replay: Replay;
  /** Its moves, a fatal one included. */
  readonly length: number;
  readonly finalScore: number;
  /** Of a sprint: the move that brought each point. */
  readonly splits: readonly number[];
  at(position: number): Replayable;
}

export function* record(replay: Replay, game: Replayable = soloOf(replay)): Job<Recording> {
  const checkpoints: Replayable[] = [];
  const end = yield* playOut(replay, game, () => {
    const last = checkpoints.at(-1);
    const isDue =
      last === undefined ||
      game.position - last.position >= replay.moves.length / MOST_CHECKPOINTS ||
      game.effort - last.effort >= FURTHER_EFFORT / MOST_CHECKPOINTS;
    if (isDue) checkpoints.push(game.clone());
  });
  const at = (position: number): Replayable => {
    const copy = (checkpoints.findLast((each) => each.position <= position) as Replayable).clone();
    copy.skip(replay.moves, position);
    return copy;
  };
  return { replay, length: end.position, finalScore: end.view.score, splits: end.splits, at };
}

/** A replay being watched, or raced as a ghost. */
export class Playback extends Clock<Replayable> {
  constructor(readonly recording: Recording) {
    super(recording.replay, recording.at(0));
    if (this.isFinished()) this.phase = "over";
  }

  /** Goes to a position, kept within the replay. It plays on from there only if it was playing. */
  seek(position: number): void {
    const { length, at } = this.recording;
    this.jumpTo(at(Math.max(0, Math.min(Math.round(position), length))));
    if (this.isFinished()) this.phase = "over";
    else if (this.phase !== "playing") this.phase = "paused";
  }

  /** As a ghost: keeps level with a round that has made so many moves. */
  follow(moves: number): void {
    if (moves === this.position + 1 && !this.isFinished()) this.advance();
    else if (Math.min(moves, this.recording.length) !== this.position) this.seek(moves);
    else this.steps = [];
  }

  /** The moves after which a person takes over: those so far, or up to a second before a crash. */
  get handOver(): number {
    const { status, moves } = this.view;
    const rewound = { playing: 0, won: 1, lost: Math.ceil(this.setup.speed) }[status];
    return Math.max(0, moves - rewound);
  }

  protected choose(): Direction[] {
    return [this.recording.replay.moves[this.position] as Direction];
  }

  protected isFinished(): boolean {
    return this.position >= this.recording.length;
  }
}
