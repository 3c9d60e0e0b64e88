import type { ControllerEvent, State } from "../../play/controller.js";
import type { Standing } from "../../play/versus/standing.js";
import type { Fire } from "../events.js";

/** A match's `score` is the rounds that the first person has won or, with none, the first seat. */
export function fireMatchEvents(fire: Fire, state: State, event: ControllerEvent): void {
  const { players, match, round, winner, position: moves } = state.versus as Standing;
  const wins = players.map((player) => player.wins);
  const first = players.find(({ person }) => person === 0) ?? players[0];
  const score = first?.wins ?? 0;
  if (event === "start") fire("snake-start", { score });
  if (event === "move" && match.status === "over")
    fire("snake-round", { round, winner: match.winner, wins });
  if (event !== "end") return;
  const champion = players[winner ?? -1];
  const isWon = champion === first || champion?.person !== undefined;
  const status = isWon ? "won" : (state.versus as Standing).isOver ? "lost" : "playing";
  fire("snake-end", { score, status, moves, winner, wins });
}
