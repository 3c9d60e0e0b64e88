import { createServer } from "node:http";
import send from "send";
import { builtPath } from "../system/built-path.js";
import { listen } from "./listen.js";

const SITE_FOLDER = builtPath("../site");

/** Serves the files in the site's folder, and nothing else. */
export async function serveSite(port: string, host: string): Promise<void> {
  const server = createServer((request, response) => {
    const [path = ""] = (request.url ?? "").split("?");
    send(request, path, { root: SITE_FOLDER }).pipe(response);
  });
  await listen(server, port, host, "A browser keeps separate scores for each port.");
  console.error("Open that address to play. Ctrl-C stops the server.");
}
