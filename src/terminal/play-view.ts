import { formatShare } from "../formats/phrases.js";
import { actionFor, isTurn } from "../play/commands.js";
import { describeRules } from "../play/describe.js";
import type { StoringController, StoringState } from "../play/storing-controller.js";
import { captionsFor } from "./captions.js";
import { GameScreen } from "./draw/game-screen.js";
import { layOut } from "./draw/layout.js";
import { drawNotice } from "./draw/panel.js";
import { NOTABLE } from "./draw/text.js";
import { Keys } from "./keys.js";
import { type Loop, type View, windowSize } from "./loop.js";
import { HomeMenu } from "./menus/home.js";
import type { Canvas } from "./screen/canvas.js";
import { DIM } from "./screen/style.js";

/** The game on the board, whether it is played or watched, and its keys. */
export class PlayView implements View {
  private readonly keys: Keys;
  private screen: GameScreen | undefined;
  /** A saved game that the player has not yet taken up. */
  private isOffer = false;

  constructor(
    private readonly controller: StoringController,
    private readonly loop: Loop,
    private readonly botName = "Autopilot",
  ) {
    this.keys = new Keys(controller);
    controller.listen((event) => {
      if (event === "load") {
        const { phase, activity } = controller.state;
        this.screen = undefined;
        this.isOffer = phase === "paused" && activity.kind !== "practice";
      } else if (event === "start" || event === "resume") {
        this.isOffer = false;
        for (const notice of controller.state.notices) controller.dismiss(notice);
      }
    });
  }

  press(key: string): unknown {
    const { controller, keys, loop } = this;
    const { state } = controller;
    if (state.progress) return undefined;
    if (keys.opensMenu(key)) {
      controller.pause();
      return loop.show(new HomeMenu({ controller, keys, show: (view) => loop.show(view ?? this) }));
    }
    const tenths = { home: 0, end: 10 }[key] ?? (/^\d$/.test(key) ? Number(key) : undefined);
    if (state.player === "replay" && tenths !== undefined)
      return controller.seek((state.length * tenths) / 10, "plays on");

    const [command, device] =
      state.activity.kind === "versus" ? keys.matchCommandOf(key) : [keys.commandOf(key)];
    if (key === "+" || key === "=" || command === "U") controller.setRate(state.rate * 2);
    if (key === "-" || command === "D") controller.setRate(state.rate / 2);
    if (isTurn(command) && state.player === "person" && state.phase === "paused") controller.play();
    if (command === "restart" && !this.mayRestart(key, state)) return undefined;
    if (command) return actionFor(controller, command, device)?.();
    return state.player === "replay"
      ? this.pressInReplay(key, state)
      : this.pressInRound(key, state);
  }

  takesQ(): boolean {
    return this.keys.takesQ("on the board");
  }

  tick(now: number, hasTime: () => boolean): number | undefined {
    if (!layOut(windowSize(), this.controller.state.game)) this.controller.pause();
    return this.controller.tick(now, hasTime);
  }

  interrupt(): void {
    const { phase, player, progress } = this.controller.state;
    // A round that has not begun is made again, to fit the window as it now is.
    if (phase === "ready" && player === "person" && !progress) this.controller.restart();
    else this.controller.pause();
  }

  draw(canvas: Canvas, now: number): void {
    const { controller, keys, isOffer } = this;
    const { state } = controller;
    if (state.progress) {
      const { label, share } = state.progress;
      drawNotice(canvas, [
        [`${label}: ${formatShare(share)}`, NOTABLE],
        [`${keys.quitHint[0]} quits.`, DIM],
      ]);
      return;
    }
    const picture = controller.picture(now);
    this.screen ??= new GameScreen(describeRules(state.setup).join(", "));
    const view = { keys, isOffer, countIn: picture.countIn, botName: this.botName };
    this.screen.draw(canvas, picture, captionsFor(controller, state, view));
  }

  /** R and N lie beside steering keys, so only a sprint takes them while it runs. */
  private mayRestart(key: string, { phase, setup }: StoringState): boolean {
    return phase !== "playing" || setup.sprint !== undefined || this.keys.isOwn(key);
  }

  private pressInRound(key: string, { phase, finished, setup, activity }: StoringState): unknown {
    const { controller } = this;
    if (phase === "playing") return key === "escape" && controller.pause();
    if (key === "escape") return controller.back();
    if (key === "b") return controller.rewind();
    if (key === "c" && activity.kind === "sprint") return controller.changeCourse();
    const undoable = key === "u" && controller.others.undoable;
    if (undoable) return controller.reopen(undoable);
    const best = key === "g" && controller.records.best(setup)?.replay;
    if (best) return controller.open({ kind: "race", replay: best });
    const watched = phase === "over" ? finished : "replay" in activity ? activity : undefined;
    return key === "v" && watched && controller.watch(watched.replay);
  }

  private pressInReplay(key: string, { activity }: StoringState): unknown {
    const { controller } = this;
    if (key === "escape" || key === "v") return controller.back();
    if (key === "t") return controller.takeOver();
    return (
      key === "g" &&
      "replay" in activity &&
      !activity.replay.versus &&
      controller.open({ kind: "race", replay: activity.replay })
    );
  }
}
