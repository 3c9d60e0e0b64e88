import { formatShare } from "../formats/phrases.js";
import { finish, type Job } from "../play/jobs.js";

const REPORT_MS = 250;
const ERASE_LINE = "\r\x1b[K";

/** Runs a job to its end. If it takes a while, a terminal is shown how far it has come. */
export function runJob<Result>(label: string, job: Job<Result>): Result {
  const start = performance.now();
  let shownAt = start;
  try {
    return finish(job, (share) => {
      if (!process.stderr.isTTY || performance.now() < shownAt + REPORT_MS) return;
      shownAt = performance.now();
      process.stderr.write(`${ERASE_LINE}${label}: ${formatShare(share)}`);
    });
  } finally {
    if (shownAt !== start) process.stderr.write(ERASE_LINE);
  }
}
