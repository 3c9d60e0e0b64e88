import { BotServer } from "../arena/bot-server.js";
import { type Entrant, entrantsOf } from "../arena/entrant.js";
import { refuse } from "../engine/error.js";
import { type BotFlags, entryTermsOf } from "./bot-flags.js";
import { listen } from "./listen.js";

export async function serveBot(
  text: string,
  flags: BotFlags & { readonly port: string; readonly host: string },
): Promise<void> {
  const [bot] = entrantsOf([text], entryTermsOf(flags)) as [Entrant];
  if (bot.kind === "server") refuse("the bot to serve", "a module or a rival", bot.name);
  const server = new BotServer(bot, (fault) => console.error(`${bot.name} ${fault}.`));
  try {
    await server.prepare();
    await listen(server.http, flags.port, flags.host);
  } catch (error) {
    server.close();
    throw error;
  }
  console.error("Give that address to a referee. Ctrl-C stops the server.");
}
