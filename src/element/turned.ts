import type { Direction } from "../engine/vocabulary.js";

/** A turned board is drawn a quarter turn anticlockwise, so its right is the screen's up. */
export const onTurnedBoard = (onScreen: Direction): Direction =>
  (({ U: "R", R: "D", D: "L", L: "U" }) as const)[onScreen];

/** The board's directions, as the screen shows them. */
export const TURNED_WORDS: Readonly<Record<Direction, string>> = {
  R: "up",
  D: "right",
  L: "down",
  U: "left",
};
