export type { AsyncBot, AsyncMatchBot, Bot, MatchBot } from "./engine/bot.js";
export { SnakelineError } from "./engine/error.js";
export type { GameView } from "./engine/game.js";
export { Game } from "./engine/game.js";
export { Match, type MatchView } from "./engine/match/match.js";
export type { MatchSnake } from "./engine/match/match-snake.js";
export type {
  MatchLoss,
  MatchOptions,
  MatchPosition,
  MatchSettings,
  RuleSet,
  SnakePosition,
} from "./engine/match/vocabulary.js";
export { SnakeGame } from "./engine/snake-game.js";
export type {
  Cell,
  Direction,
  Edges,
  Food,
  GameOptions,
  Line,
  Loss,
  MoveResult,
  Status,
  TwistName,
} from "./engine/vocabulary.js";
export { type Maze, parseMaze } from "./formats/maze.js";
export { decodeReplay, encodeReplay, type Replay } from "./formats/replay.js";
export type { Versus } from "./formats/versus.js";
