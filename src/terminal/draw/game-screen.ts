import { describeRules } from "../../play/describe.js";
import type { Runner } from "../../play/runner.js";
import { type Canvas, type Span, type TextLine, widthOf } from "../screen/canvas.js";
import { BOLD, DIM } from "../screen/style.js";
import { drawBoard } from "./board.js";
import { BoardPicture, type Intent } from "./board-picture.js";
import { type Layout, layOut, leastWindow } from "./layout.js";
import { drawLegend } from "./legend.js";
import { drawNotice, drawPanel } from "./panel.js";
import { type Hint, hintLine, NOTABLE } from "./text.js";

/** What a scene says around and over its game. */
export interface Captions extends Intent {
  /** Opposite the score. */
  readonly status: TextLine;
  readonly hints: readonly Hint[];
  readonly panel: readonly Span[];
}

/** The whole window for one game, whether it is played or watched. */
export class GameScreen {
  private readonly picture: BoardPicture;
  private readonly title: string;

  constructor(private readonly runner: Runner) {
    this.picture = new BoardPicture(runner);
    this.title = describeRules(runner.setup).join(", ");
  }

  draw(canvas: Canvas, captions: Captions): void {
    const { game } = this.runner;
    const layout = layOut(canvas, game, game.twists.length);
    if (layout === undefined) {
      this.askForRoom(canvas);
      return;
    }
    if (layout.hasTitle) canvas.centre(layout.top - 3, [[this.title, DIM]]);
    this.drawScore(canvas, layout, captions.status);
    drawBoard(canvas, layout, game, this.picture.sprites(captions));
    drawLegend(canvas, layout, game.twists);
    if (captions.panel.length > 0) {
      drawPanel(canvas, layout, game.head.y >> Number(layout.isFine), captions.panel);
    }
    // With no row to spare, the hint is set into the frame.
    const hintRow = Math.min(layout.top + layout.rows + 1 + layout.legendRows, canvas.rows - 1);
    canvas.centre(hintRow, [[" "], ...hintLine(captions.hints, canvas.columns - 2), [" "]]);
  }

  private drawScore(canvas: Canvas, layout: Layout, status: TextLine): void {
    const score: TextLine = [
      ["Score ", DIM],
      [String(this.runner.game.score), BOLD],
    ];
    const least = widthOf(score) + 2 + widthOf(status);
    const columns = Math.max(layout.columns, least);
    const left = Math.max(0, layout.left - ((columns - layout.columns) >> 1));
    canvas.write(left, layout.top - 2, score);
    canvas.write(left + columns - widthOf(status), layout.top - 2, status);
  }

  private askForRoom(canvas: Canvas): void {
    const { columns, rows } = leastWindow(this.runner.game);
    drawNotice(canvas, [
      ["Window too small", NOTABLE],
      [`Enlarge it to ${columns}x${rows}; it is ${canvas.columns}x${canvas.rows}.`],
      ["Q quits.", DIM],
    ]);
  }
}
