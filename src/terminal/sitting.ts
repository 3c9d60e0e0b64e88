import type { Bot } from "../engine/game-view.js";
import type { Replay } from "../formats/replay.js";
import { describeRules } from "../play/describe.js";
import { Round } from "../play/round.js";
import { changeSettings, readSettings } from "../play/settings.js";
import { layOut } from "./draw/layout.js";
import { type Order, orderLike, setupFor } from "./order.js";
import { Records } from "./records.js";
import { MenuScene } from "./scenes/menu-scene.js";
import { ReplayScene } from "./scenes/replay-scene.js";
import { type RoundHost, RoundScene } from "./scenes/round-scene.js";
import type { WindowSize } from "./screen/canvas.js";
import { requireTerminal } from "./screen/tty.js";
import { Stage } from "./stage.js";

export interface SittingOptions {
  readonly isAscii: boolean;
  readonly bot?: Bot | undefined;
}

/** One run of the program in a terminal: which scene leads to which. */
export class Sitting implements RoundHost {
  readonly records = new Records();
  private readonly stage: Stage;
  private readonly bot: Bot | undefined;
  private order: Order = {};
  /** The position taken over from a replay, to which a new round returns. */
  private practice: Replay | undefined;
  private current: RoundScene | undefined;

  constructor({ isAscii, bot }: SittingOptions) {
    this.stage = new Stage({ isAscii, hasColour: !process.env.NO_COLOR });
    this.bot = bot;
  }

  window(): WindowSize {
    return this.stage.size;
  }

  /** With no order, it plays what the menu last chose. */
  play(order: Order | undefined): void {
    this.order = order ?? readSettings(this.records.shelf);
    const setup = setupFor(this.order, this.window());
    requireTerminal(
      'Use "snakeline web" to play in a browser, or "snakeline run" to run moves from text.',
    );
    // A game that the window cannot show waits, rather than be given up unseen.
    const fits = (saved: Replay): boolean =>
      layOut(this.window(), saved.rules) !== undefined &&
      (!order || isAskedFor(saved, setup, order));
    const saved = this.bot ? undefined : this.records.claimSave(fits);
    if (saved && !isAskedFor(saved, setup, {})) this.order = orderLike(saved);
    this.begin(saved ?? setup, saved !== undefined);
    this.open();
  }

  replay(replay: Replay): void {
    requireTerminal('Add --verify to print the result, or watch it in "snakeline web".');
    this.order = readSettings(this.records.shelf);
    this.showReplay(replay, undefined);
    this.open();
  }

  newRound(): void {
    this.begin(this.practice ?? setupFor(this.order, this.window()));
  }

  watch(round: Round): void {
    this.showReplay(round.replay(), this.back);
  }

  openMenu(): void {
    const { scores, shelf } = this.records;
    const menu = new MenuScene(this.order, {
      describe: (order) => {
        const setup = setupFor(order, this.window());
        return `${describeRules(setup)[0]}. Best ${scores.best(setup)?.score ?? 0}`;
      },
      play: (order) => {
        const { mode, size, speed, foods, twists, maze, accelerate, day } = order;
        if (!day) changeSettings(shelf, { mode, size, speed, foods, twists, maze, accelerate });
        this.order = order;
        this.practice = undefined;
        this.newRound();
      },
      back: this.back,
    });
    this.stage.show(menu);
  }

  private readonly back = (): void => {
    if (this.current) this.stage.show(this.current);
  };

  private begin(setup: Replay, isSaved = false): void {
    if (this.current) this.records.giveUp(this.current.round);
    const round = new Round(setup);
    if (!setup.assisted) round.setBot(this.bot);
    this.current = new RoundScene(round, this, isSaved);
    this.stage.show(this.current);
  }

  private showReplay(replay: Replay, back: (() => void) | undefined): void {
    const takeOver = (setup: Replay): void => {
      this.practice = setup;
      this.newRound();
    };
    this.stage.show(new ReplayScene(replay, { window: () => this.window(), takeOver, back }));
  }

  private open(): void {
    this.stage.open(() => {
      const { records, current } = this;
      const isSaved = current !== undefined && records.putAway(current.round);
      const paragraphs = records.results();
      if (isSaved) paragraphs.push("Game saved. Run snakeline to resume it.");
      if (paragraphs.length > 0) console.log(paragraphs.join("\n\n"));
      for (const notice of records.allNotices) console.error(`snakeline: ${notice}`);
    });
  }
}

/** Whether a saved game is of the kind that the flags ask for. Any other waits for a later start. */
function isAskedFor(saved: Replay, setup: Replay, { seed }: Order): boolean {
  const isSameKind = describeRules(saved).join() === describeRules(setup).join();
  return isSameKind && (!seed || saved.rules.seed === setup.rules.seed);
}
