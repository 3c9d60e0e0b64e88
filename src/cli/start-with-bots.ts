import { entrantsOf } from "../arena/entrant.js";
import { refuse } from "../engine/error.js";
import { Guests } from "../terminal/guests.js";
import { type BotFlags, entryTermsOf, isOwnBot } from "./bot-flags.js";
import { type PlayFlags, startGame } from "./start-game.js";

/** Starts a game that the user's own bot plays, or a match that has seats for such bots. */
export async function startWithBots({
  bot,
  timeout,
  ...flags
}: PlayFlags & BotFlags & { readonly bot?: string }): Promise<void> {
  const seats = flags.versus?.split(",").map((word) => word.trim()) ?? [];
  const texts = bot === undefined ? seats.filter(isOwnBot) : [bot];
  if (texts.length === 0) refuse("--timeout", "given with a bot of your own", timeout);
  const guests = new Guests(entrantsOf(texts, entryTermsOf({ timeout })));
  const versus = seats.map((word) => (isOwnBot(word) ? "bot" : word)).join();
  try {
    await startGame(versus ? { ...flags, versus } : flags, guests);
  } catch (error) {
    guests.close();
    throw error;
  }
}
