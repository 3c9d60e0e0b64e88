import type { State } from "../play/controller.js";
import { keyFor } from "../play/keys.js";
import { versusScreen } from "./browser.js";
import { captionsFor, type ViewState } from "./captions.js";
import type { Input } from "./input/keyboard.js";
import styles from "./styles.css?inline";

/** Everything in the shadow root. Text goes in as text, never as markup. */
export interface Panel {
  /** The focusable root. */
  readonly frame: HTMLElement;
  /** The room that the board is fitted into. */
  readonly stage: HTMLElement;
  readonly board: HTMLElement;
  readonly ground: HTMLCanvasElement;
  readonly actors: HTMLCanvasElement;
  readonly pad: HTMLElement;
  /** False for a finger that may be scrolling the page. */
  takesPointer(event: PointerEvent): boolean;
  show(state: State, view: ViewState): void;
}

export const SVG = "http://www.w3.org/2000/svg";
const SPEAKER = "M4 9v6h3l5 4V5L7 9z";
const PAD = { U: "Up", L: "Left", D: "Down", R: "Right" } as const;

export function make<Tag extends keyof HTMLElementTagNameMap>(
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
export function setText(element: HTMLElement, text = ""): void {
  if (element.textContent !== text) element.textContent = text;
}

/** An element with no text is hidden. */
function setTexts<Name extends string>(
  elements: Record<Name, HTMLElement>,
  texts: Partial<Record<Name, string | undefined>> | undefined,
): void {
  for (const name in elements) {
    setText(elements[name], texts?.[name]);
    elements[name].hidden = !texts?.[name];
  }
}

export function createPanel(
  root: ShadowRoot,
  pageStyles: string | undefined,
  press: (command: Input) => void,
): Panel {
  const button = (command: () => Input): HTMLElement =>
    Object.assign(make("button", ""), { onclick: () => press(command()) });
  const takesPointer = ({ pointerType }: PointerEvent): boolean =>
    pointerType === "mouse" || frame.matches(".page, :focus-within");
  let isPlaying = false;
  const [mute, restart] = [button(() => "mute"), button(() => "restart")];
  const action = button(() => "confirm");
  const play = button(() => (isPlaying ? "pause" : "confirm"));

  const pad = make("div", "pad");
  for (const [turn, name] of Object.entries(PAD) as [Input, string][]) {
    const key = pad.appendChild(make("button", ""));
    setIcon(key, name, "M5 15l7-7 7 7");
    // A turn cannot wait for the finger to lift; a click with no pointer comes from the keyboard.
    let isPressed = false;
    key.onpointerdown = (event) => {
      isPressed = takesPointer(event);
      if (isPressed) press(turn);
    };
    key.onclick = (event) => (event.detail && isPressed) || press(turn);
  }

  const hudTexts = {
    score: make("span", "score"),
    goal: make("span", "goal"),
    note: make("div", "note"),
    split: make("div", "split"),
  };
  const cardTexts = {
    title: make("b", ""),
    figure: make("div", "figure"),
    text: make("div", ""),
    standing: make("div", "standing"),
    aim: make("div", "aim"),
    action,
  };
  const spoken = make("div", "spoken");
  const extras = Object.assign(make("slot", ""), { name: "card" });
  const card = make("div", "card", ...Object.values(cardTexts), extras);
  const [ground, actors] = [make("canvas", ""), make("canvas", "")];
  const board = make("div", "board", ground, actors, card);
  const stage = make("div", "stage", board);
  const hud = make(
    "div",
    "hud",
    make("span", "spoken", "Score"),
    hudTexts.score,
    hudTexts.goal,
    make("div", "notes", hudTexts.note, hudTexts.split),
    mute,
    restart,
    play,
  );
  const frame = make("div", pageStyles ? "frame page" : "frame", hud, stage, pad, spoken);
  frame.tabIndex = 0;
  frame.role = "application";
  spoken.role = "status";
  // A constructed sheet needs no exception in a content security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles + (pageStyles ?? ""));
  root.adoptedStyleSheets = [sheet];
  root.append(frame);

  let shown = "";
  function show(state: State, view: ViewState): void {
    const captions = captionsFor(state, view);
    versusScreen?.showScoreboard(frame, stage, state.versus);
    const { hasPad, isMuted, hasJustEnded } = view;
    const { keys } = state.settings;
    const { phase, player, hasPassedBest } = state;
    // Most frames change nothing here.
    const summary = JSON.stringify([
      captions,
      phase,
      player,
      hasPassedBest,
      hasPad,
      isMuted,
      hasJustEnded,
      keys,
    ]);
    if (summary === shown) return;
    shown = summary;
    isPlaying = phase === "playing";
    setTexts(hudTexts, captions.hud);
    setTexts(cardTexts, captions.card);
    setText(spoken, captions.spoken);
    card.hidden = !captions.card;
    card.classList.toggle("high", captions.isCardHigh);
    card.classList.toggle("ending", Boolean(captions.card?.figure));
    hud.classList.toggle("record", hasPassedBest);
    hud.classList.toggle("ahead", !captions.hud.split?.startsWith("+"));
    frame.classList.toggle("running", isPlaying && player === "person");
    // Swipes then steer, and do not scroll.
    frame.classList.toggle(
      "steered",
      player === "person" && (isPlaying || phase === "ready" || hasJustEnded),
    );
    pad.hidden = !hasPad;
    mute.hidden = isMuted === undefined;
    if (isMuted) setIcon(mute, "Turn sound on (M)", `${SPEAKER}M16 9l5 6m0-6l-5 6`);
    else setIcon(mute, "Mute (M)", `${SPEAKER}M16 9q2 3 0 6m3-9q4 6 0 12`);
    const [pauseKey = "Esc", restartKey] = [keyFor(keys, "pause"), keyFor(keys, "restart")];
    if (isPlaying) setIcon(play, `Pause (${pauseKey})`, "M8 5v14m8-14v14");
    else setIcon(play, `Play (${pauseKey})`, "M8 5v14l11-7z");
    setIcon(
      restart,
      `Restart${restartKey ? ` (${restartKey})` : ""}`,
      "M5 12a7 7 0 1 0 3-5.7L5 9m0-5v5h5",
    );
    frame.ariaLabel = `Snake. Arrow keys steer, and ${pauseKey} pauses.`;
  }

  return { frame, stage, board, ground, actors, pad, takesPointer, show };
}
