const NUMBER_FORMAT = new Intl.NumberFormat();

export function formatCount(count: number, noun: string): string {
  return `${NUMBER_FORMAT.format(count)} ${noun}${count === 1 ? "" : "s"}`;
}

const formats = new Map<string, Intl.DateTimeFormat>();

/** In the user's locale. Making a format takes a hundred times as long as using it. */
export function getDateFormat(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(undefined, options);
  formats.set(key, format);
  return format;
}

const getYearOption = (time: number | Date): "numeric" | undefined =>
  new Date(time).getFullYear() === new Date().getFullYear() ? undefined : "numeric";

export function formatDay(time: number | Date): string {
  return getDateFormat({ day: "numeric", month: "short", year: getYearOption(time) }).format(time);
}

export function formatLongDay(time: number | Date): string {
  const year = getYearOption(time);
  return getDateFormat({ weekday: "long", day: "numeric", month: "long", year }).format(time);
}

export function formatTime(time: number): string {
  return getDateFormat({ timeStyle: "short" }).format(time);
}

/** `until` is the first moment after the days. */
export function formatDays(from: number, until: number): string {
  if (until === Infinity) return `since ${formatDay(from)}`;
  if (from === 0) return `before ${formatDay(until)}`;
  const year = getYearOption(from) ?? getYearOption(until - 1);
  return getDateFormat({ day: "numeric", month: "short", year }).formatRange(from, until - 1);
}

/** The time for today, and the day for anything older. */
export function formatMoment(time: number): string {
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  return isToday ? `today ${formatTime(time)}` : formatDay(time);
}

export function formatPercent(ratio: number): string {
  return Math.min(1, ratio).toLocaleString(undefined, { style: "percent" });
}

export function formatBytes(bytes: number): string {
  const [unit, size] =
    bytes < 1e6 ? ["kilobyte", 1e3] : bytes < 1e9 ? ["megabyte", 1e6] : ["gigabyte", 1e9];
  return (bytes / size).toLocaleString(undefined, {
    style: "unit",
    unit,
    maximumSignificantDigits: 3,
  });
}
