import type { Direction } from "../engine/vocabulary.js";

type Keys = Readonly<Record<string, Direction | undefined>>;

export const WASD_KEYS: Keys = { w: "U", a: "L", s: "D", d: "R" };
export const VI_KEYS: Keys = { k: "U", h: "L", j: "D", l: "R" };
