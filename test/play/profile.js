import { StoringController } from "../../src/play/storing-controller.ts";
import { VersusSession } from "../../src/play/versus/versus-session.ts";
import { towardsFood } from "../support/boards.js";

export const DAY_MS = 86_400_000;

/** One browser's storage, date and chance, which its tabs share. */
export class Profile {
  /** "full" refuses writes, and "blocked" everything. */
  fault = undefined;
  time = Date.parse("2027-01-05T12:00Z");
  /** What each look at the clock adds to it, so that a long job outlasts a slice. */
  slowness = 0;
  waiting = [];

  constructor(entries = {}, seed = 1) {
    this.data = new Map(Object.entries(entries));
    this.state = seed;
  }

  random = () => {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return this.state / 2 ** 32;
  };

  /** Runs what was left for later, to its end. */
  async settle() {
    while (this.waiting.length > 0) this.waiting.shift()();
    await Promise.resolve();
  }

  /** A controller as it is before it has opened anything. */
  controller() {
    const { data } = this;
    const unless =
      (faults, use) =>
      (...args) => {
        if (faults.includes(this.fault)) throw new Error(this.fault);
        return use(...args);
      };
    let lag = 0;
    return new StoringController({
      store: {
        keys: unless(["blocked"], () => [...data.keys()]),
        get: unless(["blocked"], (key) => data.get(key)),
        set: unless(["blocked", "full"], (key, text) => data.set(key, text)),
        remove: unless(["blocked"], (key) => data.delete(key)),
      },
      hasLinks: true,
      now: () => ++this.time,
      clock: () => {
        lag += this.slowness;
        return this.time + lag;
      },
      random: this.random,
      loadVersus: async () => VersusSession.open,
      later: (run) => this.waiting.push(run),
    });
  }

  /** A new tab at the site's bare address. */
  async tab() {
    const tab = this.controller();
    await tab.open(tab.home, { reopens: "any" });
    await this.settle();
    return tab;
  }

  /** The tab that a reload gives. */
  async reload(old) {
    old.close();
    const { activity, bookmark } = old.state;
    const tab = this.controller();
    const opening = tab.open(
      { free: tab.home, sprint: tab.sprint(), versus: tab.versus }[activity.kind] ?? activity,
      {
        bookmark,
      },
    );
    await this.settle();
    await opening;
    return tab;
  }

  /** Starts or resumes, and makes moves until `isDone` or the game stops. */
  play(tab, isDone, choose = (game) => towardsFood(game, ({ kind }) => kind !== "poison")) {
    if (tab.state.phase === "ready" && tab.state.player === "person")
      tab.steer(choose(tab.state.game));
    else tab.play();
    for (let left = 2000; left > 0 && tab.state.phase === "playing"; left--) {
      const { game } = tab.state;
      if (isDone(game)) return;
      if (game.moves > 0 && tab.state.player === "person") tab.steer(choose(game));
      for (const { moves } = game; tab.state.phase === "playing" && game.moves === moves; ) {
        // A snake that moves step by step waits for a key that it can take.
        if (tab.picture(this.time).isMoving === false) tab.steer(game.direction);
        this.time += 40;
        tab.tick(this.time, () => false);
      }
    }
  }

  /** Plays to a score, and pauses. */
  score(tab, score) {
    this.play(tab, (game) => game.score >= score);
    tab.pause();
  }

  /** Goes straight on, which ends a game whose edges kill. */
  crash(tab) {
    this.play(
      tab,
      () => false,
      (game) => game.direction,
    );
  }
}
