import { headingOf } from "../engine/directions.js";
import { plainText, quote } from "../engine/error.js";
import { Game } from "../engine/game.js";
import type { Bot } from "../engine/game-view.js";
import type { Heading } from "../engine/spot.js";
import type { Direction, Rules } from "../engine/vocabulary.js";
import { describeEnding } from "../formats/phrases.js";
import type { MoveLog } from "./move-log.js";

/** A snake that gets no longer in this many moves for each cell of the board is going in circles. */
const PATIENCE = 10;
const LEAST_PATIENCE = 1_000;
const LONGEST_MESSAGE = 200;

/** Plays one game into a move log. Returns why the bot lost, or nothing if it won. */
export function playGame(bot: Bot, rules: Rules, log: MoveLog): string | undefined {
  const game = new Game(rules);
  const patience = Math.max(LEAST_PATIENCE, PATIENCE * rules.width * rules.height);
  log.begin();
  try {
    const next = bot(game.view());
    if (typeof next !== "function") return wrongAnswer(next, "a function");
    for (let move = 0, longest = 1, grewOn = 0; game.status === "playing"; move++) {
      if (move - grewOn > patience) return `went in circles: no growth in ${patience} moves`;
      const direction = next();
      const heading = headingOrNone(direction);
      if (heading < 0) return wrongAnswer(direction, '"U", "D", "L" or "R"');
      game.move(direction);
      const { score, length } = game;
      log.note(move, heading, score, length);
      if (length <= longest) continue;
      longest = length;
      grewOn = move;
    }
  } catch (error) {
    return `threw ${describeThrown(error)}`;
  }
  return game.loss && describeEnding(game).toLowerCase();
}

function headingOrNone(answer: Direction): Heading {
  try {
    return headingOf(answer);
  } catch {
    return -1;
  }
}

function wrongAnswer(answer: unknown, expected: string): string {
  if (!(answer instanceof Promise)) return `returned ${quote(answer)}, not ${expected}`;
  // The game is already lost, so a rejection has nothing to add.
  answer.catch(() => {});
  return `returned a promise, not ${expected}: a bot cannot be async`;
}

/** One printable line, with the place in the bot's own file if the stack names one. */
export function describeThrown(error: unknown): string {
  if (!(error instanceof Error)) return quote(error);
  const ourFolder = new URL(".", import.meta.url).href;
  const frames = String(error.stack).match(
    /(?<=^\s+at (?:.*\()?)(?:file:|\/|\w:\\).*:\d+(?=:\d+\)?$)/gm,
  );
  const place = frames?.find(
    (frame) => !frame.startsWith(ourFolder) && !frame.includes("tinypool"),
  );
  const text = `${error.name}: ${error.message}`.split("\n")[0]?.slice(0, LONGEST_MESSAGE);
  return plainText(place ? `${text} (${place.split(/[\\/]/).at(-1)})` : `${text}`);
}
