import type { Picture } from "../../play/session.js";
import type { Player, Standing } from "../../play/versus/standing.js";
import type { Layout } from "../draw/layout.js";
import { type Sprite, styleOf, textOf } from "../draw/sprites.js";
import { BAD, NOTABLE } from "../draw/text.js";
import { type Canvas, type Span, type TextLine, widthOf } from "../screen/canvas.js";
import { BOLD, DIM, INVERSE, PLAIN } from "../screen/style.js";
import { SEAT_BODIES } from "./sprites.js";

interface Detail {
  readonly gap: number;
  readonly hasNames?: true;
  readonly isTerse?: true;
}

/** The first that fits is drawn. */
const DETAILS: readonly Detail[] = [
  { gap: 2, hasNames: true },
  { gap: 1, hasNames: true },
  { gap: 2 },
  { gap: 1, isTerse: true },
];

/** Each snake's pattern, name, length and wins in one line, with less of that where it is narrow. */
export function drawScoreboard(
  canvas: Canvas,
  row: number,
  { players, toWin, isSingle }: Standing,
  status: TextLine,
): void {
  const [won, unwon] = canvas.look.isAscii ? "*." : "●○";
  const entry = (
    { tag, snake, wins, death, isLongest, isHurt }: Player,
    seat: number,
    { gap, hasNames, isTerse }: Detail,
  ): Span[] => {
    const body = SEAT_BODIES[seat] as Sprite;
    const length = death ? "out" : `${isLongest ? "^" : " "}${snake.length}`;
    const health: Span = [
      (death ? "" : `${snake.health}%`).padEnd(isSingle ? 4 : 0),
      isHurt ? BAD : PLAIN,
    ];
    const tally: Span = [
      isTerse ? `${wins}` : `${won?.repeat(wins)}${unwon?.repeat(toWin - wins)}`,
      BOLD,
    ];
    return [
      [seat > 0 ? " ".repeat(gap) : ""],
      [textOf(body, canvas.look), styleOf(body, canvas.look)],
      [hasNames ? ` ${tag}` : "", death ? DIM : BOLD],
      [`${isTerse ? "" : " "}${length.padEnd(3)} `, death ? DIM : isLongest ? NOTABLE : PLAIN],
      ...(isSingle ? [health] : isHurt && !isTerse ? [health, [" "] as Span, tally] : [tally]),
    ];
  };
  const lines = DETAILS.map(
    (detail): TextLine => [
      ...players.flatMap((player, seat) => entry(player, seat, detail)),
      ...(status.length > 0 ? [["  "] as Span, ...status] : []),
    ],
  );
  canvas.centre(
    row,
    lines.find((line) => widthOf(line) <= canvas.columns) ?? (lines.at(-1) as TextLine),
  );
}

/** Who is where, while the snakes wait. Each name is on the side of its head that is further out. */
export function drawNames(
  canvas: Canvas,
  layout: Layout,
  picture: Picture,
  { players, match }: Standing,
): void {
  const isWaiting = picture.countIn > 0 || match.turn === 0;
  for (const [seat, { tag: name, snake, person }] of isWaiting ? players.entries() : []) {
    if (snake.loss) continue;
    const { x, y } = snake.head;
    const [column, row] = layout.isFine ? [x, y >> 1] : [2 * x + 1, y];
    const body = SEAT_BODIES[seat] as Sprite;
    // A snake at rest is only a head, so its name brings its pattern.
    const tag = `${textOf(body, canvas.look)} ${name}`;
    const left = Math.max(0, layout.left + column - (tag.length >> 1));
    const style = canvas.look.hasColour ? body.style : person === undefined ? BOLD : INVERSE;
    canvas.write(left, layout.top + row + (2 * y < match.height ? -1 : 1), [[tag, style]]);
  }
}
