// Reads the browser's own history.

import browser, { type History } from "webextension-polyfill";
import { DAY_MS } from "../../../core/time/days.ts";
import { type HistoryVisit, readHistoryVisits } from "../../../platform/browser/history-visits.ts";
import type { TimeRange } from "../../../storage/db/visit-log.ts";

/** An answer of 100,000 entries would hold the page for a second. */
const MAX_RESULT_COUNT = 2000;
/** No span is cut finer, whatever it holds. */
const MIN_SPAN_MS = 1000;

export interface HistoryEntry {
  url: string;
  title: string;
  /** Whether or not it is in the span that was asked for. */
  lastVisit: number;
}

/** Newest first, a span of time at once, as a search has no offset. A URL may come in several. */
export async function* readEntries(whole: TimeRange): AsyncGenerator<[TimeRange, HistoryEntry[]]> {
  for (let [until, length] = [whole.until, 2 * DAY_MS]; until > whole.from;) {
    const from = Math.max(whole.from, until - length);
    const maxResults = length > MIN_SPAN_MS ? MAX_RESULT_COUNT : 2 ** 30;
    const found = await browser.history.search({
      text: "",
      startTime: from,
      endTime: until,
      maxResults,
    });
    if (found.length === maxResults) {
      length = Math.ceil(length / 4);
      continue;
    }
    yield [{ from, until }, found.map(toHistoryEntry)];
    until = from;
    if (found.length < MAX_RESULT_COUNT / 3) length *= 2;
  }
}

function toHistoryEntry({ url, title, lastVisitTime }: History.HistoryItem): HistoryEntry {
  return { url: url ?? "", title: title ?? "", lastVisit: lastVisitTime ?? 0 };
}

/** Oldest first. */
export async function readVisitsBefore(urls: string[], endTime: number): Promise<HistoryVisit[]> {
  return (await readHistoryVisits(urls)).filter(({ browserTime }) => browserTime < endTime);
}
