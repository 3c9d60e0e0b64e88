import { existsSync } from "node:fs";
import { basename } from "node:path";
import { LEVELS } from "../bots/rival/levels.js";
import { plainText, refuse } from "../engine/error.js";
import { DEFAULT_TIMEOUT_MS } from "../formats/battlesnake/protocol.js";
import { MAX_NAME_LENGTH } from "../formats/limits.js";

export const SOLO_BOTS = ["autopilot", "cycle", "greedy"] as const;
const MODULE_TIMEOUT_MS = 5_000;
/** Any less, and a pause for garbage collection would pass for a hang. */
const LEAST_MODULE_TIMEOUT_MS = 100;

/** A bot as the command line names it. */
export interface Entrant {
  readonly kind: "rival" | "solo" | "module" | "server";
  /** A built-in's name, a path or a URL. */
  readonly source: string;
  /** For the results. It is safe to print. */
  readonly name: string;
  /** For other bots and for saved games, which learn of no folder and no password. */
  readonly label: string;
  readonly timeoutMs: number;
  /** Of a rival. */
  readonly effort: number | undefined;
}

export interface EntryTerms {
  readonly timeoutMs?: number | undefined;
  readonly effort?: number | undefined;
}

export const isOwn = ({ kind }: Entrant): boolean => kind === "module" || kind === "server";

/** Each text is a built-in's name, a path or a URL, perhaps after `NAME=`. Namesakes get numbers. */
export function entrantsOf(texts: readonly string[], terms: EntryTerms = {}): Entrant[] {
  const entrants = texts.map((text) => entrantOf(text, terms));
  const numbered = (key: "name" | "label", entrant: Entrant): string => {
    const namesakes = entrants.filter((other) => other[key] === entrant[key]);
    return entrant[key] + (namesakes.length > 1 ? `#${namesakes.indexOf(entrant) + 1}` : "");
  };
  return entrants.map((each) => ({
    ...each,
    name: numbered("name", each),
    label: numbered("label", each),
  }));
}

function entrantOf(text: string, { timeoutMs, effort }: EntryTerms): Entrant {
  const named = existsSync(text) ? null : /^([^=/\\:]+)=(.+)$/s.exec(text);
  const [, given, source = text] = named ?? [];
  const entrant = (kind: Entrant["kind"], name: string, label: string, from = source): Entrant => ({
    kind,
    source: from,
    name: plainText(given ?? name),
    // A number may yet be added.
    label: plainText(given ?? label).slice(0, MAX_NAME_LENGTH - 4),
    timeoutMs:
      kind === "server"
        ? (timeoutMs ?? DEFAULT_TIMEOUT_MS)
        : Math.max(LEAST_MODULE_TIMEOUT_MS, timeoutMs ?? MODULE_TIMEOUT_MS),
    effort,
  });
  if (LEVELS.some((level) => level === source)) return entrant("rival", source, source);
  if (SOLO_BOTS.some((name) => name === source)) return entrant("solo", source, source);
  const url = urlIn(source);
  if (url === undefined) return entrant("module", source, basename(source));
  const path = url.pathname.replace(/\/$/, "");
  const hasSecret = url.username || url.password || url.search;
  return entrant("server", hasSecret ? url.origin + path : source, url.host + path, url.href);
}

function urlIn(text: string): URL | undefined {
  const isBare = /^(?:[\w.-]+|\[[\da-f:]+\]):\d+(?:\/|$)/i.test(text) && !existsSync(text);
  if (!isBare && !/^\w+:\/\//.test(text)) return undefined;
  const address = isBare ? `http://${text}` : text;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    refuse("a bot's URL", "like http://localhost:8000", text);
  return url;
}
