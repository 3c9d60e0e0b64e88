import { directionOf } from "../engine/directions.js";
import type { Heading } from "../engine/spot.js";
import { MAX_REPLAY_MOVES } from "../formats/replay.js";

const [MOVES, SCORE, LENGTH, SEAT, LIMIT, WAITS] = [0, 1, 2, 3, 4, 5];
const HEADER_LENGTH = 6;
const HEADER_BYTES = HEADER_LENGTH * Float64Array.BYTES_PER_ELEMENT;

export const NO_SEAT = -1;
/** Starting a worker and importing a bot may take this much longer than a move. */
export const SPARE_MS = 10_000;

/** How far a task had come. */
export interface Snapshot {
  /** The seat whose bot was running. */
  readonly seat: number;
  /** A fatal move included; in a match, turns. */
  readonly moves: number;
  readonly score: number;
  readonly length: number;
  /** A solo game's moves, if they were asked for and a replay can hold them. */
  readonly letters?: string | undefined;
}

/**
 * A task's progress, in memory that a worker shares with its watchdog. The watchdog sees from it
 * when a bot hangs, and still has the game after that.
 */
export class Progress {
  private readonly header: Float64Array;
  private readonly headings: Uint8Array;

  constructor(readonly memory = new SharedArrayBuffer(HEADER_BYTES + MAX_REPLAY_MOVES)) {
    this.header = new Float64Array(memory, 0, HEADER_LENGTH);
    this.headings = new Uint8Array(memory, HEADER_BYTES);
  }

  /** It rises for as long as the task goes on. */
  get count(): number {
    return (this.header[MOVES] as number) + (this.header[WAITS] as number);
  }

  /** For how long the count may stand still. */
  get limitMs(): number {
    return this.header[LIMIT] as number;
  }

  clear(): void {
    this.header.set([0, 0, 1, NO_SEAT, SPARE_MS, 0]);
  }

  /** Call before anything that may hang. */
  waitFor(seat: number, limitMs: number): void {
    const { header } = this;
    header[SEAT] = seat;
    header[LIMIT] = limitMs;
    (header[WAITS] as number)++;
  }

  noteTurn(turn: number): void {
    this.header[MOVES] = turn;
  }

  /** Notes a solo game's move, counted from 0, and the game after it. */
  note(move: number, heading: Heading, score: number, length: number): void {
    const { header, headings } = this;
    if (move < MAX_REPLAY_MOVES) headings[move] = heading;
    header[MOVES] = move + 1;
    header[SCORE] = score;
    header[LENGTH] = length;
  }

  snapshot(hasLetters: boolean): Snapshot {
    const [moves = 0, score = 0, length = 0, seat = NO_SEAT] = this.header;
    if (!hasLetters || moves > MAX_REPLAY_MOVES) return { seat, moves, score, length };
    const codes = this.headings
      .slice(0, moves)
      .map((heading) => directionOf(heading).charCodeAt(0));
    return { seat, moves, score, length, letters: new TextDecoder().decode(codes) };
  }
}
