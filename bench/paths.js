import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

const OFFSETS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

/** The [row, column] that each move from the corner enters. */
export function cellsAlong(moves) {
  let [row, column] = [0, 0];
  return Array.from(moves, (move) => {
    row += OFFSETS[move][0];
    column += OFFSETS[move][1];
    return [row, column];
  });
}

/** A round trip through every cell of a board whose height is even, from the corner. */
export function tour(width, height) {
  const rows = Array.from({ length: height }, (_, row) => (row % 2 ? "L" : "R").repeat(width - 2));
  return [...`R${rows.join("D")}L${"U".repeat(height - 1)}`];
}

/** A walk that turns at random and never meets itself: it drifts right, column by column. */
export function twistyWalk(seed, length, height) {
  const random = xoroshiro128plus(seed);
  random.jump();
  const moves = [];
  for (let row = 0; moves.length < length; ) {
    const move = "UDR"[uniformInt(random, 0, 2)];
    const nextRow = row + OFFSETS[move][0];
    const isReversal = move !== "R" && moves.at(-1) === (move === "U" ? "D" : "U");
    if (isReversal || nextRow < 0 || nextRow >= height) continue;
    moves.push(move);
    row = nextRow;
  }
  return moves;
}

/** A closed loop from the corner that turns on nearly every move: bands of zigzags. */
export function staircaseLoop(teeth, bands) {
  const pair = `${"RDRU".repeat(teeth)}RDD${"LDLU".repeat(teeth)}LDD`;
  return [...`R${pair.repeat(bands)}L${"U".repeat(4 * bands)}`];
}
