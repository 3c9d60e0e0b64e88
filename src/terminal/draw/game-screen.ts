import type { BoardView } from "../../engine/simulation.js";
import type { Picture } from "../../play/session.js";
import { type Canvas, type Span, type TextLine, widthOf } from "../screen/canvas.js";
import { BOLD, DIM } from "../screen/style.js";
import { drawNames, drawScoreboard } from "../versus/scoreboard.js";
import { drawBoard } from "./board.js";
import { BoardPicture } from "./board-picture.js";
import { type Layout, layOut, leastWindow } from "./layout.js";
import { drawLegend } from "./legend.js";
import { drawNotice, drawPanel } from "./panel.js";
import { type Hint, hintLine, NOTABLE } from "./text.js";

/** What a view says around and over its game. */
export interface Captions {
  /** In place of the game's rules or, in a low window, of the hints. */
  readonly heading?: string | undefined;
  /** Opposite the score. */
  readonly status: TextLine;
  readonly hints: readonly Hint[];
  readonly panel: readonly Span[];
}

/** The whole window for one game, whether it is played or watched. */
export class GameScreen {
  private readonly sprites = new BoardPicture();

  constructor(private readonly title: string) {}

  draw(canvas: Canvas, picture: Picture, captions: Captions): void {
    const { board, versus } = picture;
    const layout = layOut(canvas, board, board.twists.length);
    if (layout === undefined) {
      askForRoom(canvas, board);
      return;
    }
    if (layout.hasTitle)
      canvas.centre(layout.top - 3, [captions.heading ? [captions.heading] : [this.title, DIM]]);
    if (versus) drawScoreboard(canvas, layout, versus, captions.status);
    else drawScore(canvas, layout, board, captions.status);
    drawBoard(canvas, layout, board, this.sprites.of(picture));
    drawLegend(canvas, layout, board.twists);
    if (versus) drawNames(canvas, layout, picture, versus);
    // A match starts round the centre, and its rounds end in a crash.
    const focus = versus ? versus.lastCrash : board.snakes[0]?.head;
    const focusRow = focus ? focus.y >> Number(layout.isFine) : undefined;
    if (captions.panel.length > 0) drawPanel(canvas, layout, focusRow, captions.panel);
    // With no row to spare, the hint is set into the frame.
    const hintRow = Math.min(layout.top + layout.rows + 1 + layout.legendRows, canvas.rows - 1);
    const heading = !layout.hasTitle && captions.heading;
    const hints: TextLine = heading ? [[heading]] : hintLine(captions.hints, canvas.columns - 2);
    canvas.centre(hintRow, [[" "], ...hints, [" "]]);
  }
}

function drawScore(canvas: Canvas, layout: Layout, { snakes }: BoardView, status: TextLine): void {
  const score: TextLine = [
    ["Score ", DIM],
    [snakes.map(({ score }) => score).join(" "), BOLD],
  ];
  const least = widthOf(score) + 2 + widthOf(status);
  const columns = Math.max(layout.columns, least);
  const left = Math.max(0, layout.left - ((columns - layout.columns) >> 1));
  canvas.write(left, layout.top - 2, score);
  canvas.write(left + columns - widthOf(status), layout.top - 2, status);
}

function askForRoom(canvas: Canvas, board: BoardView): void {
  const { columns, rows } = leastWindow(board);
  drawNotice(canvas, [
    ["Window too small", NOTABLE],
    [`Enlarge it to ${columns}x${rows}; it is ${canvas.columns}x${canvas.rows}.`],
    ["Q quits.", DIM],
  ]);
}
