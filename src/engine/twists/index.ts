import { openStream } from "../stream.js";
import type { TwistName } from "../vocabulary.js";
import { bonus } from "./bonus.js";
import { poison } from "./poison.js";
import { portal } from "./portal.js";
import { reverse } from "./reverse.js";
import type { PlacingTwist, Twist } from "./twist.js";
import { walls } from "./walls.js";
import { zen } from "./zen.js";

/** `hint` is the rule in a line. A twist that places things needs random food. */
type TwistRow = { readonly hint: string } & (
  | { readonly places: false; create(): Twist }
  | { readonly places: true; create(seed: number): PlacingTwist }
);

/** Every twist, in the order in which their hooks run. New ones go at the end. */
export const TWISTS: Readonly<Record<TwistName, TwistRow>> = {
  reverse: { hint: "Head and tail swap after each meal", places: false, create: reverse },
  walls: {
    hint: "A block rises after every second food",
    places: true,
    create: (seed) => walls(openStream(seed, "walls")),
  },
  portal: {
    hint: "Enter one food, come out of its twin",
    places: true,
    create: (seed) => portal(openStream(seed, "portal")),
  },
  poison: {
    hint: "A bad food costs points and length",
    places: true,
    create: (seed) => poison(openStream(seed, "poison")),
  },
  bonus: {
    hint: "A rich food appears for a short while",
    places: true,
    create: (seed) => bonus(openStream(seed, "bonus")),
  },
  zen: { hint: "Nothing kills: a blocked snake waits", places: false, create: zen },
};

export const TWIST_NAMES = /* @__PURE__ */ Object.keys(TWISTS) as readonly TwistName[];
