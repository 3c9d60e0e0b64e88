import { openStream } from "../stream.js";
import type { TwistName } from "../vocabulary.js";
import { bonus } from "./bonus.js";
import { poison } from "./poison.js";
import { portal } from "./portal.js";
import { reverse } from "./reverse.js";
import type { PlacingTwist, Twist } from "./twist.js";
import { walls } from "./walls.js";
import { zen } from "./zen.js";

/** The order in which hooks run and replays list twists. New twists go at the end. */
export const TWIST_NAMES: readonly TwistName[] = [
  "reverse",
  "walls",
  "portal",
  "poison",
  "bonus",
  "zen",
];

/** Twists that place nothing, and so work with a fixed list of foods too. */
export const PLAIN_TWISTS: Partial<Record<TwistName, () => Twist>> = { reverse, zen };

export function createTwist(name: TwistName, seed: number): PlacingTwist {
  if (name === "reverse" || name === "zen") return { reverse, zen }[name]();
  return { walls, portal, poison, bonus }[name](openStream(seed, name));
}
