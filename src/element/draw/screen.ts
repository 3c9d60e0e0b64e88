import type { GameView } from "../../engine/game-view.js";
import type { Cell } from "../../engine/vocabulary.js";
import { modeOf } from "../../play/modes.js";
import type { Runner } from "../../play/runner.js";
import type { Palette, Theme } from "../themes.js";
import type { Brush } from "./brush.js";
import { drawGround, drawWalls } from "./ground.js";
import type { Scene } from "./scene.js";

export interface Style {
  readonly theme: Theme;
  readonly palette: Palette;
  readonly isCalm: boolean;
}

/** Two stacked canvases, one for what stays and one for what moves, fitted to whole device pixels. */
export class Screen {
  private scale = 0;
  private rim = 0;
  /** What the ground was last drawn for. */
  private groundKey = "";
  private wallsDrawn: readonly Cell[] = [];

  constructor(
    private readonly board: HTMLElement,
    private readonly ground: HTMLCanvasElement,
    private readonly actors: HTMLCanvasElement,
  ) {}

  /** Fits the board into a space given in CSS pixels, and returns its width in them. */
  fit({ width, height }: GameView, spaceAcross: number, spaceDown: number): number {
    const [across, down] = [spaceAcross * devicePixelRatio, spaceDown * devicePixelRatio];
    this.rim = Math.round(
      Math.max(4 * devicePixelRatio, Math.min(across, (down * width) / height) / 64),
    );
    const exact = Math.max(
      0,
      Math.min((across - 2 * this.rim) / width, (down - 2 * this.rim) / height),
    );
    // Whole pixels keep tiles sharp; on a very fine board they would waste too much of the space.
    this.scale = exact >= 6 ? Math.floor(exact) : exact;
    const pixels = (cells: number): number => Math.floor(cells * this.scale + 2 * this.rim);
    for (const canvas of [this.ground, this.actors]) {
      if (canvas.width === pixels(width) && canvas.height === pixels(height)) continue;
      canvas.width = pixels(width);
      canvas.height = pixels(height);
      this.groundKey = "";
    }
    this.board.style.width = `${pixels(width) / devicePixelRatio}px`;
    this.board.style.height = `${pixels(height) / devicePixelRatio}px`;
    return pixels(width) / devicePixelRatio;
  }

  paint(scene: Scene, runner: Runner, style: Style, now: number): void {
    if (this.scale === 0) return;
    const { game } = runner;
    const look = modeOf(game) === "applet" ? "thin" : style.theme === "lcd" ? "blocky" : "smooth";
    const brushOn = (canvas: HTMLCanvasElement, isCleared: boolean): Brush => {
      const context = canvas.getContext("2d") as CanvasRenderingContext2D;
      const { scale, rim } = this;
      context.resetTransform();
      if (isCleared) context.clearRect(0, 0, canvas.width, canvas.height);
      context.setTransform(scale, 0, 0, scale, rim + scale / 2, rim + scale / 2);
      context.lineCap = look === "smooth" ? "round" : "square";
      context.lineJoin = look === "thin" ? "miter" : "round";
      return { context, palette: style.palette, look, scale, isCalm: style.isCalm, now };
    };

    const brush = brushOn(this.actors, true);
    const { walls, width, height, edges } = game;
    const { board, tile, wall } = style.palette;
    const key = `${width} ${height} ${edges} ${look} ${board} ${tile} ${wall}`;
    const known = this.wallsDrawn;
    if (
      key === this.groundKey &&
      walls.length === known.length + 1 &&
      walls[0] === (known[0] ?? walls[0]) &&
      runner.step?.eaten
    ) {
      drawWalls(brushOn(this.ground, false), walls.slice(-1));
      scene.raise(brush, walls.at(-1) as Cell);
    } else if (key !== this.groundKey || walls !== known) {
      const ground = brushOn(this.ground, true);
      drawGround(ground, game, this.rim / this.scale);
      drawWalls(ground, walls);
    }
    this.groundKey = key;
    this.wallsDrawn = walls;
    scene.draw(brush, runner);
  }
}
