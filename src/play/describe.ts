import type { GameView } from "../engine/game-view.js";
import { capitalised, describeEnding } from "../formats/phrases.js";
import { encodeReplay, type GameSetup, type Replay } from "../formats/replay.js";
import { isTrueDaily } from "./daily.js";
import { isBuiltInMaze, isMazeIn, MAZES } from "./mazes.js";
import { formatSize } from "./options.js";
import { centreOf, MODES, modeOf } from "./setup.js";

/** A mode and a size, then every rule that differs: "Classic 17x15", "Portal", "speed 8". */
export function describeRules(setup: GameSetup): string[] {
  const { rules, speed, accelerates, day, name } = setup;
  const { edges, start, startLength, growth, foodCount, foodSize } = rules;
  const mode = modeOf(rules);
  const usual = MODES[mode].rules;
  const centre = centreOf(rules);
  const isMaze = rules.walls.length > 0 || Boolean(name);
  return [
    day && (isTrueDaily(setup) ? `Daily ${day}` : `Not the daily of ${day}`),
    `${capitalised(mode)} ${formatSize(rules)}`,
    isMaze && describeMaze(setup),
    edges !== usual.edges && "deadly edges",
    !isMaze && (start.x !== centre.x || start.y !== centre.y) && `from (${start.x}, ${start.y})`,
    startLength !== usual.startLength && `start length ${startLength}`,
    growth !== usual.growth && `growth ${growth}`,
    foodSize !== usual.foodSize && `${foodSize}x${foodSize} food`,
    ...rules.twists.map(capitalised),
    foodCount > 1 && `${foodCount} foods`,
    `speed ${speed}${accelerates ? " and rising" : ""}`,
  ].filter((phrase) => typeof phrase === "string");
}

function describeMaze({ rules, name = "Custom" }: GameSetup): string {
  const title = name.replace(/ maze$/i, "");
  const isEdited =
    isBuiltInMaze(title) && !isMazeIn(MAZES[title.toLowerCase()], { ...rules, name });
  return `${title} maze${isEdited ? " (edited)" : ""}`;
}

export interface Outcome {
  readonly title: string;
  readonly text: string;
  readonly isGood: boolean;
}

export interface Result {
  readonly game: GameView;
  readonly player: "person" | "bot" | "replay";
  readonly isAssisted: boolean;
  readonly isNewBest: boolean;
  /** The ghost's final score, in a race. */
  readonly toBeat: number | undefined;
}

/** How a game that is over is announced. */
export function outcomeOf({ game, player, isAssisted, isNewBest, toBeat }: Result): Outcome {
  const isWon = game.status === "won";
  const text = `${describeEnding(game)}. Score ${game.score}`;
  if (player === "replay") return { title: "End of replay", text, isGood: true };
  if (isAssisted) {
    const win = player === "bot" ? "The autopilot wins" : "Won, with help";
    return { title: isWon ? win : "Game over", text, isGood: isWon };
  }
  const ownText = isNewBest ? `${text}, your best yet` : text;
  if (toBeat !== undefined) {
    const lead = game.score - toBeat;
    const title = lead > 0 ? `You win by ${lead}` : `The ghost wins by ${-lead}`;
    return { title: lead === 0 ? "A tie with the ghost" : title, text: ownText, isGood: lead >= 0 };
  }
  if (isWon) return { title: "You win!", text: ownText, isGood: true };
  return { title: isNewBest ? "New best!" : "Game over", text, isGood: isNewBest };
}

/** Addresses that lead a friend nowhere. */
const LOCAL =
  /^(?!https?:)|^https?:\/\/(?:(?:[\w-]+\.)*localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])(?:[:/]|$)/i;

export const isPublic = (address: string | undefined): address is string =>
  address !== undefined && !LOCAL.test(address);

/** A game as a link where the site has a public address, else as the bare code. */
export function shareCode(game: GameSetup, site: string | undefined): string {
  const code = encodeReplay(game);
  return isPublic(site) ? `${site.replace(/#.*/, "")}#${code}` : code;
}

export function shareDaily(
  replay: Replay,
  score: number,
  streak: number,
  site: string | undefined,
): string {
  const twists = replay.rules.twists.map(capitalised).join(" + ");
  const run = streak > 1 ? `, ${streak} days in a row` : "";
  return `Snakeline daily ${replay.day} (${twists}): ${score}${run}\n${shareCode(replay, site)}`;
}
