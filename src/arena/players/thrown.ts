import { plainText, quote } from "../../engine/error.js";

const LONGEST_MESSAGE = 200;

/** One printable line, with the place in the bot's own file if the stack names one. */
export function describeThrown(error: unknown): string {
  if (!(error instanceof Error)) return quote(error);
  const ourFolder = new URL(".", import.meta.url).href;
  const frames = String(error.stack).match(
    /(?<=^\s+at (?:.*\()?)(?:file:|\/|\w:\\).*:\d+(?=:\d+\)?$)/gm,
  );
  const place = frames?.find((frame) => !frame.startsWith(ourFolder));
  const text = `${error.name}: ${error.message}`.split("\n")[0]?.slice(0, LONGEST_MESSAGE);
  return plainText(place ? `${text} (${place.split(/[\\/]/).at(-1)})` : `${text}`);
}
