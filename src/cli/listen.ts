import { once } from "node:events";
import type { Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { quote, refuse, SnakelineError } from "../engine/error.js";
import { parseInteger } from "../play/options.js";
import { reasonOf } from "../system/reason.js";

/** The next ports are tried in order, so that a second choice is the same each time too. */
const NEIGHBOURS = 10;

/** Starts a server, and prints its addresses. `ifMoved` is said where the port was busy. */
export async function listen(
  server: Server,
  portText: string,
  host: string,
  ifMoved = "",
): Promise<void> {
  const wanted = parseInteger("--port", portText, 0, 65_535);
  // Node takes an empty host for every address.
  if (host.trim() === "") refuse("--host", "an address", host);
  const nearby = Array.from({ length: NEIGHBOURS }, (_, step) => Math.min(wanted + step, 65_535));
  for (const port of [...nearby, 0]) if (await listens(server, port, host)) break;
  const { address, port } = server.address() as AddressInfo;
  if (wanted !== 0 && port !== wanted)
    console.error(`Port ${wanted} is busy, so this is port ${port}. ${ifMoved}`.trim());
  for (const each of reachableAt(address))
    console.log(`http://${isIPv6(each) ? `[${each}]` : each}:${port}/`);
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
