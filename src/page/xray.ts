import { html, nothing, render, type TemplateResult } from "lit-html";
import { type Brush, label, polyline, stroke } from "../element/draw/brush.js";
import { OFFSETS } from "../engine/directions.js";
import type { PlayerView } from "../engine/simulation.js";
import type { Line } from "../engine/vocabulary.js";
import type { Picture } from "../play/session.js";
import { controller, element } from "./site.js";

/** Rows shown at each end of a long queue. */
const END_ROWS = 5;
/** In CSS pixels, as the style sheet sets it. */
const ROW_HEIGHT = 18;
/** The caption, the heading, the line that was hit and the gaps round it. */
const OTHER_ROWS = 5;
const FIELDS = ["x0", "y0", "x1", "y1", "length", "direction"] as const;
const TINTS = ["#ff9f43", "#54a0ff", "#f368e0", "#c4e538", "#a29bfe", "#48dbfb", "#feca57"];

/** Gives each line a tint that it keeps while the queue moves on. */
export class Tints {
  private first = 0;
  private before: readonly Line[] = [];

  follow(lines: readonly Line[]): (place: number) => string {
    const [rear] = lines as [Line];
    // A line's front end holds still once another follows it, and its rear end until the tail comes.
    const gone = this.before.findIndex(
      (line, place) =>
        line.direction === rear.direction &&
        (place === this.before.length - 1 || (line.x1 === rear.x1 && line.y1 === rear.y1)),
    );
    this.first += Math.max(0, gone);
    this.before = lines;
    return (place) => TINTS[(this.first + place) % TINTS.length] as string;
  }
}

const lineHit = ({ loss }: Pick<PlayerView, "loss">): number =>
  loss && "line" in loss ? loss.line : -1;

export function drawLines(
  brush: Brush,
  game: Pick<PlayerView, "loss">,
  lines: readonly Line[],
  tintOf: (place: number) => string,
): void {
  const hit = lineHit(game);
  const width = Math.max(0.42, 2 / brush.scale);
  for (const [place, { x0, y0, x1, y1 }] of lines.entries()) {
    polyline(brush, [
      { x: x0, y: y0 },
      { x: x1 + 0.001, y: y1 },
    ]);
    if (place === hit) stroke(brush, width * 2.6, brush.palette.food);
    stroke(brush, width * 1.3, "#10181f");
    stroke(brush, width, tintOf(place));
  }
  const size = Math.max(0.34, (15 * devicePixelRatio) / brush.scale);
  const [rear, front] = [lines[0] as Line, lines.at(-1) as Line];
  // At each line's rear end, where the head does not cover it.
  const mark = (text: string, { x0, y0 }: Line): void =>
    label(brush, text, { x: x0, y: y0 }, size, brush.palette.text);
  if (rear !== front) mark("r", rear);
  mark(rear === front ? "r f" : "f", front);
}

/** The queue from rear to front. Of a long one it shows both ends, and the line that was hit. */
export function queueTable(
  game: Pick<PlayerView, "loss">,
  lines: readonly Line[],
  tintOf: (place: number) => string,
  endRows = END_ROWS,
): TemplateResult {
  const hit = lineHit(game);
  const last = lines.length - 1;
  const ends = Array.from({ length: endRows }, (_, place) => [place, last - place]);
  const places = [...new Set([...ends.flat(), hit])]
    .filter((place) => lines[place])
    .sort((a, b) => a - b);
  const row = (place: number, index: number): TemplateResult => {
    const skipped = place - (places[index - 1] ?? -1) - 1;
    const marks = [place === 0 && "r", place === last && "f", place === hit && "hit"].filter(
      Boolean,
    );
    return html`${skipped > 0 ? html`<tr><td colspan="7">${skipped} more</td></tr>` : nothing}<tr class=${place === hit ? "hit" : ""}>
      <th scope="row"><svg width="12" height="12" aria-hidden="true"><circle cx="6" cy="6" r="6" fill=${tintOf(place)} /></svg> ${place} <b>${marks.join(" ")}</b></th>
      ${FIELDS.map((field) => html`<td>${lines[place]?.[field]}</td>`)}</tr>`;
  };
  return html`<table class="queue"><caption>The line queue, from rear (r) to front (f)</caption>
    <thead><tr><th scope="col">line</th>${FIELDS.map((field) => html`<th scope="col">${field}</th>`)}</tr></thead>
    <tbody>${places.map(row)}</tbody></table>`;
}

/** Shows the X-ray of a live game or a replay, until the function that it returns is called. */
export function showXray(table: HTMLElement): () => void {
  const tints = new Tints();
  let shown:
    | { game: PlayerView; moment: string; lines: Line[]; tintOf: (place: number) => string }
    | undefined;
  let endRows = 1;
  const observer = new ResizeObserver(() => {
    const room = Math.floor((table.clientHeight / ROW_HEIGHT - OTHER_ROWS) / 2);
    [endRows, shown] = [Math.max(1, Math.min(room, END_ROWS)), undefined];
    element.refresh();
  });
  observer.observe(table);
  const removeLayer = element.addLayer(
    (brush: Brush, { steps: [step], progress }: Picture): void => {
      const { game } = controller.state;
      const moment = `${game.moves} ${game.status}`;
      if (shown?.game !== game || shown.moment !== moment) {
        const lines = game.lines();
        shown = { game, moment, lines, tintOf: tints.follow(lines) };
        render(queueTable(game, lines, shown.tintOf, endRows), table);
      }
      // The front line ends where the gliding head is, not in the cell that it has yet to reach.
      const front = shown.lines.at(-1) as Line;
      const isGliding =
        step &&
        front.length > 0 &&
        !step.isReversed &&
        step.result !== "blocked" &&
        step.result !== "lost";
      const lag = isGliding ? 1 - progress : 0;
      const { x, y } = OFFSETS[front.direction];
      const lines = shown.lines.with(-1, {
        ...front,
        x1: front.x1 - x * lag,
        y1: front.y1 - y * lag,
      });
      drawLines(brush, game, lines, shown.tintOf);
    },
  );
  return () => {
    observer.disconnect();
    removeLayer();
    render(nothing, table);
  };
}
