import type { Cabinet } from "../element/cabinet.js";
import type { Brush } from "../element/draw/brush.js";
import { strokePart } from "../element/draw/snake.js";
import { trackOf } from "../element/draw/track.js";
import { Playback } from "../play/playback.js";
import type { Runner } from "../play/runner.js";

/** A replay that a round races. */
export class Ghost extends Playback {
  /** Keeps level with the round. */
  follow(moves: number): void {
    if (moves !== this.position + 1 || this.isFinished()) {
      if (Math.min(moves, this.length) !== this.position) this.seek(moves);
      this.step = undefined;
    } else this.advance();
  }
}

function standing({ game, finalScore }: Ghost, round: Runner): string {
  if (round.state !== "over") return `Ghost ${game.score} of ${finalScore}`;
  const lead = round.game.score - finalScore;
  if (lead === 0) return "A tie with the ghost";
  return lead > 0 ? `You win by ${lead}` : `Ghost wins by ${-lead}`;
}

/** Brings a ghost level with the round on the board, or clears the board of one. */
export function showGhost(cabinet: Cabinet, ghost: Ghost | undefined): void {
  ghost?.follow(cabinet.runner.game.moves);
  cabinet.remark = ghost ? standing(ghost, cabinet.runner) : "";
  cabinet.scene.layers.ghost = ghost && ((brush, runner) => drawGhost(brush, ghost, runner));
}

/** It is dotted and faint, so that it is never taken for an obstacle. */
function drawGhost(brush: Brush, { game, step }: Playback, runner: Runner): void {
  const { context, palette, now } = brush;
  const track = trackOf(game, step, runner.progress(now), false);
  context.save();
  context.globalAlpha = 0.3;
  strokePart(brush, track, track.head, track.head, 0.9, palette.text);
  context.setLineDash([0.001, 0.6]);
  strokePart(brush, track, track.head, track.tail, 0.5, palette.text);
  context.restore();
}
