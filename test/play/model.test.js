// Random commands, reloads, second tabs, failing storage and passing days, against a model that
// knows only what each game's player did. After each, the five rules of docs/architecture.md hold.
import { expect, test } from "vitest";
import { greedy } from "../../src/bots/greedy.ts";
import { dayAt, dayNumber } from "../../src/formats/day.ts";
import { decodeReplay, encodeReplay, parseMaze, SnakelineError } from "../../src/index.ts";
import { formatBackup } from "../../src/play/backup.ts";
import { describeRules } from "../../src/play/describe.ts";
import { openText, removeMaze } from "../../src/play/files.ts";
import { MENU } from "../../src/play/menu.ts";
import { readOptions, writeOptions } from "../../src/play/options.ts";
import { towardsFood } from "../support/boards.js";
import { gameScoring, setupFrom } from "../support/games.js";
import { DAY_MS, Profile } from "./profile.js";

const MAZES = [
  "name = Open\n.......\n.#.....\n...@...\n.......\n.......",
  "name = Framed\n########\n#......#\n#.@..#.#\n#......#\n########",
  "name = Wrapping\nedges = wrap\n......\n..@.#.\n......\n......",
  "name = Thin\n....@......",
];
const FRIEND = gameScoring(3, { size: "10x9" });
const LINKS = [FRIEND, setupFrom({ maze: MAZES[0], mode: "borderless" }, 0)].map(encodeReplay);
const LONG_LINK = encodeReplay({ ...setupFrom({ mode: "borderless" }, 1), moves: "R".repeat(3e4) });
const BAD_TEXTS = [
  "hello",
  "@",
  "@.\n.@",
  LINKS[0].slice(0, -2),
  '{"format":"snakeline","version":1}',
];

const kindOf = ({ rules, speed, accelerates, day, sprint, stepwise }) =>
  encodeReplay({
    rules: { ...rules, seed: day ? rules.seed : 0 },
    speed,
    accelerates,
    day,
    sprint,
    stepwise,
  });
const isUnderWay = ({ phase, player, game }) =>
  player === "person" && game.moves > 0 && phase !== "over";
/** A position, as far as a player can tell. */
const looksOf = ({ setup, game }) =>
  JSON.stringify([kindOf(setup), setup.rules.seed, game.moves, game.cells()]);

class Run {
  /** Each game by the looks that it has had: { kind, score, moves, hasEnded, wasGivenUp, isUnsure }. */
  games = new Map();
  /** The game that each tab shows. */
  shown = new Map();
  tabs = [];
  scoredDays = new Set();
  chosenSets = new Set([JSON.stringify(writeOptions(readOptions({})))]);
  descriptions = new Map();
  /** Once storage has failed, tabs may know different things. */
  hasFailed = false;

  constructor(seed, tally) {
    this.profile = new Profile({}, seed);
    this.tally = (name) => tally.set(name, (tally.get(name) ?? 0) + 1);
  }

  below = (count) => Math.floor(this.profile.random() * count);
  pick = (items) => items[this.below(items.length)];

  /** Follows a tab's events, to learn what its player has done and been told. */
  watch(tab) {
    const note = (event) => {
      const { state } = tab;
      const { setup, game, phase, player, isAssisted } = state;
      if (player === "replay") return;
      if (event === "load") {
        // A game that is rewound looks as it once did, and is another.
        const known =
          phase === "paused" &&
          state.activity.kind !== "practice" &&
          this.games.get(looksOf(state));
        // Games on a shared seed can look alike, and a bot splits one in two.
        const isUnsure = isAssisted || state.activity.kind !== "free";
        this.shown.set(tab, known || { kind: kindOf(setup), score: 0, moves: 0, isUnsure });
        if (known && !known.isUnsure && !this.hasFailed) {
          expect([known.hasEnded, game.moves], "rule 3").toEqual([undefined, known.moves]);
          this.tally("came back");
        }
      }
      const own = this.shown.get(tab);
      if (event === "start" && state.activity.kind === "daily")
        expect(setup.day, "rule 3").toBe(state.today);
      if (event !== "move" && event !== "end") return;
      own.isUnsure ||= isAssisted;
      if (!own.isUnsure && !this.hasFailed) expect(own.hasEnded, "rule 3").toBeUndefined();
      this.games.set(looksOf(state), own);
      own.moves = game.moves;
      if (!isAssisted) own.score = Math.max(own.score, game.score);
      if (event === "end") this.checkEnding(state, own);
    };
    tab.listen(note);
    note("load");
    return tab;
  }

  checkEnding({ setup, game, outcome, isAssisted, toBeat }, own) {
    own.hasEnded = true;
    const isCalledBest = /New best|best yet/.test(outcome.title + outcome.standing);
    if (isAssisted) expect(outcome.title + outcome.text, "rule 4").not.toMatch(/You|best/);
    else if (toBeat > game.score) expect(outcome.title, "rule 4").toMatch(/^The ghost wins/);
    if (isAssisted || own.isUnsure || this.hasFailed || setup.rules.twists.includes("poison"))
      return;
    const others = [...this.games.values()].filter(
      (each) => each !== own && each.kind === own.kind,
    );
    const best = Math.max(0, ...others.map(({ score }) => score));
    if (game.score !== best || best === 0) expect(isCalledBest, "rule 4").toBe(game.score > best);
    if (isCalledBest) this.tally("new best");
  }

  /** Rule 1, from the labels that a menu would show as chosen. */
  checkOptions({ activity, options, setup, settings }) {
    const description = describeRules(setup).join();
    expect(this.descriptions.get(description) ?? kindOf(setup), description).toBe(kindOf(setup));
    this.descriptions.set(description, kindOf(setup));
    if (!("options" in activity)) return;
    const chosen = (name) =>
      MENU[name].choices(options, settings.ownMazes ?? []).filter(({ isChosen }) => isChosen);
    const { rules } = setup;
    const [maze] = chosen("maze").map(({ changes }) => changes.maze && parseMaze(changes.maze));
    expect(
      {
        mode: chosen("mode").map(({ label }) => label),
        size: maze ? [`${maze.width}x${maze.height}`] : chosen("size").map(({ label }) => label),
        maze: [maze.name, maze.walls ?? []],
        speed: chosen("speed").map(({ hint }) => Number.parseFloat(hint) || "step"),
        sprint: chosen("sprint").map(({ label }) => Number(label))[0],
        accelerates: chosen("accelerate").length > 0,
        foods: chosen("foods").map(({ label }) => Number(label)),
        twists: chosen("twists").map(({ label }) => label.toLowerCase()),
      },
      "rule 1",
    ).toEqual({
      mode: [rules.foodSize > 1 ? "Applet" : { walls: "Classic", wrap: "Borderless" }[rules.edges]],
      size: [`${rules.width}x${rules.height}`],
      maze: [setup.name, rules.walls],
      speed: [setup.stepwise ? "step" : setup.speed],
      sprint: setup.sprint,
      accelerates: setup.accelerates,
      foods: [rules.foodCount],
      twists: rules.twists,
    });
    this.chosenSets.add(JSON.stringify(writeOptions(options)));
  }

  /** Whether a game with these looks is stored, and has not been given up. */
  isStored(looks) {
    const { kind, moves } = this.games.get(looks);
    return [...this.profile.data].some(([key, text]) => {
      const save = key.startsWith("saved-") && JSON.parse(text);
      const replay = save && !save.givenUp && decodeReplay(save.replay);
      return replay && kindOf(replay) === kind && replay.moves.length === moves;
    });
  }

  /** Things that may end a game, which must then be undoable. */
  endings = {
    restart: (tab) => tab.restart(),
    choose: (tab) => {
      if (!("options" in tab.state.activity)) return;
      const name = this.pick([
        "mode",
        "mode",
        "maze",
        "size",
        "speed",
        "accelerate",
        "foods",
        "twists",
      ]);
      const { options, settings } = tab.state;
      tab.choose(this.pick(MENU[name].choices(options, settings.ownMazes ?? [])).changes);
    },
    maze: (tab) => openText(tab, this.pick(MAZES), this.pick(tab.state.settings.ownMazes ?? [])),
    removeMaze: (tab) => removeMaze(tab, this.pick(tab.state.settings.ownMazes ?? [])),
    bot: (tab) => {
      tab.setBot(greedy);
      const { moves } = tab.state.game;
      this.profile.play(tab, (game) => game.moves > moves && this.below(8) === 0);
      tab.setBot(undefined);
    },
  };

  /** Things that must leave a game in progress to come back to. */
  visits = {
    home: (tab) => tab.open(tab.home),
    sprint: (tab) => tab.open(tab.sprint(3)),
    rewind: (tab) => tab.rewind()?.then(() => tab.pause()),
    daily: (tab) => tab.open({ kind: "daily" }),
    link: (tab) => openText(tab, this.pick(LINKS)),
    watch: (tab) => tab.open({ kind: "watch", replay: FRIEND }),
    race: (tab) => tab.open({ kind: "race", replay: FRIEND }),
    takeOver: (tab) => tab.seek(this.below(9)) ?? tab.takeOver(),
    back: (tab) => tab.back(),
    theme: (tab) => tab.prefer({ theme: this.pick(["lcd", "dark"]) }),
    badText: (tab) => openText(tab, this.pick(BAD_TEXTS)),
    badSize: (tab) => tab.choose({ size: "1x1" }),
    reopen: (tab) => {
      const saved = this.pick([...tab.others.waiting, tab.others.undoable]);
      return saved && tab.reopen(saved);
    },
    import: async (tab) => {
      const settings = this.pick([
        {},
        { mode: "Borderless", muted: true },
        { foods: "3", pad: true },
      ]);
      await openText(
        tab,
        JSON.stringify({ format: "snakeline", version: 1, settings, scores: [] }),
      );
      this.chosenSets.add(JSON.stringify(writeOptions(readOptions(settings))));
      const isClaimed = tab.state.notices.at(-1).text.startsWith("Imported");
      if (this.profile.fault) expect(isClaimed, "rule 4").toBe(false);
      if (!isClaimed) return;
      expect(JSON.parse(formatBackup(tab.store).text).settings, "rule 4").toEqual({
        ...settings,
        ownMazes: expect.any(Array),
      });
    },
    leaveLongLink: async (tab) => {
      const before = looksOf(tab.state);
      this.profile.slowness = 6;
      const opening = openText(tab, LONG_LINK);
      this.profile.slowness = 0;
      expect(tab.state.progress.share, "rule 5").toBeLessThan(1);
      tab.jobs.cancel();
      await this.profile.settle();
      expect([await opening, looksOf(tab.state), tab.state.progress], "rule 5").toEqual([
        false,
        before,
        undefined,
      ]);
    },
  };

  async command(tab, commands) {
    const [name, run] = this.pick(Object.entries(commands));
    tab.sync();
    const before = tab.state;
    const [looks, wasUnderWay] = [looksOf(before), isUnderWay(before)];
    const snapshot = () => [
      looksOf(tab.state),
      tab.state.options,
      tab.state.settings,
      [...this.profile.data],
    ];
    const untouched = snapshot();
    try {
      await run(tab);
    } catch (error) {
      if (!(error instanceof SnakelineError)) throw error;
      if (!this.hasFailed) expect(snapshot(), `rule 2: ${name}`).toEqual(untouched);
      this.tally("refused");
    }
    const isKnown =
      wasUnderWay && this.games.has(looks) && before.game.moves !== before.activity.at;
    if (!isKnown || looksOf(tab.state) === looks || (name === "bot" && before.isAssisted)) return;
    const { undoable } = tab.others;
    if (commands === this.endings && tab.state.activity.kind === before.activity.kind) {
      this.games.get(looks).wasGivenUp = true;
      // Storage that fails must not matter within one visit.
      expect(undoable?.game.moves.length, `rule 2: ${name}`).toBe(JSON.parse(looks)[2]);
      if (this.below(2) === 0) return;
      await tab.reopen(undoable);
      expect(looksOf(tab.state), "rule 2").toBe(looks);
      this.tally("undone");
    } else if (!this.hasFailed && !this.games.get(looks).isUnsure) {
      expect(this.isStored(looks), `rule 2: ${name}`).toBe(true);
      this.tally("left waiting");
    }
  }

  play(tab) {
    const isWild = this.below(4) === 0;
    const choose = (game) => (isWild ? this.pick([..."UDLR"]) : towardsFood(game));
    if (tab.state.phase === "over") tab.restart();
    this.profile.play(tab, () => this.below(isWild ? 60 : 15) === 0, choose);
    tab.pause();
    const { setup, game, isAssisted, player } = tab.state;
    const isInTime = setup.day && dayNumber(dayAt(this.profile.time)) - dayNumber(setup.day) <= 1;
    if (isInTime && game.score > 0 && !isAssisted && player === "person")
      this.scoredDays.add(dayNumber(setup.day));
  }

  async reload(index) {
    const old = this.tabs[index];
    const [looks, wasUnderWay] = [looksOf(old.state), isUnderWay(old.state)];
    const own = this.shown.get(old);
    this.tabs[index] = this.watch(await this.profile.reload(old));
    if (!wasUnderWay || own.isUnsure || own.hasEnded || own.wasGivenUp || this.hasFailed) return;
    // Another tab may have played on.
    if (own.moves === JSON.parse(looks)[2] && this.isStored(looks)) {
      expect(looksOf(this.tabs[index].state), "rule 3").toBe(looks);
      this.tally("reloaded");
    }
  }

  async step(mayFail) {
    const { profile, tabs } = this;
    const index = this.below(tabs.length);
    const roll = this.below(100);
    if (tabs.length === 0 || (roll < 5 && tabs.length < 3))
      tabs.push(this.watch(await profile.tab()));
    else if (roll < 9) tabs.splice(index, 1)[0].close();
    else if (roll < 17) await this.reload(index);
    else if (roll < 20) profile.time += DAY_MS;
    else if (roll < 23)
      profile.fault = mayFail ? this.pick(["full", "blocked", undefined, undefined]) : undefined;
    else if (roll < 60) this.play(tabs[index]);
    else await this.command(tabs[index], roll < 72 ? this.endings : this.visits);
    this.hasFailed ||= profile.fault !== undefined;

    for (const tab of tabs) this.checkOptions(tab.state);
    const stored = readOptions(JSON.parse(profile.data.get("settings") ?? "{}"));
    expect([...this.chosenSets], "rule 3").toContain(JSON.stringify(writeOptions(stored)));
    if (this.hasFailed || tabs.length === 0) return;
    const today = dayNumber(dayAt(profile.time));
    let streak = 0;
    while (this.scoredDays.has(today - Number(!this.scoredDays.has(today)) - streak)) streak++;
    expect(tabs[0].records.streak(), "rule 4").toBe(streak);
    if (streak > 1) this.tally("streak");
  }
}

const RUNS = Number(process.env.MODEL_RUNS ?? 60);

test("the five rules hold, whatever a player does", { timeout: RUNS * 5000 }, async () => {
  const tally = new Map();
  for (let seed = 1; seed <= RUNS; seed++) {
    const run = new Run(seed, tally);
    for (let step = 0; step < 250; step++) {
      await run.step(seed % 3 === 0).catch((error) => {
        error.message = `seed ${seed}, step ${step}: ${error.message}`;
        throw error;
      });
    }
  }
  // Each check must have had cases to judge.
  for (const name of [
    "came back",
    "new best",
    "refused",
    "undone",
    "left waiting",
    "reloaded",
    "streak",
  ]) {
    expect(tally.get(name), name).toBeGreaterThan(20);
  }
});
