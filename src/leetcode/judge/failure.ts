import { formatCount } from "../../formats/phrases.js";
import { firstDifference, scoresOf } from "../play.js";
import type { Fault, Reply } from "./protocol.js";
import type { NamedCase } from "./rulings.js";

export interface Failure {
  readonly kind: "wrong-answer" | Fault["kind"];
  readonly game: NamedCase;
  readonly reply: Reply;
  /** The index of the move that went wrong, where the reply shows it. */
  readonly index: number | undefined;
  readonly message: string | undefined;
}

/** How a reply falls short, if it does. A wrong score counts before an exception that follows it. */
export function failureOf(game: NamedCase, reply: Reply): Failure | undefined {
  const { scores, fault } = reply;
  const index = firstDifference(scoresOf(game), scores);
  if (index !== undefined) return { kind: "wrong-answer", game, reply, index, message: undefined };
  if (fault !== undefined) {
    // With no score yet, the fault may lie in the constructor.
    const isInMove = scores.length > 0 && scores.length < game.moves.length;
    return { ...fault, game, reply, index: isInMove ? scores.length : undefined };
  }
  if (scores.length === game.moves.length) return undefined;
  const message = `it gave ${formatCount(scores.length, "score")} for ${formatCount(game.moves.length, "move")}`;
  return { kind: "wrong-answer", game, reply, index: undefined, message };
}
