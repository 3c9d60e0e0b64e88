import type { Picture } from "../../play/session.js";
import type { Player, Standing } from "../../play/versus/standing.js";
import { shortName } from "../../play/versus/words.js";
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

/** In one line, the first that fits is drawn. */
const DETAILS: readonly Detail[] = [
  { gap: 2, hasNames: true },
  { gap: 1, hasNames: true },
  { gap: 2 },
  { gap: 1, isTerse: true },
];

const LEAST_NAME = 6;

/** Each snake's pattern, name, length and wins: over the board, or beside it if names fit only there. */
export function drawScoreboard(
  canvas: Canvas,
  layout: Layout,
  standing: Standing,
  status: TextLine,
): void {
  const entries = (detail: Detail): Span[][] =>
    standing.players.map((_, seat) => entryOf(canvas, standing, seat, detail));
  const lineOf = (detail: Detail): TextLine => [
    ...entries(detail).flatMap((entry, seat): Span[] => [
      [seat > 0 ? " ".repeat(detail.gap) : ""],
      ...entry,
    ]),
    ...(status.length > 0 ? [["  "] as Span, ...status] : []),
  ];
  const detail =
    DETAILS.find((each) => widthOf(lineOf(each)) <= canvas.columns) ?? (DETAILS.at(-1) as Detail);
  const isListed = !detail.hasNames && drawList(canvas, layout, standing, entries({ gap: 0 }));
  canvas.centre(layout.top - 2, isListed ? status : lineOf(detail));
}

/** A row for each snake, left of the board. It is false where there is no room for that. */
function drawList(
  canvas: Canvas,
  layout: Layout,
  { players }: Standing,
  entries: Span[][],
): boolean {
  const figures = Math.max(...entries.map(widthOf)) + 1;
  const longest = Math.max(...players.map(({ name }) => widthOf([[name]])));
  const room = Math.min(longest, layout.left - 2 - figures);
  if (room < Math.min(longest, LEAST_NAME) || players.length > layout.rows) return false;
  for (const [seat, { name, death }] of players.entries()) {
    const [left, row] = [layout.left - 2 - room, layout.top + seat];
    canvas.write(left - figures, row, entries[seat] as Span[]);
    canvas.write(left, row, [[shortName(name, room), death ? DIM : BOLD]]);
  }
  return true;
}

function entryOf(
  { look }: Canvas,
  { players, toWin, isSingle }: Standing,
  seat: number,
  { hasNames, isTerse }: Detail,
): Span[] {
  const { tag, snake, wins, death, isLongest, isHurt } = players[seat] as Player;
  const [won, unwon] = look.isAscii ? "*." : "●○";
  const body = SEAT_BODIES[seat] as Sprite;
  const pattern: Span = [textOf(body, look), styleOf(body, look)];
  const health: Span = [
    (death ? "" : `${snake.health}%`).padEnd(isSingle ? 4 : 0),
    isHurt ? BAD : PLAIN,
  ];
  if (isSingle && isTerse) return [pattern, [" "], death ? ["out ", DIM] : health];
  const length = death ? "out" : `${isLongest ? "^" : " "}${snake.length}`;
  const tally: Span = [
    isTerse ? `${wins}` : `${won?.repeat(wins)}${unwon?.repeat(toWin - wins)}`,
    BOLD,
  ];
  return [
    pattern,
    [hasNames ? ` ${tag}` : "", death ? DIM : BOLD],
    [`${isTerse ? "" : " "}${length.padEnd(3)} `, death ? DIM : isLongest ? NOTABLE : PLAIN],
    ...(isSingle ? [health] : isHurt && !isTerse ? [health, [" "] as Span, tally] : [tally]),
  ];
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
