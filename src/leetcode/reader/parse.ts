import { SnakelineError } from "../../engine/error.js";
import { MAX_PASTE_SIZE } from "../../formats/limits.js";
import type { PastedCase } from "../case.js";
import { Collector } from "./collector.js";
import { FactReader } from "./facts.js";
import { readTokens } from "./lists.js";

/**
 * Every case in a paste, each one whole and playable: text → tokens → facts → cases.
 * Nothing is evaluated. Anything else throws a `SnakelineError` that names the line.
 */
export function parseCases(
  paste: string,
  { needsMoves = true }: { needsMoves?: boolean } = {},
): PastedCase[] {
  if (paste.length > MAX_PASTE_SIZE) {
    throw new SnakelineError(`the paste is over the limit of ${MAX_PASTE_SIZE / 1e6} MB`);
  }
  const collector = new Collector(needsMoves);
  new FactReader(readTokens(paste)).eachFact((fact) => collector.add(fact));
  return collector.end();
}
