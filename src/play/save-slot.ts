import { encodeReplay, type Replay } from "../formats/replay.js";
import type { Shelf } from "./shelf.js";
import { parseStoredGame } from "./stored-game.js";

const PREFIX = "saved-";

/**
 * Where one tab or terminal keeps its unfinished game. Each has its own, named by a random `id`.
 * A game that was played at a `link` is found again only there.
 */
export class SaveSlot {
  private readonly key: string;

  constructor(
    private readonly shelf: Shelf,
    id: number | string,
    private readonly link?: string,
  ) {
    this.key = `${PREFIX}${id}`;
  }

  save(replay: Replay): boolean {
    return this.shelf.write(this.key, {
      replay: encodeReplay(replay),
      time: this.shelf.now(),
      link: this.link,
    });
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
      if (game === undefined || game.link !== this.link) return [];
      return fits(game.replay, key.slice(PREFIX.length), game.time) ? { ...game, key } : [];
    });
    const [newest] = saves.sort((a, b) => b.time - a.time);
    if (newest === undefined) return undefined;
    const claim = (): void => {
      if (this.save(newest.replay) && newest.key !== this.key) this.shelf.remove(newest.key);
    };
    return { replay: newest.replay, claim };
  }
}
