import type { GameView } from "./game.js";
import type { MatchView } from "./match/match.js";
import type { Cell, Direction } from "./vocabulary.js";

/** Picks the next move of one game. `route` lists the cells that it means to enter next. */
export type Pilot<Answer = Direction> = { (): Answer; route?(): readonly Cell[] };

/** Called once for each game, with a view that stays live. */
export type Bot = (game: GameView) => Pilot;

/** Called once for each match and seat, with a view that stays live. */
export type MatchBot = (match: MatchView, seat: number) => Pilot;

type Soon<Value> = Value | PromiseLike<Value>;

/** What the commands take: a bot that may be async, in setting up or in moving. */
export type AsyncBot = (game: GameView) => Soon<Pilot<Soon<Direction>>>;
export type AsyncMatchBot = (match: MatchView, seat: number) => Soon<Pilot<Soon<Direction>>>;
