import { formatShare } from "../formats/phrases.js";
import { actionFor } from "../play/commands.js";
import { describeRules } from "../play/describe.js";
import type { StoringController, StoringState } from "../play/storing-controller.js";
import { GameScreen } from "./draw/game-screen.js";
import { layOut } from "./draw/layout.js";
import { drawNotice } from "./draw/panel.js";
import { BAD, GOOD, type Hint, NOTABLE, QUIT } from "./draw/text.js";
import { type Loop, type View, windowSize } from "./loop.js";
import { MenuView } from "./menu-view.js";
import type { Canvas, Span, TextLine } from "./screen/canvas.js";
import { directionOfKey } from "./screen/keyboard.js";
import { BOLD, DIM } from "./screen/style.js";

const MENU: Hint = ["M", "menu"];
const PACE: Hint = ["+/-", "speed"];

/** The game on the board, whether it is played or watched: its keys, and the words round it. */
export class PlayView implements View {
  private screen: GameScreen | undefined;
  /** A saved game that the player has not yet taken up. */
  private isOffer = false;

  constructor(
    private readonly controller: StoringController,
    private readonly loop: Loop,
  ) {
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
    const { controller } = this;
    const { state } = controller;
    const direction = directionOfKey(key);
    if (state.progress) return undefined;
    if (key === "+" || key === "=" || direction === "U") controller.setRate(state.rate * 2);
    if (key === "-" || direction === "D") controller.setRate(state.rate / 2);
    return state.player === "replay"
      ? this.pressInReplay(key, state)
      : this.pressInRound(key, state);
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
    const { state } = this.controller;
    if (state.progress) {
      const { label, share } = state.progress;
      drawNotice(canvas, [
        [`${label}: ${formatShare(share)}`, NOTABLE],
        ["Q quits.", DIM],
      ]);
      return;
    }
    const picture = this.controller.picture(now);
    const notices = state.phase === "playing" ? [] : state.notices;
    this.screen ??= new GameScreen(describeRules(state.setup).join(", "));
    this.screen.draw(canvas, picture, {
      status: statusOf(state),
      hints: this.hints(state),
      panel: [
        ...this.panel(state, picture.countIn),
        ...notices.map(({ text }): Span => [text, NOTABLE]),
      ],
    });
  }

  private pressInRound(key: string, { phase, player, finished }: StoringState): unknown {
    const { controller } = this;
    const direction = player === "person" ? directionOfKey(key) : undefined;
    const undoable = key === "u" && phase !== "playing" && controller.others.undoable;
    if (key === "m") {
      controller.pause();
      this.loop.show(new MenuView(controller, () => this.loop.show(this)));
    } else if (direction) {
      if (phase === "paused") controller.play();
      controller.steer(direction);
    } else if (phase === "playing") {
      if (key === "space" || key === "p" || key === "escape") controller.pause();
    } else if (key === "n" || key === "r") controller.restart();
    else if (key === "escape") return controller.back();
    else if (undoable) return controller.reopen(undoable);
    else if (key === "v" && phase === "over" && finished) {
      const opening = controller.open({ kind: "watch", replay: finished.replay });
      return opening.then((isOpen) => isOpen && controller.play());
    } else if (key === "p") controller.play();
    else if (key === "space" || key === "enter") actionFor(controller, "confirm", 0)?.();
    return undefined;
  }

  private pressInReplay(key: string, { position, length }: StoringState): unknown {
    const { controller } = this;
    const direction = directionOfKey(key);
    const tenths = { home: 0, end: 10 }[key] ?? (/^\d$/.test(key) ? Number(key) : undefined);
    if (key === "escape" || key === "v") return controller.back();
    if (key === "t") return controller.takeOver();
    if (key === "space" || key === "enter" || key === "p") actionFor(controller, "confirm", 0)?.();
    else if (direction === "L" || direction === "R")
      controller.seek(position + (direction === "R" ? 1 : -1));
    else if (tenths !== undefined) controller.seek((length * tenths) / 10, "plays on");
    return undefined;
  }

  private hints({ phase, player, activity, finished }: StoringState): Hint[] {
    if (player === "replay") {
      const isOwn = "replay" in activity && activity.replay === finished?.replay;
      const toggle: Hint = ["Space", phase === "playing" ? "pause" : "play"];
      return [
        toggle,
        isOwn ? ["V", "back"] : QUIT,
        ["Left/Right", "step"],
        PACE,
        ["0-9", "jump"],
        ["T", "take over"],
      ];
    }
    if (phase === "playing") return [["Space", "pause"], player === "bot" ? PACE : MENU, QUIT];
    const hints: Record<typeof phase, Hint[]> = {
      ready: [["Arrows/WASD", "start"]],
      paused: [
        ["Space", "resume"],
        ["N", "new game"],
      ],
      over: [
        ["Space", "again"],
        ["V", "view replay"],
      ],
    };
    const undo: Hint[] = this.controller.others.undoable ? [["U", "undo"]] : [];
    const back: Hint[] = activity.kind === "practice" ? [["Esc", "replay"]] : [];
    return [...hints[phase], MENU, QUIT, ...back, ...undo];
  }

  private panel(
    { outcome, player, phase, setup, today, isAssisted }: StoringState,
    countIn: number,
  ): Span[] {
    if (outcome) {
      const lines: Span[] = [
        [outcome.title, outcome.isGood ? GOOD : BAD],
        [outcome.text, BOLD],
      ];
      if (player === "replay") return isAssisted ? [...lines, ["Assisted game", DIM]] : lines;
      const streak = setup.day ? this.controller.records.streak() : 0;
      if (streak > 1) lines.push([`${streak} days in a row`, GOOD]);
      return [...lines, ["Quit for the replay code", DIM]];
    }
    if (countIn > 0) return [[String(countIn), NOTABLE]];
    if (phase !== "paused" || player === "replay") return [];
    const age: Span[] =
      setup.day && setup.day !== today ? [["This is not today's challenge."]] : [];
    return this.isOffer
      ? [["Saved game", NOTABLE], ["Resume where you left off?"], ...age]
      : [["Paused", NOTABLE], ...age];
  }
}

function statusOf({
  player,
  phase,
  rate,
  position,
  length,
  isAssisted,
  game,
  best,
}: StoringState): TextLine {
  const pace = rate < 1 ? `x1/${1 / rate}` : `x${rate}`;
  if (player === "replay") {
    const count = `${String(position).padStart(String(length).length)}/${length}`;
    return [[phase === "paused" ? "Paused " : `${pace} `, NOTABLE], [count]];
  }
  if (isAssisted) return [[player === "bot" ? `Autopilot ${pace}` : "Practice", NOTABLE]];
  return [
    ["Best ", DIM],
    [String(Math.max(game.score, best)), game.score > best ? NOTABLE : BOLD],
  ];
}
