import type { Cabinet } from "../element/cabinet.js";
import type { Brush } from "../element/draw/brush.js";
import { strokePart } from "../element/draw/snake.js";
import { trackOf } from "../element/draw/track.js";
import type { Playback } from "../play/playback.js";
import type { Runner } from "../play/runner.js";

/** Brings a ghost level with the round on the board, or clears the board of one. */
export function showGhost(cabinet: Cabinet, ghost: Playback | undefined): void {
  ghost?.follow(cabinet.runner.game.moves);
  cabinet.remark = ghost ? `Ghost ${ghost.game.score}` : "";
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
