// A query's visits in time, beside all the others.

import { timeDay } from "d3-time";
import type { Page, Transaction } from "../../storage/db/schema.ts";
import { walkVisits } from "../../storage/db/visit-log.ts";
import type { ScoredDocSet } from "../search/doc-set.ts";
import { hasDates, type Query } from "../search/query.ts";
import { executeQuery, selectIgnored } from "../search/searcher.ts";

/** Columns, newest first. */
export interface Visits {
  pageIds: number[];
  times: number[];
}

/** A day on which something was read. */
export interface Day {
  start: number;
  all: number;
  /** The visits that match the query, its dates aside. */
  selected: number;
}

export interface VisitHistogram {
  /** Oldest first. */
  days: Day[];
  /** Those that match the whole query. */
  visits: Visits;
  /** What the query matches at any time, in the index and on the automatic ignore list. */
  pages: ScoredDocSet;
  ignored: Page[];
  /** Whether more pages may have a phrase than were checked for it. */
  isPartial: boolean;
}

const PHRASE_MATCHES = 100;

export async function readVisitHistogram(tx: Transaction, query: Query): Promise<VisitHistogram> {
  const undated = { ...query, from: 0, until: Infinity };
  const [{ pages, incompleteReason }, ignored] = await Promise.all([
    executeQuery(tx, undated, PHRASE_MATCHES),
    selectIgnored(tx, undated),
  ]);
  // The likeliest pages of all time need not be those of the range.
  if (incompleteReason === "unchecked-phrases" && hasDates(query))
    for (const id of (await executeQuery(tx, query, PHRASE_MATCHES)).pages.ids) pages.add(id);
  const ignoredIds = new Set(ignored.map(({ id }) => id));
  const days: Day[] = [];
  const visits: Visits = { pageIds: [], times: [] };
  let day: Day | undefined;
  await walkVisits(tx, undated, (id, time) => {
    if (!day || time < day.start) {
      day = { start: +timeDay(new Date(time)), all: 0, selected: 0 };
      days.push(day);
    }
    day.all++;
    if (!pages.has(id) && !ignoredIds.has(id)) return;
    day.selected++;
    if (time < query.from || time >= query.until) return;
    visits.pageIds.push(id);
    visits.times.push(time);
  });
  const isPartial = incompleteReason === "unchecked-phrases";
  return { days: days.reverse(), visits, pages, ignored, isPartial };
}
