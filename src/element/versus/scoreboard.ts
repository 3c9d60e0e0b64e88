import type { Player, Standing } from "../../play/versus/standing.js";
import { make, SVG, setText } from "../panel.js";
import { markingsOf, skinOf } from "./looks.js";
import styles from "./scoreboard.css?inline";

interface Scoreboard {
  readonly element: HTMLElement;
  readonly seats: HTMLElement;
  readonly news: HTMLElement;
  shown: string;
}

const scoreboards = new WeakMap<HTMLElement, Scoreboard>();

/** Each snake's look, name, length and wins, and a line of news, over the stage. None takes it away. */
export function showScoreboard(
  frame: HTMLElement,
  stage: HTMLElement,
  standing: Standing | undefined,
): void {
  const scoreboard = scoreboards.get(frame) ?? addScoreboard(frame, stage);
  const [text, food, wall, cutout] = ["text", "food", "wall", "cutout"].map((name) =>
    frame.style.getPropertyValue(`--${name}`),
  ) as [string, string, string, string];
  const { players = [], toWin = 0, isSingle, news, verdict } = standing ?? {};
  const summary = JSON.stringify([
    text,
    wall,
    news,
    verdict,
    toWin,
    players.map(({ name, snake, wins, death, isLongest }) => [
      name,
      snake.length,
      isSingle && snake.health,
      wins,
      death,
      isLongest,
    ]),
  ]);
  if (summary === scoreboard.shown) return;
  scoreboard.shown = summary;
  scoreboard.element.hidden = standing === undefined;
  frame.classList.toggle("versus", standing !== undefined);
  frame.classList.toggle("decided", verdict !== undefined);
  scoreboard.seats.classList.toggle("crowded", players.length > 2 && !isSingle);
  setText(scoreboard.news, verdict ? "" : news);
  scoreboard.seats.replaceChildren(
    ...players.map((player, seat) =>
      seatOf(
        player,
        isSingle ? healthOf(player) : winsOf(player, toWin),
        swatchOf(seat, skinOf(seat, { text, food, wall, cutout })),
      ),
    ),
  );
}

function addScoreboard(frame: HTMLElement, stage: HTMLElement): Scoreboard {
  const [seats, news] = [make("ul", "seats"), make("div", "news")];
  const scoreboard = { element: make("div", "scoreboard", seats, news), seats, news, shown: "" };
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  const root = frame.getRootNode() as ShadowRoot;
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  stage.before(scoreboard.element);
  scoreboards.set(frame, scoreboard);
  return scoreboard;
}

function winsOf({ wins }: Player, toWin: number): HTMLElement {
  const pips = Array.from({ length: toWin }, (_, index) => make("i", index < wins ? "won" : ""));
  return Object.assign(make("span", "wins", ...pips), {
    role: "img",
    ariaLabel: `${wins} of ${toWin} wins`,
  });
}

const healthOf = ({ snake, death }: Player): HTMLElement =>
  Object.assign(make("span", "health", death ? "" : `♥${snake.health}`), { title: "Health" });

function seatOf(
  { name, tag, snake, person, death, isLongest }: Player,
  tally: HTMLElement,
  swatch: Element,
): HTMLElement {
  const length = make("span", isLongest ? "length longest" : "length", `${snake.length}`);
  length.title = "Length";
  const named = Object.assign(make("span", "name", tag), { title: name });
  const seat = make("li", death ? "out" : "", swatch, named, length, tally);
  seat.classList.toggle("rival", person === undefined);
  return seat;
}

/** A piece of the snake, in cells. */
function swatchOf(seat: number, { body, mark }: { body: string; mark: string }): Element {
  const { dashes, width, cap = "round" } = markingsOf(seat);
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "-0.4 -0.4 2.4 0.8");
  const strokes = [
    { stroke: body, strokeWidth: "0.8" },
    {
      stroke: mark,
      strokeWidth: `${width}`,
      strokeDasharray: dashes.join(" "),
      strokeLinecap: cap,
    },
  ];
  for (const style of strokes) {
    const path = svg.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("d", "M0 0h1.65");
    Object.assign(path.style, style);
  }
  return svg;
}
