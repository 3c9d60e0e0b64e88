import { Game } from "../engine/game.js";
import type { Direction } from "../engine/vocabulary.js";
import type { Replay } from "../formats/replay.js";
import { movesUsed, playMoves } from "./play-out.js";
import { Runner } from "./runner.js";

const MOST_CHECKPOINTS = 100;
const LEAST_SPACING = 5_000;

/** A replay being watched. It keeps copies of the game along the way, so any seek is short. */
export class Playback extends Runner {
  /** Moves in the replay, a fatal one included. */
  readonly length: number;
  readonly finalScore: number;
  private readonly spacing: number;
  private readonly checkpoints: Game[] = [];

  constructor(replay: Replay) {
    const game = new Game(replay.rules);
    super(replay, game.clone());
    const { moves } = replay;
    this.spacing = Math.max(LEAST_SPACING, Math.ceil(moves.length / MOST_CHECKPOINTS));
    for (let from = 0; from <= moves.length && from <= game.moves; from += this.spacing) {
      this.checkpoints.push(game.clone());
      playMoves(game, moves, from, Math.min(from + this.spacing, moves.length));
    }
    this.length = movesUsed(game);
    this.finalScore = game.score;
    if (this.length === 0) this.state = "over";
  }

  /** Moves played so far. */
  get position(): number {
    return movesUsed(this.game);
  }

  /** Goes to a position, kept within the replay. It plays on from there only if it was playing. */
  seek(position: number): void {
    const target = Math.max(0, Math.min(Math.round(position), this.length));
    const index = Math.min(Math.floor(target / this.spacing), this.checkpoints.length - 1);
    const game = (this.checkpoints[index] as Game).clone();
    this.jumpTo(playMoves(game, this.setup.moves, index * this.spacing, target));
    if (target === this.length) this.state = "over";
    else if (this.state !== "playing") this.state = "paused";
  }

  protected choose(): Direction {
    return this.setup.moves[this.position] as Direction;
  }

  protected override isFinished(): boolean {
    return this.position >= this.length;
  }
}

/** The game so far, for a person to play on as practice. After a crash, from a second before it. */
export function practiceFrom({ setup, game }: Playback): Replay {
  const rewound = game.status === "lost" ? Math.ceil(setup.speed) : 0;
  return {
    ...setup,
    moves: setup.moves.slice(0, Math.max(0, game.moves - rewound)),
    assisted: true,
  };
}
