import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { scratchFolder, snakeline } from "../support/cli.js";

export const SOLUTIONS = "test/fixtures/solutions";
/** So that only a solution that never answers runs out of time, however busy the machine is. */
export const PATIENT = ["--time-limit", "100"];

export function saved(name, text) {
  const file = join(scratchFolder(), name);
  writeFileSync(file, text);
  return file;
}

/** A correct solution with some of its text replaced: old, new, old, new... */
export function altered(name, ...edits) {
  let text = readFileSync(join(SOLUTIONS, name), "utf8");
  for (let index = 0; index < edits.length; index += 2) {
    expect(text).toContain(edits[index]);
    text = text.replace(edits[index], edits[index + 1]);
  }
  return saved(name, text);
}

export function judge(...args) {
  const { status, stdout, stderr } = snakeline(["judge", "--json", ...PATIENT, ...args]);
  return { status, stderr, ...(stdout && JSON.parse(stdout)) };
}
