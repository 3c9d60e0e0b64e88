import { autopilot } from "../autopilot/index.js";
import { Round } from "../play/round.js";
import type { Runner } from "../play/runner.js";
import type { Cabinet } from "./cabinet.js";
import { type Brush, stroke } from "./draw/brush.js";

/** Hands an element's snake to the autopilot, and shows where that means to go. */
export function engage(cabinet: Cabinet): void {
  cabinet.scene.layers.route = drawRoute;
  cabinet.setBot(autopilot);
}

function drawRoute(brush: Brush, runner: Runner): void {
  if (!(runner instanceof Round) || runner.state === "over") return;
  const { context } = brush;
  let before = runner.game.head;
  context.beginPath();
  context.moveTo(before.x, before.y);
  for (const cell of runner.route()) {
    const isStep = Math.abs(before.x - cell.x) + Math.abs(before.y - cell.y) === 1;
    context[isStep ? "lineTo" : "moveTo"](cell.x, cell.y);
    before = cell;
  }
  context.globalAlpha = 0.6;
  stroke(brush, Math.max(0.1, 1 / brush.scale), brush.palette.portal);
  context.globalAlpha = 1;
}
