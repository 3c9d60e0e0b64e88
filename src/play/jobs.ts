/** Work that may be long. It yields the share that is done, and may be left at any yield. */
export type Job<Result = void> = Generator<number, Result, undefined>;

export interface Progress {
  readonly label: string;
  /** From 0 to 1. */
  readonly share: number;
}

export interface Timers {
  /** Milliseconds on a steady clock. */
  clock(): number;
  /** Runs something after the screen has had its turn. */
  later(run: () => void): void;
}

const SLICE_MS = 10;

/** Runs one job at a time, in slices, so that keys are heard meanwhile. */
export class JobRunner {
  /** Set only while a job has outlasted its first slice. */
  progress: Progress | undefined;
  private current: object | undefined;

  constructor(
    private readonly timers: Timers,
    private readonly onProgress: () => void,
  ) {}

  /** A short job is done before this returns. The result is false if the job was left. */
  run(label: string, job: Job): Promise<boolean> {
    const { timers } = this;
    this.current = job;
    return new Promise((resolve, reject) => {
      const slice = (): void => {
        if (this.current !== job) {
          resolve(false);
          return;
        }
        const end = timers.clock() + SLICE_MS;
        let progress: Progress | undefined;
        try {
          let next = job.next();
          while (!next.done && timers.clock() < end) next = job.next();
          if (next.done) resolve(true);
          else progress = { label, share: next.value };
        } catch (error) {
          reject(error);
        }
        if (progress) timers.later(slice);
        if (this.current === job) this.report(progress);
      };
      slice();
    });
  }

  /** As `run`, for something that is awaited. `next` is called only if that was not left. */
  async after(
    label: string,
    awaited: Promise<unknown>,
    next: () => Promise<boolean>,
  ): Promise<boolean> {
    this.current = awaited;
    this.report({ label, share: 0 });
    try {
      await awaited;
    } catch (error) {
      if (this.current === awaited) this.cancel();
      throw error;
    }
    return this.current === awaited && next();
  }

  cancel(): void {
    this.current = undefined;
    this.report(undefined);
  }

  private report(progress: Progress | undefined): void {
    if (progress === this.progress) return;
    this.progress = progress;
    this.onProgress();
  }
}

/** One of `count` equal parts of a larger job. */
export function* part<Result>(job: Job<Result>, index: number, count: number): Job<Result> {
  for (let next = job.next(); ; next = job.next()) {
    if (next.done) return next.value;
    yield (index + next.value) / count;
  }
}

/** Runs a job to its end without a break. */
export function finish<Result>(job: Job<Result>, onShare?: (share: number) => void): Result {
  for (let next = job.next(); ; next = job.next()) {
    if (next.done) return next.value;
    onShare?.(next.value);
  }
}

export function* andThen<Result>(job: Job<Result>, use: (result: Result) => void): Job {
  use(yield* job);
}
