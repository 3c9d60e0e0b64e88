import type { BoardView } from "../../engine/simulation.js";
import { modeOf } from "../../play/setup.js";
import type { Palette, Theme } from "../themes.js";
import type { Brush } from "./brush.js";
import { drawGround, drawWalls } from "./ground.js";

export interface Appearance {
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
  private drawn: { board?: BoardView; walls: BoardView["walls"] } = { walls: [] };

  constructor(
    private readonly board: HTMLElement,
    private readonly ground: HTMLCanvasElement,
    private readonly actors: HTMLCanvasElement,
  ) {}

  /** Fits the board into a space given in CSS pixels, and returns its width in them. */
  fit({ width, height }: BoardView, spaceAcross: number, spaceDown: number): number {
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

  /** Brings what stays up to date, and returns a brush for what moves, if there is room to draw. */
  prepare(board: BoardView, style: Appearance, now: number): Brush | undefined {
    if (this.scale === 0) return undefined;
    const look = modeOf(board) === "applet" ? "thin" : style.theme === "lcd" ? "blocky" : "smooth";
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

    const { walls, width, height, edges } = board;
    const { palette } = style;
    const key = `${width} ${height} ${edges} ${look} ${palette.board} ${palette.tile} ${palette.wall}`;
    const { drawn } = this;
    if (key !== this.groundKey || (walls !== drawn.walls && board !== drawn.board)) {
      const ground = brushOn(this.ground, true);
      drawGround(ground, board, this.rim / this.scale);
      drawWalls(ground, walls);
    } else if (walls !== drawn.walls) {
      drawWalls(brushOn(this.ground, false), walls.slice(drawn.walls.length));
    }
    this.groundKey = key;
    this.drawn = { board, walls };
    return brushOn(this.actors, true);
  }
}
