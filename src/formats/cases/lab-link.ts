import type { Case } from "./case.js";

/** The address at which the lab opens a case. It holds the shortest form that `parseCases` reads. */
export function labLink(site: string, { width, height, food, moves }: Case): string {
  const text = `${JSON.stringify([width, height, food])} moves:${moves.join("")}`;
  return `${site}#lab=${encodeURIComponent(text)}`;
}
