import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import send from "send";
import { quote, refuse, SnakelineError } from "../engine/error.js";
import { parseInteger } from "../play/options.js";
import { reasonOf } from "./read-input.js";

const SITE_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ "../site", import.meta.url));
/** The next ports are tried in order, so that a second choice is the same each time too. */
const NEIGHBOURS = 10;

/** Serves the files in the site's folder, and nothing else. */
export async function serveSite(portText: string, host: string): Promise<void> {
  const wanted = parseInteger("--port", portText, 0, 65_535);
  // Node takes an empty host for every address.
  if (host.trim() === "") refuse("--host", "an address", host);
  const server = createServer((request, response) => {
    const [path = ""] = (request.url ?? "").split("?");
    send(request, path, { root: SITE_FOLDER }).pipe(response);
  });

  const nearby = Array.from({ length: NEIGHBOURS }, (_, step) => Math.min(wanted + step, 65_535));
  for (const port of [...nearby, 0]) if (await listens(server, port, host)) break;
  const { address, port } = server.address() as AddressInfo;
  if (wanted !== 0 && port !== wanted) {
    console.error(
      `Port ${wanted} is busy, so this is port ${port}. A browser keeps separate scores for each port.`,
    );
  }
  for (const each of reachableAt(address))
    console.log(`http://${isIPv6(each) ? `[${each}]` : each}:${port}/`);
  console.error("Open that address to play. Ctrl-C stops the server.");
}

/** False if the port is busy. */
async function listens(server: Server, port: number, host: string): Promise<boolean> {
  try {
    await once(server.listen(port, host), "listening");
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE" && port !== 0) return false;
    throw new SnakelineError(`cannot listen on ${quote(host)}, port ${port}: ${reasonOf(error)}`);
  }
}

function reachableAt(address: string): string[] {
  if (address !== "0.0.0.0" && address !== "::") return [address];
  const all = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  return all.filter(({ family }) => family === "IPv4").map((each) => each.address);
}
