import type { Case } from "../formats/cases/case.js";
import { type Failure, failureOf } from "./failure.js";
import { generatedGames, largestGames } from "./generate.js";
import { isPromised } from "./promise.js";
import { type NamedCase, RULINGS } from "./rulings.js";
import { simplerGames } from "./shrink.js";
import type { Solution } from "./solution.js";

export type StageName = "rulings" | "generated" | "largest";

export interface Stage {
  readonly name: StageName;
  readonly games: number;
  readonly milliseconds: number;
}

export interface Diagnosis extends Failure {
  /** The likely cause, where the game itself does not show it. */
  readonly suspect?: "board-size" | "endless-loop" | "shared-state";
}

export interface Judgement {
  readonly passed: readonly Stage[];
  /** The first game within the problem's promise that went wrong, shrunk. */
  readonly failure?: Diagnosis;
  /** The rulings beyond that promise that went otherwise. Tried only when the rest passed. */
  readonly notes: readonly Failure[];
}

const SHRINK_MILLISECONDS = 5_000;
const SHRINK_BATCH = 100;

export async function judge(solution: Solution, seed: number): Promise<Judgement> {
  const stages: [StageName, () => NamedCase[]][] = [
    ["rulings", () => RULINGS.filter(isPromised)],
    ["generated", () => generatedGames(seed)],
    ["largest", largestGames],
  ];
  const passed: Stage[] = [];
  for (const [name, make] of stages) {
    const games = make();
    const start = performance.now();
    const [failure] = await failuresIn(solution, games, name === "largest" ? "all" : "each");
    const milliseconds = Math.round(performance.now() - start);
    if (failure !== undefined) {
      return { passed, failure: await diagnose(solution, failure, name), notes: [] };
    }
    passed.push({ name, games: games.length, milliseconds });
  }
  const notes: Failure[] = [];
  for (const ruling of RULINGS.filter((each) => !isPromised(each))) {
    notes.push(...(await failuresIn(solution, [ruling])));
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
): Promise<Diagnosis> {
  const { kind, message, reply } = failure;
  const isOutOfMemory = /out ?of ?memory|MemoryError|bad_alloc/i.test(message + reply.printed);
  if (stage === "largest" && kind === "time-out") return { ...failure, suspect: "board-size" };
  if (stage === "largest" && kind === "exception" && isOutOfMemory) {
    const withoutDump = { ...reply, printed: "" };
    return {
      ...failure,
      message: "it ran out of memory",
      reply: withoutDump,
      suspect: "board-size",
    };
  }
  if (kind === "time-out" || kind === "runaway-output")
    return { ...failure, suspect: "endless-loop" };
  const smallest = await shrink(solution, failure);
  solution.stop();
  const [alone] = await failuresIn(solution, [smallest.game]);
  return alone ?? { ...smallest, suspect: "shared-state" };
}

async function shrink(solution: Solution, first: Failure): Promise<Failure> {
  const deadline = performance.now() + SHRINK_MILLISECONDS;
  let smallest = first;
  let untried = candidatesFor(first);
  while (untried.length > 0 && performance.now() < deadline) {
    const batch = untried.slice(0, SHRINK_BATCH);
    const failures = await failuresIn(solution, batch);
    const simpler = failures.find(({ kind }) => kind === first.kind);
    smallest = simpler ?? smallest;
    untried = simpler ? candidatesFor(simpler) : untried.slice(batch.length);
  }
  return smallest;
}

function candidatesFor({ game: { width, height, food, moves }, index }: Failure): Case[] {
  const game = { width, height, food, moves: moves.slice(0, (index ?? moves.length) + 1) };
  return [...(game.moves.length < moves.length ? [game] : []), ...simplerGames(game)];
}
