// Which visits saw which version of a page, so that erasing a visit can take what only it saw.

import type { RevisionInterval, RevisionSet } from "./contents.ts";
import type { Page } from "./schema.ts";

export const MAX_INTERVAL_COUNT = 8;

/** Whether no visit showed its text, if it has any. */
export const hasNoVisitedContent = ({ titleOnly, isFetched }: Page): boolean =>
  Boolean(titleOnly ?? isFetched);

/** Oldest first. A page that has never changed stores none, and its saved text is the one. */
export function getRevisionIntervals(
  { visits: [first = 0], confirmedAt }: Pick<Page, "visits" | "confirmedAt">,
  { saved, showings = [{ since: first, until: first, edition: saved }] }: RevisionSet,
): RevisionInterval[] {
  // A visit that changes nothing writes only the page's row.
  const isLater = showings.every(({ until }) => until < confirmedAt);
  return showings.map((interval, index) =>
    isLater && index === showings.length - 1 ? { ...interval, until: confirmedAt } : interval,
  );
}

/** In order of time. Neighbors that are alike become one. */
export function mergeRevisionIntervals(
  intervals: readonly RevisionInterval[],
  otherIntervals: readonly RevisionInterval[],
): RevisionInterval[] {
  const joined: RevisionInterval[] = [];
  for (const next of [...intervals, ...otherIntervals].sort((a, b) => a.since - b.since)) {
    const last = joined.at(-1);
    if (last?.edition.text !== next.edition.text || last.edition.title !== next.edition.title)
      joined.push({ ...next });
    else last.until = Math.max(last.until, next.until);
  }
  return joined;
}

/** As they are stored: the first and the latest few. */
export function trimRevisionIntervals(
  all: readonly RevisionInterval[],
): RevisionInterval[] | undefined {
  if (all.length < 2) return undefined;
  return all.filter((_, index) => index === 0 || index > all.length - MAX_INTERVAL_COUNT);
}

export const wasSeenAt = ({ since, until }: RevisionInterval, time: number): boolean =>
  time >= since && time <= until;
