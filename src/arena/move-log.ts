import { directionOf } from "../engine/directions.js";
import type { Heading } from "../engine/spot.js";
import { MAX_REPLAY_MOVES } from "../formats/replay.js";

const [MOVES, SCORE, LENGTH] = [0, 1, 2];
const HEADER_BYTES = 3 * Float64Array.BYTES_PER_ELEMENT;
const NOT_BEGUN = -1;

/**
 * A game's progress, in memory that a worker shares with the main thread. The main thread sees
 * from it when a bot hangs, and still has the game after the worker is ended.
 */
export class MoveLog {
  readonly memory: SharedArrayBuffer;
  private readonly header: Float64Array;
  private readonly headings: Uint8Array;

  constructor(memory = new SharedArrayBuffer(HEADER_BYTES + MAX_REPLAY_MOVES)) {
    this.memory = memory;
    this.header = new Float64Array(memory, 0, 3);
    this.headings = new Uint8Array(memory, HEADER_BYTES);
  }

  /** False while the worker is starting, or loading the bot. */
  get hasBegun(): boolean {
    return this.header[MOVES] !== NOT_BEGUN;
  }

  get moves(): number {
    return Math.max(0, this.header[MOVES] as number);
  }

  get score(): number {
    return this.header[SCORE] as number;
  }

  get length(): number {
    return this.header[LENGTH] as number;
  }

  clear(): void {
    this.header.set([NOT_BEGUN, 0, 1]);
  }

  begin(): void {
    this.header[MOVES] = 0;
  }

  /** Notes a move, counted from 0, and the game after it. */
  note(move: number, heading: Heading, score: number, length: number): void {
    const { header, headings } = this;
    if (move < MAX_REPLAY_MOVES) headings[move] = heading;
    header[MOVES] = move + 1;
    header[SCORE] = score;
    header[LENGTH] = length;
  }

  /** The moves as a replay holds them, unless there are too many for one. */
  letters(): string | undefined {
    if (this.moves > MAX_REPLAY_MOVES) return undefined;
    const codes = this.headings
      .slice(0, this.moves)
      .map((heading) => directionOf(heading).charCodeAt(0));
    return new TextDecoder().decode(codes);
  }
}
