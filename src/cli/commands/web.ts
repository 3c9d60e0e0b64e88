import type { Command } from "commander";
import { DEFAULT_HOST, DEFAULT_PORT, DEFAULT_SITE, examples } from "../conventions.js";

export function define(program: Command): void {
  program
    .command("web")
    .description("serve the browser game on this computer, and print its address")
    .option("--port <number>", "the port; if it is busy, a free one is used", DEFAULT_PORT)
    .option("--host <address>", "listen on this address; 0.0.0.0 lets a phone join", DEFAULT_HOST)
    .addHelpText(
      "after",
      examples(
        ["snakeline web", `play at ${DEFAULT_SITE}`],
        ["snakeline web --host 0.0.0.0", "play on a phone in the same network"],
      ),
    )
    .action(async ({ port, host }: { port: string; host: string }) => {
      const { serveSite } = await import("../serve-site.js");
      await serveSite(port, host);
    });
}
