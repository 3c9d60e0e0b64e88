import type { BoardView } from "../../engine/simulation.js";
import { modeOf, type Size } from "../../play/setup.js";
import type { Palette } from "../palette.js";
import type { Theme } from "../themes.js";
import type { Brush } from "./brush.js";
import type { Fruit } from "./food.js";
import { drawGround, drawWalls } from "./ground.js";

/** How much larger a turn must make the cells. */
const WORTH_TURNING = 1.05;

export interface Appearance {
  readonly theme: Theme;
  readonly palette: Palette;
  readonly isCalm: boolean;
  readonly fruit?: Fruit | undefined;
}

/** Two stacked canvases, one for what stays and one for what moves, fitted to whole device pixels. */
export class Screen {
  /** The board is drawn a quarter turn anticlockwise. */
  isTurned = false;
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

  /** Fits the board into a space, and returns its size there. Both are in CSS pixels. */
  fit(board: Size, space: Size, mayTurn: boolean): Size {
    const turned = { width: board.height, height: board.width };
    const cellIn = ({ width, height }: Size): number =>
      Math.min(space.width / width, space.height / height);
    this.isTurned = mayTurn && cellIn(turned) > WORTH_TURNING * cellIn(board);
    const { width, height } = this.isTurned ? turned : board;
    const [across, down] = [space.width * devicePixelRatio, space.height * devicePixelRatio];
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
    const size = {
      width: pixels(width) / devicePixelRatio,
      height: pixels(height) / devicePixelRatio,
    };
    this.board.style.width = `${size.width}px`;
    this.board.style.height = `${size.height}px`;
    return size;
  }

  /** Brings what stays up to date, and returns a brush for what moves, if there is room to draw. */
  prepare(board: BoardView, style: Appearance, now: number): Brush | undefined {
    if (this.scale === 0) return undefined;
    const look = modeOf(board) === "applet" ? "thin" : style.theme === "lcd" ? "blocky" : "smooth";
    const brushOn = (canvas: HTMLCanvasElement, isCleared: boolean): Brush => {
      const context = canvas.getContext("2d") as CanvasRenderingContext2D;
      const { scale, rim, isTurned } = this;
      const inset = rim + scale / 2;
      context.resetTransform();
      if (isCleared) context.clearRect(0, 0, canvas.width, canvas.height);
      if (isTurned) context.setTransform(0, -scale, scale, 0, inset, canvas.height - inset);
      else context.setTransform(scale, 0, 0, scale, inset, inset);
      context.lineCap = look === "smooth" ? "round" : "square";
      context.lineJoin = look === "thin" ? "miter" : "round";
      const { palette, isCalm, fruit } = style;
      return { context, palette, look, scale, isCalm, now, isTurned, fruit };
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
