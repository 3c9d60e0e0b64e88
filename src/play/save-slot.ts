import { encodeReplay, type Replay } from "../formats/replay.js";
import type { Shelf } from "./shelf.js";
import { parseStoredGame } from "./stored-game.js";

const PREFIX = "saved-";

/** Where one tab or terminal keeps its unfinished game. Each has its own, named by a random `id`. */
export class SaveSlot {
  private readonly key: string;

  constructor(
    private readonly shelf: Shelf,
    id: number | string,
  ) {
    this.key = `${PREFIX}${id}`;
  }

  save(replay: Replay): boolean {
    return this.shelf.write(this.key, { replay: encodeReplay(replay), time: this.shelf.now() });
  }

  clear(): void {
    this.shelf.remove(this.key);
  }

  /** The newest unfinished game of any slot that `fits`. `claim` moves it into this one. */
  latest(
    fits: (replay: Replay, id: string, time: number) => boolean,
  ): { replay: Replay; claim(): void } | undefined {
    const saves = this.shelf.keys(PREFIX).flatMap((key) => {
      const game = this.shelf.read(key, parseStoredGame);
      return game && fits(game.replay, key.slice(PREFIX.length), game.time) ? { ...game, key } : [];
    });
    const [newest] = saves.sort((a, b) => b.time - a.time);
    if (newest === undefined) return undefined;
    const claim = (): void => {
      if (this.save(newest.replay) && newest.key !== this.key) this.shelf.remove(newest.key);
    };
    return { replay: newest.replay, claim };
  }
}
