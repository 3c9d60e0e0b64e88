// An entry of the line queue is one integer. A line is `steps << 3 | heading`, and a leap over a
// seam or through a portal is `(from ^ to) << 3 | LEAP | heading`. Imported from here, these
// constants are written into the queue's code by the bundler, which keeps it short enough to inline.

export const LEAP = 4;
/** The bits that a line must match to go straight on. */
export const KIND = 7;
export const ONE_STEP = 8;
