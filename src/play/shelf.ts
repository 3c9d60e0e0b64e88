/** Text by key, such as local storage or a folder. Any call may throw. Keys are safe file names. */
export interface Store {
  keys(): string[];
  get(key: string): string | undefined;
  set(key: string, text: string): void;
  remove(key: string): void;
}

export const STORED_VERSION = 1;
const ASIDE = ".aside-";

/**
 * Versioned JSON in a store that may be full, blocked, shared with other games or damaged.
 * What cannot be written lives on in memory; what cannot be read is set aside.
 */
export class Shelf {
  private readonly unwritten = new Map<string, string>();
  /** Keys whose unreadable data could not be moved, and so must not be written. */
  private readonly stuck = new Set<string>();
  private readonly told = new Set<string>();

  constructor(
    private readonly store: Store,
    /** Milliseconds since 1970. */
    readonly now: () => number,
    private readonly tell: (notice: string) => void,
  ) {}

  /** False while anything lives only in memory. */
  get isAllStored(): boolean {
    return this.unwritten.size === 0;
  }

  keys(prefix: string): string[] {
    const keys = new Set([
      ...(this.attempt(() => this.store.keys()) ?? []),
      ...this.unwritten.keys(),
    ]);
    return [...keys].filter((key) => key.startsWith(prefix)).sort();
  }

  /** `parse` throws for data that it cannot use. */
  read<T>(key: string, parse: (data: unknown) => T): T | undefined {
    const text = this.unwritten.get(key) ?? this.attempt(() => this.store.get(key));
    if (text === undefined) return undefined;
    let version: unknown;
    try {
      const data = JSON.parse(text);
      version = data.version;
      if (version === STORED_VERSION) return parse(data);
    } catch {
      // Set aside below, like data of an unknown version.
    }
    // Its new key keeps the old prefix, so a release that can read a score or a save finds it.
    if (!key.includes(ASIDE)) this.setAside(key, text, Number(version) > STORED_VERSION);
    return undefined;
  }

  /** False if the data could be kept only in memory. */
  write(key: string, data: object): boolean {
    const text = JSON.stringify({ version: STORED_VERSION, ...data });
    const isStored = !this.stuck.has(key) && this.put(key, text);
    if (isStored) this.unwritten.delete(key);
    else this.unwritten.set(key, text);
    return isStored;
  }

  remove(key: string): void {
    this.unwritten.delete(key);
    this.attempt(() => this.store.remove(key));
  }

  private setAside(key: string, text: string, isNewer: boolean): void {
    const aside = `${key}${ASIDE}${this.now()}`;
    const isMoved = this.put(aside, text);
    if (isMoved) this.remove(key);
    else this.stuck.add(key);
    const fault = isNewer ? "is from a newer Snakeline" : "is damaged";
    const fate = isMoved ? `set aside as "${aside}"` : "left as it is";
    this.tellOnce(`The stored "${key}" ${fault}, and was ${fate}.`);
  }

  private put(key: string, text: string): boolean {
    const isStored = this.attempt(() => {
      this.store.set(key, text);
      return true;
    });
    return isStored ?? false;
  }

  private attempt<T>(action: () => T): T | undefined {
    try {
      return action();
    } catch {
      this.tellOnce(
        "Storage is blocked or full: new scores and settings last only until you leave.",
      );
      return undefined;
    }
  }

  private tellOnce(notice: string): void {
    if (!this.told.has(notice)) this.tell(notice);
    this.told.add(notice);
  }
}
