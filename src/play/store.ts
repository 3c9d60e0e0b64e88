import * as v from "valibot";

/** Text by key, such as local storage or a folder. Any call may throw. Keys are safe file names. */
export interface Store {
  keys(): string[];
  get(key: string): string | undefined;
  set(key: string, text: string): void;
  remove(key: string): void;
}

export const STORED_VERSION = 1;
const ASIDE = ".aside-";
const FAILED = Symbol();

/** What a best score and a saved game both hold. `time` is milliseconds since 1970. */
export const storedGameSchema = v.object({
  replay: v.string(),
  time: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
});

function understand<T>(
  text: string,
  parse: (data: unknown) => T,
): { value: T } | { fault: string } {
  try {
    const data = JSON.parse(text);
    if (data.version === STORED_VERSION) return { value: parse(data) };
    if (Number(data.version) > STORED_VERSION) return { fault: "is from a newer Snakeline" };
  } catch {
    // It is as damaged as data with no version.
  }
  return { fault: "is damaged" };
}

/**
 * Versioned JSON in a store that may be full, blocked, shared with other games or damaged.
 * What cannot be written waits in memory; what cannot be understood is set aside.
 */
export class VersionedStore {
  /** Counts the reads that failed, which were answered from what had been seen before. */
  failedReads = 0;
  private listed = new Set<string>();
  private readonly seen = new Map<string, string | undefined>();
  /** `undefined` is a removal. */
  private readonly unwritten = new Map<string, string | undefined>();
  /** Keys whose unreadable data could not be moved, and so must not be written. */
  private readonly stuck = new Set<string>();
  private readonly told = new Set<string>();

  constructor(
    private readonly store: Store,
    /** Milliseconds since 1970. */
    readonly now: () => number,
    private readonly tell: (notice: string) => void,
  ) {}

  /** False while any change lives only in memory. */
  get isAllStored(): boolean {
    return this.unwritten.size === 0;
  }

  keys(prefix: string): string[] {
    const keys = this.attempt(() => this.store.keys());
    if (keys === FAILED) this.failedReads++;
    else this.listed = new Set(keys);
    return [...new Set([...this.listed, ...this.unwritten.keys()])].filter(
      (key) =>
        key.startsWith(prefix) &&
        !key.includes(ASIDE) &&
        (!this.unwritten.has(key) || this.unwritten.get(key) !== undefined),
    );
  }

  /** `parse` throws for data that it cannot use. */
  read<T>(key: string, parse: (data: unknown) => T): T | undefined {
    const text = this.textOf(key);
    if (text === undefined) return undefined;
    const result = understand(text, parse);
    if ("value" in result) return result.value;
    this.setAside(key, result.fault);
    return undefined;
  }

  /** False if the data could be kept only in memory. */
  write(key: string, data: object): boolean {
    this.change(key, JSON.stringify({ version: STORED_VERSION, ...data }));
    return !this.unwritten.has(key);
  }

  remove(key: string): void {
    this.change(key, undefined);
    // That may have made room.
    if (!this.unwritten.has(key)) this.retry();
  }

  /** Tries again the changes that wait. */
  retry(): void {
    for (const key of [...this.unwritten.keys()]) this.commit(key);
  }

  /** Keeps data under a key that is not read, for a release or a person that can make sense of it. */
  setAside(key: string, fault: string): void {
    const aside = `${key}${ASIDE}${this.now()}`;
    const isMoved = !this.stuck.has(key) && this.put(aside, this.textOf(key));
    if (isMoved) this.remove(key);
    else this.stuck.add(key);
    const fate = isMoved ? `set aside as "${aside}"` : "left as it is";
    this.tellOnce(`The stored "${key}" ${fault}, and was ${fate}.`);
  }

  /** Puts back what an earlier release set aside, in another tab, where `parse` can use it. */
  putBack(wanted: RegExp, parse: (data: unknown) => unknown): void {
    for (const aside of [...this.listed].filter((key) => key.includes(ASIDE))) {
      const key = aside.slice(0, aside.indexOf(ASIDE));
      const text = wanted.test(key) && !this.listed.has(key) && this.textOf(aside);
      if (text && "value" in understand(text, parse) && this.put(key, text)) this.remove(aside);
    }
  }

  private change(key: string, text: string | undefined): void {
    const isNew = !this.unwritten.has(key);
    this.unwritten.set(key, text);
    this.commit(key, isNew);
  }

  /** A change that had to wait gives way to any that another game has made meanwhile. */
  private commit(key: string, isNew = false): void {
    const stored = this.stuck.has(key) ? FAILED : this.attempt(() => this.store.get(key));
    if (stored === FAILED) return;
    if (isNew) this.seen.set(key, stored);
    const isOutdated = stored !== this.seen.get(key);
    if (isOutdated || this.put(key, this.unwritten.get(key))) this.unwritten.delete(key);
  }

  private textOf(key: string): string | undefined {
    if (this.unwritten.has(key)) return this.unwritten.get(key);
    const text = this.attempt(() => this.store.get(key));
    if (text === FAILED) this.failedReads++;
    else this.seen.set(key, text);
    return this.seen.get(key);
  }

  private put(key: string, text: string | undefined): boolean {
    const { store, seen, listed } = this;
    const change = (): void => (text === undefined ? store.remove(key) : store.set(key, text));
    if (this.attempt(change) === FAILED) return false;
    if (text === undefined) {
      seen.delete(key);
      listed.delete(key);
    } else {
      seen.set(key, text);
      listed.add(key);
    }
    return true;
  }

  private attempt<T>(action: () => T): T | typeof FAILED {
    try {
      return action();
    } catch {
      this.tellOnce(
        "Storage is blocked or full: games, scores and settings may last only until you leave.",
      );
      return FAILED;
    }
  }

  private tellOnce(notice: string): void {
    if (this.told.has(notice)) return;
    // Noted first, since whoever hears it may use the store, and fail in the same way.
    this.told.add(notice);
    this.tell(notice);
  }
}
