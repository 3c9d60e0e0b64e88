import { formatShare } from "../formats/phrases.js";
import type { State } from "../play/controller.js";
import type { Input } from "./input/keyboard.js";
import styles from "./styles.css?inline";

/** What the panel shows besides the controller's state. */
interface Surroundings {
  readonly countIn: number;
  readonly fault: string | undefined;
  readonly hasFocus: boolean;
  readonly hasPad: boolean;
  /** `undefined` for a game without sound. */
  readonly isMuted: boolean | undefined;
}

/** The message over the board. `action` labels a button that does what Space does. */
type Card = Readonly<Partial<Record<"title" | "text" | "action", string>>>;

function cardFor(state: State, { countIn, fault, hasFocus }: Surroundings): Card | undefined {
  const { phase, progress, outcome } = state;
  const isReplay = state.player === "replay";
  if (fault) return { title: "Cannot play", text: fault };
  if (progress)
    return { title: progress.label, text: formatShare(progress.share), action: "Cancel" };
  if (outcome) return { ...outcome, action: isReplay ? "Watch again" : "Play again" };
  if (phase === "playing") return countIn > 0 ? { title: `${countIn}` } : undefined;
  if (isReplay) return phase === "ready" ? { action: "Watch the replay" } : undefined;
  if (phase === "paused") return { title: "Paused", action: "Resume" };
  const isTouch = matchMedia("(pointer: coarse)").matches;
  if (!hasFocus) return { text: `${isTouch ? "Tap" : "Click"} the board to play` };
  return { text: `${isTouch ? "Swipe" : "Press an arrow key"} to start` };
}

/** Everything in the shadow root. Text goes in as text, never as markup. */
export interface Panel {
  /** The focusable root. */
  readonly frame: HTMLElement;
  /** The room that the board is fitted into. */
  readonly stage: HTMLElement;
  readonly board: HTMLElement;
  readonly ground: HTMLCanvasElement;
  readonly actors: HTMLCanvasElement;
  show(state: State, surroundings: Surroundings): void;
}

const SVG = "http://www.w3.org/2000/svg";
const SPEAKER = "M4 9v6h3l5 4V5L7 9z";
const PAD = { U: "Up", L: "Left", D: "Down", R: "Right" } as const;

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

function setIcon(button: HTMLElement, name: string, shape: string): void {
  if (button.title === name) return;
  const [svg, path] = [document.createElementNS(SVG, "svg"), document.createElementNS(SVG, "path")];
  path.setAttribute("d", shape);
  svg.append(path);
  button.replaceChildren(svg);
  button.title = button.ariaLabel = name;
}

/** Rewriting the same text would make a screen reader repeat it. */
function setText(element: HTMLElement, text = ""): void {
  if (element.textContent !== text) element.textContent = text;
}

export function createPanel(root: ShadowRoot, press: (command: Input) => void): Panel {
  const button = (command: () => Input): HTMLElement =>
    Object.assign(make("button", ""), { onclick: () => press(command()) });
  let isPlaying = false;
  const [mute, restart, action] = (["mute", "restart", "confirm"] as const).map((command) =>
    button(() => command),
  ) as [HTMLElement, HTMLElement, HTMLElement];
  const play = button(() => (isPlaying ? "pause" : "confirm"));
  setIcon(restart, "Restart (R)", "M5 12a7 7 0 1 0 3-5.7L5 9m0-5v5h5");

  const pad = make("div", "pad");
  for (const [turn, name] of Object.entries(PAD) as [Input, string][]) {
    const key = pad.appendChild(make("button", ""));
    setIcon(key, name, "M5 15l7-7 7 7");
    // A turn cannot wait for the finger to lift; a click with no pointer comes from the keyboard.
    key.onpointerdown = () => press(turn);
    key.onclick = (event) => event.detail || press(turn);
  }

  const [score, note, spoken] = [
    make("span", "score"),
    make("span", "note"),
    make("div", "spoken"),
  ];
  const [title, text] = [make("b", ""), make("div", "")];
  const card = make("div", "card", title, text, action);
  const [ground, actors] = [make("canvas", ""), make("canvas", "")];
  const board = make("div", "board", ground, actors, card);
  const stage = make("div", "stage", board);
  const hud = make("div", "hud", make("span", "spoken", "Score"), score, note, mute, restart, play);
  const frame = make("div", "frame", hud, stage, pad, spoken);
  frame.tabIndex = 0;
  frame.role = "application";
  frame.ariaLabel = "Snake. Arrow keys steer, Space pauses, R restarts.";
  spoken.role = "status";
  // A constructed sheet needs no exception in a content security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  root.adoptedStyleSheets = [sheet];
  root.append(frame);

  let shown = "";
  function show(state: State, surroundings: Surroundings): void {
    const { game, phase, best, toBeat } = state;
    const { hasPad, isMuted } = surroundings;
    const message = cardFor(state, surroundings);
    const notes = [
      best > 0 && `Best ${best}`,
      toBeat !== undefined && `Ghost ${state.ghostScore} of ${toBeat}`,
    ];
    const isSteered = state.player === "person" && (phase === "ready" || phase === "playing");
    // The card keeps away from what the player must see.
    const isCardHigh = ((phase === "ready" && game.foods[0]) || game.head).y >= game.height / 2;
    // Most frames change nothing here.
    const summary = JSON.stringify([
      game.score,
      phase,
      message,
      notes,
      isSteered,
      isCardHigh,
      surroundings,
    ]);
    if (summary === shown) return;
    shown = summary;
    isPlaying = phase === "playing";
    const running = isSteered ? `Score ${game.score}` : phase;
    setText(score, `${game.score}`);
    setText(note, notes.filter(Boolean).join(" · "));
    setText(spoken, message ? `${message.title ?? ""} ${message.text ?? ""}` : running);
    setText(title, message?.title);
    setText(text, message?.text);
    setText(action, message?.action);
    action.hidden = !message?.action;
    card.hidden = !message;
    card.classList.toggle("high", isCardHigh);
    // Swipes then steer, and do not scroll.
    frame.classList.toggle("steered", isSteered);
    pad.hidden = !hasPad;
    mute.hidden = isMuted === undefined;
    if (isMuted) setIcon(mute, "Turn sound on (M)", `${SPEAKER}M16 9l5 6m0-6l-5 6`);
    else setIcon(mute, "Mute (M)", `${SPEAKER}M16 9q2 3 0 6m3-9q4 6 0 12`);
    if (isPlaying) setIcon(play, "Pause (Space)", "M8 5v14m8-14v14");
    else setIcon(play, "Play (Space)", "M8 5v14l11-7z");
  }

  return { frame, stage, board, ground, actors, show };
}
