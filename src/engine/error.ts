/** The one error for bad input. Its message names the value and what was expected. */
export class SnakelineError extends Error {
  override name = "SnakelineError";
}

const LONGEST_QUOTE = 60;

/** Control characters and direction overrides: text that could act on a terminal or a page. */
const ACTIVE_CHARACTERS = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Users' text, made safe to print on one line. */
export function plainText(text: string): string {
  return text.replace(ACTIVE_CHARACTERS, "\ufffd");
}

/** A short, printable spelling of any value, for messages. */
export function quote(value: unknown): string {
  const text = spell(value, 2);
  return plainText(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

function spell(value: unknown, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, LONGEST_QUOTE));
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) return String(value);
  if (depth === 0) return "…";
  if (Array.isArray(value)) {
    const items = value.slice(0, LONGEST_QUOTE).map((item) => spell(item, depth - 1));
    return `[${items.join(",")}]`;
  }
  const entries = Object.entries(value).slice(0, LONGEST_QUOTE);
  return `{${entries.map(([key, item]) => `${key}: ${spell(item, depth - 1)}`).join(", ")}}`;
}

export function refuse(name: string, expected: string, value: unknown): never {
  throw new SnakelineError(`${name} must be ${expected}, not ${quote(value)}`);
}

export function checkInteger(name: string, value: unknown, least: number, most: number): number {
  if (!Number.isInteger(value) || (value as number) < least || (value as number) > most) {
    refuse(name, `an integer from ${least} to ${most}`, value);
  }
  return value as number;
}

export function checkChoice<T extends string>(
  name: string,
  value: unknown,
  choices: readonly T[],
): T {
  if (!choices.includes(value as T)) refuse(name, `one of ${choices.join(", ")}`, value);
  return value as T;
}

/** `undefined` if the input is refused. Any other error is a fault, and goes on. */
export function unlessRefused<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof SnakelineError)) throw error;
    return undefined;
  }
}
