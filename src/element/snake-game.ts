import type { Bot } from "../engine/bot.js";
import type { GameView } from "../engine/game.js";
import type { SnakeView } from "../engine/simulation.js";
import { actionFor, isTurn } from "../play/commands.js";
import { Controller, type ControllerEvent, LATE_KEY_MS } from "../play/controller.js";
import type { Device } from "../play/live-clock.js";
import { DEFAULT_OPTIONS } from "../play/setup.js";
import { ATTRIBUTES, activityOf, ElementWithAttributes, RULE_ATTRIBUTES } from "./attributes.js";
import { BestOfVisit, browserHost, listen, versusScreen } from "./browser.js";
import { type Layer, Scene } from "./draw/scene.js";
import { fireEvents } from "./events.js";
import { FrameLoop } from "./frame-loop.js";
import { bindAttention } from "./input/attention.js";
import { bindGamepads } from "./input/gamepad.js";
import { bindKeyboard, type Input, type Obey } from "./input/keyboard.js";
import { bindSwipes } from "./input/swipe.js";
import type { Page } from "./page.js";
import { createPanel, type Panel } from "./panel.js";
import { Sound } from "./sound.js";
import { themeFault } from "./themes.js";
import { onTurnedBoard } from "./turned.js";

type PlayedGame = GameView & { readonly snakes: readonly SnakeView[] };

/** `<snake-game>`: the whole game in one tag. It shows a controller, and sends it input. */
export class SnakeGameElement extends ElementWithAttributes {
  static readonly observedAttributes = ATTRIBUTES;

  readonly #best = new BestOfVisit();
  readonly #controller: Controller;
  readonly #page: Page | undefined;
  readonly #sound: Sound;
  readonly #scene = new Scene();
  readonly #panel: Panel;
  /** Attributes often change several at a time, so the new game is made when it is first needed. */
  #isStale = false;
  #opening: Promise<unknown> | undefined;
  /** Why nothing can be played. */
  #fault: string | undefined;
  #bot: Bot | undefined;
  #loop: FrameLoop | undefined;
  #bindings: AbortController | undefined;

  /** @internal */
  constructor(page?: Page) {
    super();
    const controller = page?.controller ?? new Controller(browserHost, this.#best);
    this.#page = page;
    const root = this.attachShadow({ mode: "open", delegatesFocus: true });
    this.#panel = createPanel(root, page?.styles, (input) => {
      this.takeFocus();
      this.#obey(input);
    });
    this.#controller = controller;
    this.#sound = new Sound(controller);
    controller.listen((event) => this.#hear(event));
  }

  /** The present game. A restart makes a new one. In a match, it is the first person's snake. */
  get game(): PlayedGame {
    return this.#current().state.game as unknown as PlayedGame;
  }

  get state(): "ready" | "playing" | "paused" | "over" {
    return this.#current().state.phase;
  }

  /** Starts a round, a new one if the last is over, and takes focus so that keys steer it. */
  start(): void {
    if (this.#current().state.progress) this.#opening?.then((isOpen) => isOpen && this.start());
    else if (this.state === "over") this.restart();
    if (this.state === "ready") this.#play();
  }

  pause(): void {
    this.#current().pause();
  }

  resume(): void {
    if (this.state === "paused") this.#play();
  }

  /** Sets up a new round, which waits for its first key. */
  restart(): void {
    if (!this.#current().state.progress) this.#controller.restart();
  }

  /** @internal Draws over the snakes' bodies, until the function that it returns is called. */
  addLayer(layer: Layer): () => void {
    this.#scene.layers.add(layer);
    this.#loop?.wake();
    return () => this.#scene.layers.delete(layer) && this.#loop?.wake();
  }

  /** @internal `focus` would leave it on a button that the page has put in the card. */
  takeFocus(): void {
    this.#panel.frame.focus({ preventScroll: true });
  }

  /** @internal Takes in a change to the page's `looks`. */
  refresh(): void {
    this.#loop?.refresh();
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
    const { frame } = this.#panel;
    const controller = this.#current();
    this.#bindInput(signal);
    for (const type of ["focusin", "focusout"])
      listen(frame, type, signal, () => this.#showPanel());
    const showPanel = this.#showPanel.bind(this);
    this.#loop = new FrameLoop(
      this,
      this.#page,
      this.#panel,
      controller,
      this.#scene,
      signal,
      showPanel,
    );
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#bindings?.abort();
    this.#loop = undefined;
    this.#sound.close();
  }

  /** @internal */
  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (old === value) return;
    this.#isStale ||= RULE_ATTRIBUTES.includes(name);
    queueMicrotask(() => this.#current() && this.#loop?.refresh());
    if (name !== "autopilot") return;
    if (value === null) this.#setBot(undefined);
    else {
      import("../bots/autopilot/index.js")
        .then(({ autopilot }) => this.autopilot && this.#setBot(autopilot))
        .catch((error: Error) => this.#fail(`autopilot: ${error.message}`));
    }
  }

  /** The controller, with the game that the attributes ask for. */
  #current(): Controller {
    if (this.#isStale) {
      this.#isStale = false;
      this.#fault = undefined;
      this.#best.forget();
      const fail = ({ message }: Error): void =>
        this.#fail(this.replay ? `replay: ${message}` : message);
      try {
        this.#opening = this.#controller.open(activityOf(this), { bot: this.#bot }).catch(fail);
      } catch (error) {
        fail(error as Error);
      }
    }
    return this.#controller;
  }

  #bindInput(signal: AbortSignal): void {
    const [{ frame, stage }, page, controller] = [this.#panel, this.#page, this.#controller];
    const isInSight = bindAttention(frame, signal, controller);
    const obey: Obey = (...input) => isInSight() && this.#obey(...input);
    const isForGame = (event: Event): boolean => page?.isForGame(event) ?? true;
    const startsSwipe = (event: PointerEvent): boolean =>
      controller.state.player === "person" &&
      // The pad's keys make their own turns.
      !event.composedPath().includes(this.#panel.pad, 1) &&
      isForGame(event) &&
      // A finger on a guest's board that has no focus is scrolling the page.
      this.#panel.takesPointer(event);
    bindKeyboard(page ? document : frame, signal, isForGame, controller, obey);
    bindSwipes(page ? document : stage, signal, startsSwipe, (turn, start) =>
      this.#obey(turn, false, versusScreen?.halfOf(start, stage)),
    );
    bindGamepads(frame, signal, obey);
    this.#sound.bind(page ? document : frame, signal, () => this.sound);
  }

  #setBot(bot: Bot | undefined): void {
    this.#bot = bot;
    this.#isStale ||= Boolean(this.#fault || this.#controller.state.progress);
    if (this.#isStale) this.#current();
    else this.#controller.setBot(bot);
  }

  #fail(message: string): void {
    this.#fault = message;
    void this.#controller.open({ kind: "free", options: DEFAULT_OPTIONS });
  }

  #showPanel(countIn = this.#controller.picture(performance.now()).countIn): void {
    const { state } = this.#controller;
    this.#panel.show(state, {
      countIn,
      fault: this.#fault,
      warning: themeFault(this.getAttribute("theme")),
      hasFocus: state.phase === "ready" && (Boolean(this.#page) || this.matches(":focus-within")),
      isTurned: this.#loop?.isTurned ?? false,
      hasJustEnded: this.#controller.hasJustEnded,
      hasPad: this.pad,
      isMuted: this.sound ? Boolean(state.settings.muted) : undefined,
    });
  }

  #obey(input: Input, isRepeat = false, device?: Device): boolean {
    if (input === "mute" && this.sound && !isRepeat)
      this.#controller.prefer({ muted: !this.#sound.isMuted });
    if (this.sound) this.#sound.unlock();
    if (input === "mute") return this.sound;
    const controller = this.#current();
    const { player } = controller.state;
    const isSteering = isTurn(input) && player === "person";
    const act = actionFor(
      controller,
      isSteering && this.#loop?.isTurned ? onTurnedBoard(input) : input,
      device,
    );
    if (this.#fault || act === undefined) return false;
    // A card's button is about to go, and must not take the focus with it.
    if (this.#page || this.shadowRoot?.activeElement?.matches(".card *")) this.takeFocus();
    // A repeat is claimed, and does nothing but step on through a replay.
    if (!isRepeat || (isTurn(input) && !isSteering)) act();
    this.#loop?.wake();
    return true;
  }

  #hear(event: ControllerEvent): void {
    const steps = event === "move" ? this.#controller.steps : [];
    if (this.sound) for (const step of steps) this.#sound.play(step);
    // Once no swipe can be a late one, swipes scroll the page again.
    if (event === "end") setTimeout(() => this.#showPanel(), LATE_KEY_MS + 20);
    if (event === "record") {
      this.#scene.celebrate();
      if (this.sound) this.#sound.celebrate();
    }
    if (event === "load" || event === "start") this.#loop?.refresh();
    else if (event !== "move") {
      this.#showPanel();
      this.#loop?.wake();
    }
    fireEvents(this, this.#controller, event);
  }

  #play(): void {
    if (this.#fault) return;
    if (this.#controller.state.player === "person") this.takeFocus();
    this.#controller.play();
  }
}
