// An entry of the line queue is one integer. A line is `steps << 3 | course`, and a leap over a
// seam or through a portal is `(from ^ to) << 3 | LEAP | course`. A course is a stride in two bits.
import { ROW, type Stride } from "./spot.js";

export const LEAP = 4;
/** The bits that a line must match to go straight on. */
export const KIND = 7;
export const ONE_STEP = 8;

/** By course. `course ^ 2` is the opposite one. */
export const STRIDES: Readonly<Int32Array> = new Int32Array([ROW, 1, -ROW, -1]);

export const courseOf = (stride: Stride): number => (stride & 1) | ((stride >> 30) & 2);
