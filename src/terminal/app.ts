import { uptime } from "node:os";
import type { Bot } from "../engine/bot.js";
import { plainText } from "../engine/error.js";
import type { Activity } from "../play/activity.js";
import type { SavedGame } from "../play/autosave.js";
import { isDailyResult } from "../play/daily.js";
import { describeRules } from "../play/describe.js";
import { shareCode, shareLine } from "../play/share.js";
import { finishesSprint } from "../play/sprint.js";
import type { StoringState } from "../play/storing-controller.js";
import { StoringController } from "../play/storing-controller.js";
import { layOut, sizeWithin } from "./draw/layout.js";
import { folderStore } from "./folder-store.js";
import type { Guests } from "./guests.js";
import { Loop, windowSize } from "./loop.js";
import { PlayView } from "./play-view.js";
import { requireTerminal } from "./screen/tty.js";

interface Start {
  /** With none, it resumes the newest saved game, or plays what the menu last chose. */
  readonly activity: Activity | undefined;
  readonly bot?: Bot | undefined;
  /** The user's own bots: for the seats of a match that has any for them, or else to play alone. */
  readonly guests?: Guests | undefined;
  /** A replay waits here, and does not play. */
  readonly position?: number | undefined;
  readonly isAscii: boolean;
  /** What to do instead, where there is no terminal. */
  readonly advice: string;
}

/** One run of the game in a terminal. Its results are printed when it ends. */
export async function runInTerminal(start: Start): Promise<void> {
  const { activity, guests, position, isAscii, advice } = start;
  const bot = start.bot ?? (activity?.kind === "versus" ? undefined : guests?.solo);
  const controller = new StoringController({
    store: folderStore,
    hasLinks: false,
    owner: `${process.pid}`,
    now: () => Date.now(),
    random: () => Math.random(),
    clock: () => performance.now(),
    later: (run) => setTimeout(run).unref(),
    loadVersus: async () => (await import("../play/versus/versus-session.js")).VersusSession.open,
    fitSize: (usual) => sizeWithin(windowSize(), usual),
    // A game that the window cannot show waits, rather than be given up unseen.
    mayReopen: (saved) =>
      !isBeingPlayed(saved) &&
      hasItsBots(saved, guests) &&
      Boolean(layOut(windowSize(), saved.game.rules)),
    guests: guests?.all ?? [],
  });
  requireTerminal(advice);
  const loop = new Loop({ isAscii, hasColour: !process.env.NO_COLOR }, ({ message }) =>
    controller.tell({ text: `That did not work: ${message}.` }),
  );
  loop.show(new PlayView(controller, loop, guests?.all[0]?.name));
  guests?.attach(controller);

  const notices = new Set<string>();
  let [best, last]: (StoringState | undefined)[] = [];
  controller.listen((event) => {
    if (event === "move") return;
    const { state } = controller;
    for (const { text, offersUndo } of state.notices) if (!offersUndo) notices.add(plainText(text));
    if (event === "end" && state.player !== "replay") {
      last = state;
      const isHighest =
        !state.isAssisted && !state.versus && state.game.score > (best?.game.score ?? 0);
      if (isHighest || (state.setup.sprint && state.isNewBest)) best = state;
    }
    loop.redrawSoon();
  });

  const reopens = activity ? "alike" : "any";
  const opening = controller.open(activity ?? controller.home, { reopens, bot });
  // A refusal that comes at once needs no screen.
  if (!controller.state.progress) await opening;
  loop.open(() => {
    controller.jobs.cancel();
    const isSaved = controller.close();
    const paragraphs = [...new Set([best, last])].flatMap((each) =>
      each ? describe(controller, each) : [],
    );
    const command = controller.state.setup.bots ? "the same command" : "snakeline";
    if (isSaved) paragraphs.push(`Game saved. Run ${command} to resume it.`);
    guests?.close();
    if (paragraphs.length > 0) console.log(paragraphs.join("\n\n"));
    for (const notice of notices) console.error(`snakeline: ${notice}`);
  });
  try {
    if (!(await opening) || activity?.kind !== "watch") return;
    if (position === undefined) controller.play();
    else controller.seek(position);
  } catch (error) {
    loop.close();
    throw error;
  }
}

/** A finished game, with its code on a line of its own. */
function describe({ records }: StoringController, { finished, outcome }: StoringState): string[] {
  if (finished === undefined || outcome === undefined) return [];
  const { replay, score } = finished;
  const code = shareCode(replay, process.env.SNAKELINE_SITE);
  if (replay.versus)
    return [`${describeRules(replay)[0]}. ${outcome.title} (${outcome.text}). Replay:\n${code}`];
  if (isDailyResult(replay)) return [`${shareLine(replay, score, records.streak())}\n${code}`];
  const ending = finishesSprint(replay, score) ? outcome.text : outcome.ending;
  return [`Score ${score}: ${describeRules(replay).join(", ")}. ${ending}. Replay:\n${code}`];
}

/** A saved match holds its bots' names and not their addresses, so it waits for the same guests. */
function hasItsBots({ game }: SavedGame, guests: Guests | undefined): boolean {
  const names = new Set(game.versus && game.bots?.names.filter(Boolean));
  return [...names].join() === (names.size > 0 ? guests?.all.map(({ name }) => name).join() : "");
}

/** A process's number means nothing after the computer restarts. */
function isBeingPlayed({ owner, time }: SavedGame): boolean {
  const pid = Number(owner);
  if (!(pid > 0) || pid === process.pid || time < Date.now() - uptime() * 1000) return false;
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
