import { refuse } from "../../engine/error.js";
import type { GameView } from "../../engine/game.js";
import { MatchView } from "../../engine/match/match.js";
import { TRAITS } from "../../engine/match/rules.js";
import { FULL_HEALTH, type MatchSettings, usualSettings } from "../../engine/match/vocabulary.js";
import type { Cell, Rules, TwistName } from "../../engine/vocabulary.js";
import { fingerprint } from "../envelope.js";
import { encodeReplay, type GameSetup } from "../replay.js";
import { DEFAULT_TIMEOUT_MS, PARTY_MAP } from "./protocol.js";

/** What a request says of a seat besides its snake. */
export interface SeatNotes {
  readonly id: string;
  readonly name: string;
  latency: number;
  shout: string;
  customizations: { readonly color: string; readonly head: string; readonly tail: string };
}

/** Whether a bot that knows only the protocol is told enough to play with a twist. */
const CAN_BE_TOLD: Readonly<Record<TwistName, boolean>> = {
  reverse: false,
  walls: true,
  portal: false,
  poison: false,
  bonus: true,
  zen: true,
};

export function checkProtocolRules({ twists }: Pick<Rules, "twists">): void {
  const untold = twists.find((name) => !CAN_BE_TOLD[name]);
  if (untold) refuse("a twist", "one that Battlesnake's protocol can describe", untold);
}

/** Writes the requests of one game or round, from a view that stays live. */
export class RequestWriter {
  readonly seats: readonly SeatNotes[];
  /** The JSON that every request starts with, and a log too. */
  readonly game: string;
  /** Walls go as hazards, each listed often enough to kill. */
  private readonly timesForWall: number;
  private snakes: string[] = [];
  private board = "";

  constructor(
    private readonly view: GameView | MatchView,
    { rules, speed, versus, bots, settings }: GameSetup,
    round = 1,
  ) {
    checkProtocolRules(rules);
    // The same game has the same ids, so that a bot which takes its chance from them repeats.
    const stamp = fingerprint(encodeReplay({ rules, speed, versus, bots, settings }));
    this.seats = (versus?.seats ?? ["bot"]).map((kind, seat) => ({
      id: `snake-${seat}-${stamp}`,
      name: bots?.names[seat] || (kind === "you" ? "player" : kind),
      latency: 0,
      shout: "",
      customizations: { color: "", head: "", tail: "" },
    }));
    const { shrinkEveryNTurns, ...told } = settingsToTell(view);
    this.timesForWall = Math.ceil(FULL_HEALTH / told.hazardDamagePerTurn);
    this.game = JSON.stringify({
      id: `game-${stamp}-${round}`,
      ruleset: {
        name: rulesetName(view),
        version: "cli",
        settings: {
          ...told,
          hazardMap: "",
          hazardMapAuthor: "",
          royale: { shrinkEveryNTurns },
          squad: {
            allowBodyCollisions: false,
            sharedElimination: false,
            sharedHealth: false,
            sharedLength: false,
          },
        },
      },
      map: mapName(view),
      timeout: bots?.timeoutMs ?? DEFAULT_TIMEOUT_MS,
      source: "",
    });
    this.update();
  }

  /** Takes in the view's present turn. Until the next call, every seat is told the same. */
  update(): void {
    const { view, seats } = this;
    const isMatch = view instanceof MatchView;
    const snakes = isMatch ? view.snakes : [view];
    this.snakes = snakes.map((snake, seat) => {
      const health = "health" in snake ? snake.health : FULL_HEALTH;
      return this.snakeText(seats[seat] as SeatNotes, bodyOf(snake), health);
    });
    const living = this.snakes.filter((_, seat) => snakes[seat]?.status !== "lost");
    const walls = view.walls.flatMap((wall) => Array<Cell>(this.timesForWall).fill(wall));
    const food = this.cellsText(isMatch ? view.foods : foodCells(view));
    const hazards = this.cellsText(isMatch ? [...view.hazards, ...walls] : walls);
    const size = `"height":${view.height},"width":${view.width}`;
    const turn = isMatch ? view.turn : view.moves + Number(view.status === "lost");
    this.board = `"turn":${turn},"board":{${size},"snakes":[${living}],"food":${food},"hazards":${hazards}}`;
  }

  requestFor(seat: number): string {
    return `{"game":${this.game},${this.board},"you":${this.snakes[seat]}}`;
  }

  // These are joined by hand, since the arena writes thousands a second.
  private snakeText(notes: SeatNotes, body: readonly Cell[], health: number): string {
    const { id, name, latency, shout, customizations } = notes;
    const shape = `"body":${this.cellsText(body)},"head":${this.cellText(body[0] as Cell)},"length":${body.length}`;
    const words = `"shout":${JSON.stringify(shout)},"squad":"","customizations":${JSON.stringify(customizations)}`;
    return `{"id":"${id}","name":${JSON.stringify(name)},"latency":"${latency}","health":${health},${shape},${words}}`;
  }

  private cellsText(cells: readonly Cell[]): string {
    return `[${cells.map((cell) => this.cellText(cell))}]`;
  }

  private cellText({ x, y }: Cell): string {
    return `{"x":${x},"y":${this.view.height - 1 - y}}`;
  }
}

/** From head to tail, with stacked cells repeated. One that has lost has made its fatal move. */
function bodyOf(snake: GameView | MatchView["snakes"][number]): Cell[] {
  const body = snake.cells().reverse();
  for (let stacked = snake.pendingGrowth; stacked > 0; stacked--) body.push(snake.tail);
  const { loss } = snake;
  return loss ? [loss.cell, ...body.slice(0, -1)] : body;
}

const foodCells = ({ foods, foodSize }: GameView): Cell[] =>
  foods.flatMap(({ x, y }) =>
    Array.from({ length: foodSize ** 2 }, (_, part) => ({
      x: x + (part % foodSize),
      y: y + Math.floor(part / foodSize),
    })),
  );

/** Where walls are the only hazards that hurt, hazards kill at once. */
function settingsToTell(view: GameView | MatchView): MatchSettings {
  if (!(view instanceof MatchView)) {
    const food = { foodSpawnChance: 0, minimumFood: 1 };
    return { ...usualSettings("standard", 1), ...food, hazardDamagePerTurn: FULL_HEALTH };
  }
  const { settings, walls, rules } = view;
  const hasStorm = TRAITS[rules].shrinksBy !== undefined && settings.hazardDamagePerTurn > 0;
  return walls.length === 0 || hasStorm
    ? settings
    : { ...settings, hazardDamagePerTurn: FULL_HEALTH };
}

function rulesetName(view: GameView | MatchView): string {
  const [rules, snakes] =
    view instanceof MatchView ? [view.rules, view.snakes.length] : ["standard", 1];
  const wraps = view.edges === "wrap";
  if (rules === "constrictor") return wraps ? "wrapped_constrictor" : rules;
  if (wraps) return "wrapped";
  if (rules === "royale") return rules;
  return snakes === 1 ? "solo" : "standard";
}

function mapName(view: GameView | MatchView): string {
  if (!(view instanceof MatchView)) return "snakeline_solo";
  if (view.rules === "party") return PARTY_MAP;
  if (view.walls.length > 0) return "snakeline_maze";
  return view.rules === "royale" ? "royale" : "standard";
}
