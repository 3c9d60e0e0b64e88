import type { Case } from "../case.js";
import { type Failure, failureOf } from "./failure.js";
import { farFromOrigin, generatedGames, largestGames } from "./generate.js";
import { isPromised } from "./promise.js";
import { type NamedCase, RULINGS } from "./rulings.js";
import { simplerGames } from "./shrink.js";
import type { Solution } from "./solution.js";

export type StageName = "rulings" | "generated" | "far" | "largest";

export interface Stage {
  readonly name: StageName;
  readonly games: number;
  readonly milliseconds: number;
}

export interface Diagnosis extends Failure {
  /** The likely cause, where the game itself does not show it. */
  readonly suspect?: "board-size" | "endless-loop" | "identity" | "shared-state";
}

export interface Judgement {
  readonly passed: readonly Stage[];
  /** The first game within the problem's promise that went wrong, shrunk. */
  readonly failure?: Diagnosis;
  /** The rulings beyond that promise that went otherwise. Tried only when the rest passed. */
  readonly notes: readonly Failure[];
}

export interface JudgeSettings {
  /** Picks the generated games. */
  readonly seed: number;
  readonly shrinkSeconds: number;
}

export const DEFAULT_SEED = 353;
/** One generated game in so many is played far from the origin too. */
const FAR_SAMPLE = 15;
/** Few, since what follows a batch's first failure is played for nothing. */
const MOVES_IN_A_BATCH = 1_500;

export async function judge(solution: Solution, settings: JudgeSettings): Promise<Judgement> {
  const generated = generatedGames(settings.seed);
  const sample = generated.filter((_, index) => index % FAR_SAMPLE === 0);
  const stages: [StageName, () => NamedCase[]][] = [
    ["rulings", () => RULINGS.filter(isPromised)],
    ["generated", () => generated],
    ["far", () => [...RULINGS, ...sample].map((game) => farFromOrigin(game)).filter(isPromised)],
    ["largest", largestGames],
  ];
  const passed: Stage[] = [];
  for (const [name, make] of stages) {
    const games = make();
    const start = solution.now();
    const [failure] = await failuresIn(solution, games, name === "largest" ? "all" : "each");
    const milliseconds = Math.round(solution.now() - start);
    if (failure !== undefined) {
      return { passed, failure: await diagnose(solution, failure, name, settings), notes: [] };
    }
    passed.push({ name, games: games.length, milliseconds });
  }
  const notes: Failure[] = [];
  for (const ruling of RULINGS.filter((each) => !isPromised(each))) {
    const [note] = await failuresIn(solution, [ruling, farFromOrigin(ruling)]);
    if (note !== undefined) notes.push(note);
  }
  return { passed, notes };
}

async function failuresIn(
  solution: Solution,
  games: readonly Case[],
  limitFor: "each" | "all" = "each",
): Promise<Failure[]> {
  const replies = await solution.play(games, limitFor);
  return replies.flatMap((reply, at) => failureOf(games[at] as Case, reply) ?? []);
}

/** Running out of something is too slow to shrink. Small games come first, so it hardly matters. */
async function diagnose(
  solution: Solution,
  failure: Failure,
  stage: StageName,
  { shrinkSeconds }: JudgeSettings,
): Promise<Diagnosis> {
  const { kind, message, reply } = failure;
  const suspect = stage === "largest" && kind !== "runaway-output" ? "board-size" : "endless-loop";
  if (kind === "time-out" || kind === "runaway-output") return { ...failure, suspect };
  if (
    kind === "exception" &&
    /out ?of ?memory|MemoryError|bad_alloc/i.test(message + reply.printed)
  )
    return {
      ...failure,
      message: "it ran out of memory",
      reply: { ...reply, printed: "" },
      suspect,
    };
  const smallest = await shrink(solution, failure, solution.now() + shrinkSeconds * 1000);
  solution.stop();
  const [alone] = await failuresIn(solution, [smallest.game]);
  if (alone === undefined) return { ...smallest, suspect: "shared-state" };
  return stage === "far" ? { ...alone, suspect: "identity" } : alone;
}

async function shrink(solution: Solution, first: Failure, deadline: number): Promise<Failure> {
  let smallest = first;
  let untried = candidatesFor(first);
  while (untried.length > 0 && solution.now() < deadline) {
    const batch = untried.slice(0, Math.ceil(MOVES_IN_A_BATCH / smallest.game.moves.length));
    const replies = await solution.play(batch, "each");
    const simpler = replies
      .map((reply, at) => failureOf(batch[at] as Case, reply))
      .find((failure) => failure?.kind === first.kind);
    smallest = simpler ?? smallest;
    untried = simpler ? candidatesFor(simpler) : untried.slice(replies.length);
  }
  return smallest;
}

function candidatesFor({ game: { width, height, food, moves }, index }: Failure): Case[] {
  const game = { width, height, food, moves: moves.slice(0, (index ?? moves.length) + 1) };
  return [...(game.moves.length < moves.length ? [game] : []), ...simplerGames(game)];
}
