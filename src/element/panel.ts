import type { Card } from "./card.js";
import type { Command } from "./input/listen.js";
import styles from "./styles.css?inline";

export interface PanelState {
  readonly score: number;
  readonly note: string;
  readonly card: Card | undefined;
  /** What the player must see is in the lower half of the board, so the card keeps to the upper. */
  readonly isCardHigh: boolean;
  readonly isPlaying: boolean;
  /** A person is at the controls, so swipes steer and do not scroll. */
  readonly isSteered: boolean;
  readonly hasPad: boolean;
  /** `undefined` for a game without sound. */
  readonly isMuted: boolean | undefined;
  readonly spoken: string;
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
  show(state: PanelState): void;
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

export function createPanel(root: ShadowRoot, press: (command: Command) => void): Panel {
  const button = (command: () => Command): HTMLElement =>
    Object.assign(make("button", ""), { onclick: () => press(command()) });
  let isPlaying = false;
  const [mute, restart, action] = (["mute", "restart", "confirm"] as const).map((command) =>
    button(() => command),
  ) as [HTMLElement, HTMLElement, HTMLElement];
  const play = button(() => (isPlaying ? "pause" : "confirm"));
  setIcon(restart, "Restart (R)", "M5 12a7 7 0 1 0 3-5.7L5 9m0-5v5h5");

  const pad = make("div", "pad");
  for (const [turn, name] of Object.entries(PAD) as [Command, string][]) {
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
  function show(state: PanelState): void {
    // Most frames change nothing here.
    const summary = JSON.stringify(state);
    if (summary === shown) return;
    shown = summary;
    isPlaying = state.isPlaying;
    setText(score, `${state.score}`);
    setText(note, state.note);
    setText(spoken, state.spoken);
    setText(title, state.card?.title);
    setText(text, state.card?.text);
    setText(action, state.card?.action);
    action.hidden = !state.card?.action;
    card.hidden = !state.card;
    card.classList.toggle("high", state.isCardHigh);
    frame.classList.toggle("steered", state.isSteered);
    pad.hidden = !state.hasPad;
    mute.hidden = state.isMuted === undefined;
    if (state.isMuted) setIcon(mute, "Turn sound on (M)", `${SPEAKER}M16 9l5 6m0-6l-5 6`);
    else setIcon(mute, "Mute (M)", `${SPEAKER}M16 9q2 3 0 6m3-9q4 6 0 12`);
    if (isPlaying) setIcon(play, "Pause (Space)", "M8 5v14m8-14v14");
    else setIcon(play, "Play (Space)", "M8 5v14l11-7z");
  }

  return { frame, stage, board, ground, actors, show };
}
