import { beside, sameCell } from "../engine/directions.js";
import type { GameView } from "../engine/game.js";
import type { Cell, Direction } from "../engine/vocabulary.js";
import type { Case } from "./case.js";

export interface Explanation {
  /** What the move does, as a clause: "the head eats the food at [1,2]". */
  readonly event: string;
  /** The rule that decides it, as one sentence. */
  readonly rule: string;
}

const EDGES: Record<Direction, string> = { U: "top", D: "bottom", L: "left", R: "right" };

/** A cell as the problem writes it. */
export const formatCell = ({ x, y }: Cell): string => `[${y},${x}]`;

/** What `direction` is about to do in a game of a case, and why. */
function explainMove(game: GameView, direction: Direction): Explanation {
  if (game.status === "lost") {
    return {
      event: "the game is already over",
      rule: "A lost game stays lost: every move after the first -1 returns -1.",
    };
  }
  const target = beside(game.head, direction);
  const cell = formatCell(target);
  const isFood = game.foods.some((food) => sameCell(food, target));
  const extent = `rows run from 0 to height - 1 = ${game.height - 1} and columns from 0 to width - 1 = ${game.width - 1}`;
  if (target.x < 0 || target.y < 0 || target.x >= game.width || target.y >= game.height) {
    return {
      event: `the head leaves the board by the ${EDGES[direction]} edge, to ${cell}`,
      rule: `Leaving the board ends the game: ${extent}.`,
    };
  }
  if (!game.isFree(target.x, target.y)) return explainContact(game, target, isFood);
  if (isFood) {
    return {
      event: `the head eats the food at ${cell}`,
      rule: "Food is [row, column] and waits until the head enters its cell, which adds a point and a cell on that same move.",
    };
  }
  return {
    event: `the head enters the empty cell ${cell}`,
    rule: `An empty cell of the board is safe and leaves the score as it is: ${extent}.`,
  };
}

function explainContact(game: GameView, target: Cell, isFood: boolean): Explanation {
  const cell = formatCell(target);
  if (!sameCell(target, game.tail)) {
    return {
      event: `the head runs into the body at ${cell}`,
      rule: `Running into the body ends the game, and each food adds its cell at once, so the snake is ${game.length} cells long here.`,
    };
  }
  return isFood
    ? {
        event: `the head runs into the tail at ${cell}, where the food lies`,
        rule: "Eating keeps the tail in place, so food on the tail's cell is deadly.",
      }
    : {
        event: `the head enters ${cell} just as the tail leaves it`,
        rule: "The tail moves on before the head arrives, so the head may enter the cell that the tail is leaving.",
      };
}

/** As `explainMove`, and it also knows the foods that have yet to appear or are gone. */
export function explainCaseMove({ food }: Case, game: GameView, direction: Direction): Explanation {
  const explanation = explainMove(game, direction);
  const { x, y } = beside(game.head, direction);
  const isEmpty = game.isFree(x, y) && !game.foods.some((each) => sameCell(each, { x, y }));
  const index = food.findLastIndex(([row, column]) => row === y && column === x);
  if (game.status === "lost" || !isEmpty || index < 0) return explanation;
  const state = index < game.score ? "has been eaten already" : "has not appeared yet";
  return {
    event: `${explanation.event}, where food[${index}] ${state}`,
    rule: "Only the next food of the list is on the board, and each food is eaten once.",
  };
}
