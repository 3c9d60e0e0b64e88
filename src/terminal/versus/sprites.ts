import type { Cell, Direction } from "../../engine/vocabulary.js";
import type { Picture } from "../../play/session.js";
import type { Standing } from "../../play/versus/standing.js";
import { BLACK, BODIES, CRASH, floor, HEADS, type Sprite, same } from "../draw/sprites.js";
import { ink, paper } from "../screen/style.js";

/** By seat: a pattern that needs no colour, and the colours of the body and the head. */
const LOOKS = [
  ["[]", 41, 157],
  ["==", 33, 153],
  ["||", 208, 223],
  ["%%", 135, 183],
  ["++", 205, 218],
  ["88", 248, 255],
  ["//", 142, 229],
  ["SS", 37, 159],
] as const;

export const SEAT_BODIES: readonly Sprite[] = LOOKS.map(([pattern, colour]) => ({
  texts: same(pattern),
  style: paper(colour) | BLACK,
  dot: colour,
  halves: (BODIES[0] as Sprite).halves.map((set) => set.slice(0, 2) + pattern[0]) as [
    string,
    string,
  ],
}));

function headOf(seat: number, direction: Direction): Sprite {
  const [, , colour] = LOOKS[seat] as (typeof LOOKS)[number];
  return { ...HEADS[direction], style: paper(colour) | BLACK, dot: colour };
}

const STORM: Sprite = { ...floor(53, same("~~"), ink(133)), dot: 53, halves: ["~_≈", "~_~"] };
const WARNING: Sprite = { ...floor(236, same("!!"), ink(171)), dot: 237, halves: ["'.!", "'.!"] };
/** Moves for which the place of a death is marked. */
const CRASH_MOVES = 6;

type Place = (cell: Cell, sprite: Sprite) => void;

export function placeStorm({ match, warning }: Standing, place: Place): void {
  for (const cell of warning?.cells ?? []) place(cell, WARNING);
  for (const cell of match.hazards) place(cell, STORM);
  for (const { head, loss } of match.snakes)
    if (loss && match.turn - loss.turn < CRASH_MOVES) place(head, CRASH);
}

/** A snake is shown for the move on which it loses, under those who live. */
export function placeSnakes({ match }: Standing, { turns }: Picture, place: Place): void {
  for (const isAlive of [false, true]) {
    for (const [seat, snake] of match.snakes.entries()) {
      if (snake.loss?.turn !== (isAlive ? undefined : match.turn)) continue;
      for (const cell of snake.cells()) place(cell, SEAT_BODIES[seat] as Sprite);
      place(snake.head, isAlive ? headOf(seat, turns[seat] ?? snake.direction) : CRASH);
    }
  }
}
