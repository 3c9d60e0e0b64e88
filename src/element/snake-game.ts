import type { GameView } from "../engine/game-view.js";
import type { RunState } from "../play/runner.js";
import { ATTRIBUTES, ElementWithAttributes, RULE_ATTRIBUTES, runnerFrom } from "./attributes.js";
import { Cabinet, type CabinetEvent } from "./cabinet.js";
import { cardFor } from "./card.js";
import { Display } from "./display.js";
import { fireEvents } from "./events.js";
import { bindAttention } from "./input/attention.js";
import { bindGamepads } from "./input/gamepad.js";
import { bindKeyboard } from "./input/keyboard.js";
import { type Command, listen } from "./input/listen.js";
import { bindSwipes } from "./input/swipe.js";
import { createPanel, type Panel } from "./panel.js";
import { Sound } from "./sound.js";
import { resolveTheme, themeFault } from "./themes.js";

/** `<snake-game>`: the whole game in one tag. */
export class SnakeGameElement extends ElementWithAttributes {
  static readonly observedAttributes = ATTRIBUTES;

  readonly #sound = new Sound();
  readonly #cabinet: Cabinet = new Cabinet(() => runnerFrom(this));
  readonly #panel: Panel = createPanel(
    this.attachShadow({ mode: "open", delegatesFocus: true }),
    (command) => {
      this.#takeFocus();
      this.#obey(command);
    },
  );
  /** Attributes often change several at a time, so the new game is made when it is first needed. */
  #isStale = true;
  #display: Display | undefined;
  #bindings: AbortController | undefined;

  constructor() {
    super();
    this.#cabinet.listeners.add((event) => this.#hear(event));
  }

  /** @internal The site drives the element through this. */
  get cabinet(): Cabinet {
    if (this.#isStale) {
      this.#isStale = false;
      this.#cabinet.best = 0;
      this.#cabinet.restart();
    }
    return this.#cabinet;
  }

  /** The present game. A restart makes a new one. */
  get game(): GameView {
    return this.cabinet.runner.game;
  }

  get state(): RunState {
    return this.cabinet.runner.state;
  }

  /** Starts a round, a new one if the last is over, and takes focus so that keys steer it. */
  start(): void {
    if (this.state === "over") this.restart();
    if (this.state === "ready") this.#play();
  }

  pause(): void {
    this.cabinet.pause();
  }

  resume(): void {
    if (this.state === "paused") this.#play();
  }

  /** Sets up a new round, which waits for its first key. */
  restart(): void {
    this.cabinet.restart();
  }

  /** @internal */
  connectedCallback(): void {
    // A property set before the script loaded hides its accessor.
    for (const [name, value] of Object.entries(this)) {
      if (ATTRIBUTES.includes(name) && Reflect.deleteProperty(this, name))
        Reflect.set(this, name, value);
    }
    this.#bindings = new AbortController();
    const { signal } = this.#bindings;
    const { frame, stage } = this.#panel;
    const { cabinet } = this;
    cabinet.setInView(true);
    const obey = this.#obey.bind(this);
    bindKeyboard(frame, signal, obey);
    bindSwipes(stage, signal, obey);
    bindGamepads(frame, signal, obey);
    bindAttention(frame, signal, {
      blurred: () => cabinet.isSteered && cabinet.pause(),
      sighted: (isInView) => cabinet.setInView(isInView),
    });
    for (const type of ["focusin", "focusout"])
      listen(frame, type, signal, () => this.#showPanel());
    const theme = (): ReturnType<typeof resolveTheme> => resolveTheme(this.getAttribute("theme"));
    this.#display = new Display(this.#panel, cabinet, signal, theme, () => this.#showPanel());
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#bindings?.abort();
    this.#display = undefined;
    this.#cabinet.setInView(false);
    this.#sound.close();
  }

  /** @internal */
  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (old === value) return;
    this.#isStale ||= RULE_ATTRIBUTES.includes(name);
    queueMicrotask(() => this.cabinet && this.#display?.refresh());
    if (name !== "autopilot") return;
    if (value === null) this.cabinet.setBot(undefined);
    else {
      import("./autopilot.js").then(
        ({ engage }) => this.autopilot && engage(this.cabinet),
        (error: Error) => this.cabinet.botFailed(error),
      );
    }
  }

  #showPanel(): void {
    const { runner, best, isNewBest, isSteered, remark } = this.#cabinet;
    const { game, state } = runner;
    const fault = this.#cabinet.fault ?? themeFault(this.getAttribute("theme"));
    const hasFocus = state === "ready" && this.matches(":focus-within");
    const card = fault
      ? { title: "Cannot play", text: fault }
      : cardFor(runner, performance.now(), isNewBest, hasFocus);
    const notes = [best > 0 && `Best ${best}`, remark];
    const running = isSteered ? `Score ${game.score}` : state;
    this.#panel.show({
      score: game.score,
      note: notes.filter(Boolean).join(" · "),
      card,
      isCardHigh: ((state === "ready" && game.foods[0]) || game.head).y >= game.height / 2,
      isPlaying: state === "playing",
      isSteered: isSteered && (state === "ready" || state === "playing"),
      hasPad: this.pad,
      isMuted: this.sound ? this.#sound.isMuted : undefined,
      spoken: card ? `${card.title ?? ""} ${card.text ?? ""}` : running,
    });
  }

  #obey(command: Command, isRepeat = false): boolean {
    if (command === "mute" && this.sound && !isRepeat) {
      this.#sound.toggleMute();
      this.#showPanel();
    }
    if (this.sound) this.#sound.unlock();
    if (command === "mute") return this.sound;
    // A card's button is about to go, and must not take the focus with it.
    if (this.shadowRoot?.activeElement?.matches(".card *")) this.#takeFocus();
    return this.cabinet.obey(command, isRepeat);
  }

  #hear(event: CabinetEvent): void {
    const { runner } = this.#cabinet;
    if (event === "move") {
      if (runner.step && this.sound) this.#sound.play(runner.step, runner.game.score);
    } else if (event === "load" || event === "start") this.#display?.refresh();
    else {
      this.#showPanel();
      this.#display?.wake();
    }
    fireEvents(this, runner, event);
  }

  #play(): void {
    if (this.#cabinet.isSteered) this.#takeFocus();
    this.#cabinet.play();
  }

  #takeFocus(): void {
    this.#panel.frame.focus({ preventScroll: true });
  }
}
