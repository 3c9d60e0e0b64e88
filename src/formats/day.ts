import { refuse } from "../engine/error.js";

export const DAY_MS = 86_400_000;

/** The UTC date, as YYYY-MM-DD, at a time in milliseconds since 1970. */
export const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** Days since 1970-01-01. */
export const dayNumber = (day: string): number => Date.parse(day) / DAY_MS;
export const dayFromNumber = (days: number): string => dayAt(days * DAY_MS);

export function checkDay(day: string): string {
  const isDay = dayNumber(day) >= 0 && dayFromNumber(dayNumber(day)) === day;
  return isDay ? day : refuse("day", "a date such as 2027-01-31", day);
}

/** The date on the player's own calendar, in the same form. */
export const localDayAt = (time: number): string => new Date(time).toLocaleDateString("sv");
