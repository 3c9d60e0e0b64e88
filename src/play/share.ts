import { capitalised } from "../formats/phrases.js";
import { encodeReplay, type GameSetup, type Replay } from "../formats/replay.js";
import { isDailyResult, type Medal, medalFor } from "./daily.js";
import type { Outcome } from "./outcome.js";
import { modeOf } from "./setup.js";
import { formatScore } from "./sprint.js";

/** Addresses that lead a friend nowhere. */
const LOCAL =
  /^(?!https?:)|^https?:\/\/(?:(?:[\w-]+\.)*localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])(?:[:/]|$)/i;

const MEDAL_SIGNS: Readonly<Record<Medal, string>> = { Bronze: "🥉", Silver: "🥈", Gold: "🥇" };

export const isPublic = (address: string | undefined): address is string =>
  address !== undefined && !LOCAL.test(address);

/** A game as a link where the site has a public address, else as the bare code. */
export function shareCode(game: GameSetup, site: string | undefined): string {
  const code = encodeReplay(game);
  return isPublic(site) ? `${site.replace(/#.*/, "")}#${code}` : code;
}

/** A result in a line for a chat. The `streak` is told with a daily's. */
export function shareLine(replay: Replay, score: number, streak: number): string {
  const { rules, sprint, assisted, day } = replay;
  if (isDailyResult(replay)) {
    const twists = rules.twists.map(capitalised).join(" + ");
    const medal = medalFor(replay, score);
    const run = streak > 1 ? `, ${streak} days in a row` : "";
    return `Snakeline daily ${day} (${twists}): ${score}${medal ? ` ${MEDAL_SIGNS[medal]}` : ""}${run}`;
  }
  const game = sprint ? `a sprint to ${sprint}` : capitalised(modeOf(rules));
  const result = `${formatScore(replay, score)} in ${game}${assisted ? ", with help" : ""}`;
  return `Snakeline: ${result}. Can you beat it?`;
}

export const shareMatchLine = ({ title, text }: Outcome): string =>
  `Snakeline versus: ${title} (${text}). Watch it:`;
