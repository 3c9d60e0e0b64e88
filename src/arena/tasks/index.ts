import type { Progress } from "../progress.js";
import { advise } from "./advise.js";
import { answerRequest } from "./answer-request.js";
import { check } from "./check.js";
import { playGame } from "./play-game.js";
import { playMatch } from "./play-match.js";

/** What a worker can be asked to do. What each takes and gives must survive structured cloning. */
const TASKS = { check, game: playGame, match: playMatch, advise, request: answerRequest };

export type TaskName = keyof typeof TASKS;
type Input<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];

export type Task<Name extends TaskName = TaskName> = {
  [Each in Name]: { readonly name: Each } & Input<Each>;
}[Name];
export type Result<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export const perform = (task: Task, progress: Progress): Promise<unknown> =>
  TASKS[task.name](task as never, progress);
