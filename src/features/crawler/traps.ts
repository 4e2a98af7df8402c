// Parts of a site that have no end.

import { computeOverlap } from "../../core/text/overlap.ts";
import { computeShingles } from "../../core/text/shingles.ts";

const CALENDAR =
  /[/?&_-](calendars?|kalender|calendrier|calendario|agenda)\b.*\d|[?&]\w*(date|day|week|month|year)=\d|\/events?\/.*\d{4}[/-]\d\d?\b/i;
const MAX_SEGMENTS = 10;
const MAX_PARAMETERS = 4;
const NEAR_DUPLICATE = 0.8;
/** After this many near-duplicates, URLs of the same form are left alone. */
const MAX_DUPLICATES = 2;

export function isTrap(url: string): boolean {
  const { pathname, search, searchParams } = new URL(url);
  const segments = pathname.split("/").filter((segment) => /\D/.test(segment));
  const repeats = segments.length - new Set(segments).size;
  return (
    CALENDAR.test(pathname + search) ||
    repeats > 1 ||
    segments.length > MAX_SEGMENTS ||
    searchParams.size > MAX_PARAMETERS
  );
}

/** Equal for URLs that differ only in their numbers and the values of their parameters. */
function getUrlShape(url: string): string {
  return url.replace(/=[^&]*/g, "=").replace(/\d+/g, "0");
}

export class DuplicateTracker {
  private readonly texts: Set<number>[] = [];
  private readonly counts = new Map<string, number>();

  /** Returns whether the text is nearly one that came before. */
  record(url: string, text: string): boolean {
    const shingles = computeShingles(text.replace(/\d+/g, "0"));
    const isRepeat = this.texts.some(
      (other) => (computeOverlap(shingles, other)?.jaccard ?? 0) >= NEAR_DUPLICATE,
    );
    if (isRepeat) this.counts.set(getUrlShape(url), (this.counts.get(getUrlShape(url)) ?? 0) + 1);
    else this.texts.push(shingles);
    return isRepeat;
  }

  areLikelyAt(url: string): boolean {
    return this.counts.size > 0 && (this.counts.get(getUrlShape(url)) ?? 0) >= MAX_DUPLICATES;
  }
}
