// Dates as people type them.

import { formatIsoDay } from "../../core/time/days.ts";

type ParsedDate = { time: number } | { problem: string };

const DAYS_PER_UNIT = { d: 1, w: 7, m: 30, y: 365 } as const;

/** Local midnight at the start of the named day, month or year. */
export function parseQueryDate(typed: string, now: Date): ParsedDate {
  const text = typed.trim().toLowerCase();
  const dates = [parseRelativeDate(text, now), ...parseCalendarDates(text, now)];
  const [first, second] = [...new Set(dates.map((date) => date?.getTime()))].filter(
    (time) => time !== undefined,
  );
  if (first === undefined)
    return {
      problem: `“${typed}” is not a date. Write 2026-03-14, 2026-03, March, yesterday or 30d.`,
    };
  if (second === undefined) return { time: first };
  const [firstDay, other] = [first, second].map(formatIsoDay);
  return { problem: `“${typed}” could be either of two dates. Write ${firstDay} or ${other}.` };
}

function parseRelativeDate(text: string, now: Date): Date | undefined {
  const daysAgo = (days: number): Date =>
    new Date(now.getFullYear(), now.getMonth(), now.getDate() - days);
  if (text === "today") return daysAgo(0);
  if (text === "yesterday") return daysAgo(1);
  const weekday = findNameIndex(text.replace(/^last[ -]?/, ""), { weekday: "long" });
  if (weekday >= 0)
    return daysAgo((now.getDay() - weekday + 7) % 7 || (/^last/.test(text) ? 7 : 0));

  const [, count = "1", unit] =
    /^(?:(\d{1,5})|last)[ -]?(d|w|m|y)(?:ay|eek|onth|ear)?s?(?:[ -]ago)?$/.exec(text) ?? [];
  if (!unit) return undefined;
  const days = Number(count) * DAYS_PER_UNIT[unit as keyof typeof DAYS_PER_UNIT];
  // Today is the last of "30d", but not one of the days in "30 days ago".
  return daysAgo(text.endsWith("ago") ? days : days - 1);
}

/** Every date that it can mean. With no year, that is the latest one that has begun. */
function parseCalendarDates(text: string, now: Date): (Date | undefined)[] {
  const parts = text.replace(/(?<=\d)(st|nd|rd|th)\b/, "").match(/\d+|\p{L}+/gu) ?? [];
  const years = parts.filter((part) => /^\d{4}$/.test(part));
  const rest = parts.filter((part) => !years.includes(part));
  const named = rest.map((part) => findNameIndex(part, { month: "long" }) + 1);
  const numbers = rest.map((part, index) => named[index] || Number(part));
  if (years.length > 1 || rest.length > 2) return [];

  const getDate = (month = 1, day = 1): Date | undefined => {
    const hasBegun = new Date(now.getFullYear(), month - 1, day) <= now;
    const date = new Date(
      Number(years[0] ?? now.getFullYear() - Number(!hasBegun)),
      month - 1,
      day,
    );
    return date.getMonth() === month - 1 && date.getDate() === day ? date : undefined;
  };
  const [first, second] = numbers;
  if (second === undefined) return years.length > 0 || named[0] ? [getDate(first)] : [];
  if (named[1]) return named[0] ? [] : [getDate(second, first)];
  if (named[0] || parts[0] === years[0]) return [getDate(first, second)];
  // Nobody puts the month first between points.
  return text.includes(".")
    ? [getDate(second, first)]
    : [getDate(first, second), getDate(second, first)];
}

/** In English or the user's language, whole or cut to three letters or more; -1 if it is none. */
function findNameIndex(text: string, format: { month: "long" } | { weekday: "long" }): number {
  if (!/^\p{L}{3,}$/u.test(text)) return -1;
  // 2023 began on a Sunday.
  const dates =
    "month" in format
      ? Array.from({ length: 12 }, (_, month) => new Date(2023, month))
      : Array.from({ length: 7 }, (_, day) => new Date(2023, 0, 1 + day));
  const formats = ["en", undefined].map((locale) => new Intl.DateTimeFormat(locale, format));
  return dates.findIndex((date) =>
    formats.some((formatter) => formatter.format(date).toLowerCase().startsWith(text)),
  );
}
