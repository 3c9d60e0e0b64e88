import { getSystemErrorMap } from "node:util";
import { plainText } from "../engine/error.js";

/** A system error in words, without its code and path. Of several, it is the last. */
export function reasonOf(error: unknown): string {
  if (error instanceof AggregateError) return reasonOf(error.errors.at(-1));
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? plainText(message);
}
