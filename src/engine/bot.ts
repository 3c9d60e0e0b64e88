import type { GameView } from "./game-view.js";
import type { Cell, Direction } from "./vocabulary.js";

/** Picks the next move of one game. `route` lists the cells that it means to enter next. */
export type Pilot = { (): Direction; route?(): readonly Cell[] };

/** Called once per game, with a view that stays live. */
export type Bot = (game: GameView) => Pilot;
