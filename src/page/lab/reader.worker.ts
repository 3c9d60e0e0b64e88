// Reads pastes away from the page, which a large one would freeze.
import { SnakelineError } from "../../engine/error.js";
import { firstMistake, scoresOf } from "../../leetcode/play.js";
import { parseCases } from "../../leetcode/reader/parse.js";
import type { Reading } from "./reading.js";

/** So many cases are listed, and as many again with a mistake. */
const MOST_LISTED = 200;

function read(texts: readonly string[]): Reading {
  let fault = "";
  for (const [choice, text] of texts.entries()) {
    try {
      const all = parseCases(text, { isLenient: true }).map((pasted, index) => ({
        pasted,
        number: index + 1,
        isWrong: firstMistake(pasted, scoresOf(pasted)) !== undefined,
      }));
      const later = all.slice(MOST_LISTED).filter(({ isWrong }) => isWrong);
      const cases = [...all.slice(0, MOST_LISTED), ...later.slice(0, MOST_LISTED)];
      return { choice, cases, total: all.length };
    } catch (error) {
      if (!(error instanceof SnakelineError)) throw error;
      fault ||= error.message;
    }
  }
  return { fault };
}

addEventListener("message", ({ data }: MessageEvent<string[]>) => postMessage(read(data)));
