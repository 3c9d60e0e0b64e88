import { encodeReplay, type Replay } from "../formats/replay.js";
import { capitalised } from "./describe.js";

/** Addresses that lead a friend nowhere. */
const LOCAL =
  /^(?!https?:)|^https?:\/\/(?:(?:[\w-]+\.)*localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])(?:[:/]|$)/i;

/** A link to a fragment of the site, or `undefined` where others could not reach the site. */
export function publicLink(site: string | undefined, fragment: string): string | undefined {
  return site && !LOCAL.test(site) ? `${site.replace(/#.*/, "")}#${fragment}` : undefined;
}

/** A replay as a link where the site has a public address, else as the bare code. */
export function shareReplay(replay: Replay, site: string | undefined): string {
  const code = encodeReplay(replay);
  return publicLink(site, code) ?? code;
}

export function shareDaily(
  replay: Replay,
  score: number,
  streak: number,
  site: string | undefined,
): string {
  const twists = replay.rules.twists.map(capitalised).join(" + ");
  const run = streak > 1 ? `, ${streak} days in a row` : "";
  return `Snakeline daily ${replay.day} (${twists}): ${score}${run}\n${shareReplay(replay, site)}`;
}
