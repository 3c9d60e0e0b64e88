import type { Direction } from "../../engine/vocabulary.js";
import type { Case } from "../case.js";

export interface NamedCase extends Case {
  readonly name?: string;
}

/** Name, width, height, food as row and column digits, and moves. The engine gives the scores. */
const TABLE: [string, number, number, string, string][] = [
  ["first example, 3 wide and 2 high", 3, 2, "12 01", "RDRULU"],
  ["second example, corrected", 3, 3, "20", "DDRU"],
  ["the head follows the tail round a square", 4, 3, "01 11 10", "RDLURDLU"],
  ["a two-cell snake reverses", 5, 1, "02", "RRLR"],
  ["a three-cell snake reverses into its neck", 5, 1, "01 02", "RRL"],
  ["a five-cell snake turns into itself", 4, 2, "01 02 03 13", "RRRDLU"],
  ["food on the tail's cell", 3, 1, "01 00", "RL"],
  ["food under the body waits", 3, 2, "01 00", "RDLU"],
  ["first food on the start cell waits", 2, 1, "00", "RL"],
  ["later food is not on the board yet", 4, 1, "03 01", "RRR"],
  ["a full board plays on", 2, 2, "10 11 01", "DRULDR"],
  ["a lost game stays lost", 2, 2, "01", "LRD"],
  ["an empty food list", 1, 1, "", "R"],
];

export const RULINGS: readonly NamedCase[] = TABLE.map(([name, width, height, food, moves]) => ({
  name,
  width,
  height,
  food: (food.match(/\d\d/g) ?? []).map((pair) => Array.from(pair, Number)),
  moves: [...moves] as Direction[],
}));
