import { countPeople } from "../formats/versus.js";
import { raceTarget } from "../play/outcome.js";
import { formatSplit, formatTime } from "../play/sprint.js";
import type { StoringController, StoringState } from "../play/storing-controller.js";
import { describeSurroundings } from "../play/surroundings.js";
import type { Captions } from "./draw/game-screen.js";
import { BAD, GOOD, type Hint, NOTABLE } from "./draw/text.js";
import type { Keys } from "./keys.js";
import type { Span, TextLine } from "./screen/canvas.js";
import { BOLD, DIM } from "./screen/style.js";
import { matchPanel } from "./versus/panel.js";

interface ViewState {
  readonly keys: Keys;
  readonly countIn: number;
  /** A saved game that the player has not yet taken up. */
  readonly isOffer: boolean;
  /** Of the bot that plays, if one does. */
  readonly botName: string;
}

const PACE: Hint = ["+/-", "speed"];
const SOLO_REPLAY_HINTS: Hint[] = [
  ["G", "race"],
  ["T", "take over"],
];

/** All the words round and over the board. */
export function captionsFor(
  controller: StoringController,
  state: StoringState,
  view: ViewState,
): Captions {
  const { setup, player, phase, game, versus } = state;
  const notices = phase === "playing" ? [] : state.notices;
  const isStepping = setup.stepwise && player === "person" && phase === "playing";
  return {
    heading: isStepping ? describeSurroundings(game) : versus?.verdict ? undefined : versus?.news,
    status: statusOf(state, view),
    hints:
      player === "replay"
        ? replayHints(state, view.keys)
        : roundHints(controller, state, view.keys),
    panel: [
      ...((versus && matchPanel(state, versus)) ?? panelOf(controller, state, view)),
      ...notices.map(({ text }): Span => [text, NOTABLE]),
    ],
  };
}

function statusOf(state: StoringState, { botName }: ViewState): TextLine {
  const { player, phase, rate, position, length, game, best, setup, pace, toBeat } = state;
  const speed = rate < 1 ? `x1/${1 / rate}` : `x${rate}`;
  if (player === "replay") {
    const count = `${String(position).padStart(String(length).length)}/${length}`;
    return [[phase === "paused" ? "Paused " : `${speed} `, NOTABLE], [count]];
  }
  if (setup.versus) return [];
  if (state.isAssisted) return [[player === "bot" ? `${botName} ${speed}` : "Practice", NOTABLE]];
  if (pace) {
    const { behind } = pace;
    const time: Span = [formatTime(setup, game.moves), BOLD];
    return behind === undefined
      ? [time]
      : [[`${formatSplit(setup, behind)}  `, behind > 0 ? BAD : GOOD], time];
  }
  if (toBeat !== undefined)
    return [
      ["Ghost ", DIM],
      [`${state.ghostScore} of ${toBeat}`, BOLD],
    ];
  if (state.hasPassedBest) return [[`New best! ${game.score}`, GOOD]];
  return [
    ["Best ", DIM],
    [String(Math.max(game.score, best)), game.score > best ? NOTABLE : BOLD],
  ];
}

function replayHints({ phase, activity, finished, versus }: StoringState, keys: Keys): Hint[] {
  const isOwn = "replay" in activity && activity.replay === finished?.replay;
  return [
    ["Space", phase === "playing" ? "pause" : "play"],
    isOwn ? ["V", "back"] : keys.quitHint,
    ["Left/Right", "step"],
    ...(versus ? [] : SOLO_REPLAY_HINTS),
    PACE,
    ["0-9", "jump"],
  ];
}

function roundHints(controller: StoringController, state: StoringState, keys: Keys): Hint[] {
  const { phase, player, activity, game, best, setup } = state;
  const { menuHint, quitHint } = keys;
  const pause = keys.nameOf("pause") ?? "Enter";
  const when = (isShown: unknown, hint: Hint): Hint[] => (isShown ? [hint] : []);
  const restartHint = (usual: string, effect: string): Hint[] => {
    const name = keys.nameOf("restart", usual);
    return name ? [[name, effect]] : [];
  };
  if (phase === "playing") {
    const restart = setup.sprint ? restartHint("r", "restart") : [];
    return [[pause, "pause"], ...restart, player === "bot" ? PACE : menuHint, quitHint];
  }
  const first: Record<typeof phase, Hint[]> = {
    ready: [
      [setup.versus && countPeople(setup.versus.seats) !== 1 ? "Space" : "Arrows/WASD", "start"],
      ...when(activity.kind === "race", ["V", "watch"]),
    ],
    paused: [[pause, "resume"], ...restartHint("n", "new game")],
    over: [
      ["Space", setup.versus ? "rematch" : "again"],
      ["V", "view replay"],
      ...when(game.status === "lost" && !setup.versus, ["B", "rewind"]),
    ],
  };
  const hasBest = best > 0 && !("replay" in activity);
  return [
    ...first[phase],
    menuHint,
    quitHint,
    ...when(activity.kind === "practice", ["Esc", "replay"]),
    ...when(controller.others.undoable, ["U", "undo"]),
    ...when(hasBest, setup.sprint ? ["C", "other foods"] : ["G", "race best"]),
  ];
}

function panelOf(
  controller: StoringController,
  state: StoringState,
  { countIn, isOffer }: ViewState,
): Span[] {
  const { outcome, player, phase, setup, today, activity } = state;
  if (outcome) {
    const { title, text, standing, aim, isGood } = outcome;
    const isReplay = player === "replay";
    const streak = setup.day && !isReplay ? controller.records.streak() : 0;
    const lines: Span[] = [
      [title, isGood ? GOOD : BAD],
      [text, BOLD],
      [standing ?? ""],
      [aim ?? ""],
      [streak > 1 ? `${streak} days in a row` : "", GOOD],
      [isReplay ? (state.isAssisted ? "Assisted game" : "") : "Quit for the replay code", DIM],
    ];
    return lines.filter(([line]) => line !== "");
  }
  if (countIn > 0) return [[String(countIn), NOTABLE]];
  if (phase === "ready" && activity.kind === "race")
    return [[`Beat ${raceTarget(state)}`, NOTABLE]];
  if (phase !== "paused" || player === "replay") return [];
  const age: Span[] = setup.day && setup.day !== today ? [["This is not today's challenge."]] : [];
  return isOffer
    ? [["Saved game", NOTABLE], ["Resume where you left off?"], ...age]
    : [["Paused", NOTABLE], ...age];
}
