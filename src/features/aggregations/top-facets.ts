// The most visited sites and the most read authors, and what each is read for.

import { groupSort, max, sum } from "d3-array";
import { readPages } from "../../storage/db/pages.ts";
import type { Transaction } from "../../storage/db/schema.ts";
import { yieldInTransaction } from "../../storage/db/yield.ts";
import { ScoredDocSet } from "../search/doc-set.ts";
import type { FacetField, FacetValue } from "../search/facet-cache.ts";
import type { Query } from "../search/query.ts";
import { buildCloud } from "./cloud.ts";
import type { VisitHistogram, Visits } from "./date-histogram.ts";
import { getListedPages, readFacet } from "./facets.ts";

export interface RankedFacetValue extends FacetValue {
  visitCount: number;
}

export interface FacetSummary {
  topics: string[];
  /** Most pages first. */
  sites: string[];
}

const TREND_STEPS = 24;
const LEADING_TOPICS = 4;
/** A profile is drawn from a source's latest pages. */
const PROFILE_PAGES = 60;

export async function readTopFacetValues(
  tx: Transaction,
  kind: FacetField,
  histogram: VisitHistogram,
): Promise<RankedFacetValue[]> {
  await yieldInTransaction(tx);
  const { sources } = await readFacet(tx, kind, getListedPages(histogram));
  await yieldInTransaction(tx);
  const { pageIds: visited } = histogram.visits;
  const visitCounts = new Uint32Array((max(visited) ?? 0) + 1);
  for (const id of visited) (visitCounts[id] as number)++;
  if (kind === "site" && histogram.ignored.length > 0) {
    // A front page has no topics, but it is visited all the same.
    const byName = new Map(sources.map((source) => [source.name, source]));
    for (const { id, site } of histogram.ignored.filter(({ id }) => visitCounts[id])) {
      const source = byName.get(site) ?? { name: site, pageIds: [] };
      if (source.pageIds.push(id) === 1) sources.push(source);
      byName.set(site, source);
    }
  }
  const rankedValues = sources.map(({ name, pageIds }) => ({
    name,
    pageIds,
    visitCount: sum(pageIds, (id) => visitCounts[id]),
  }));
  rankedValues.sort((a, b) => b.visitCount - a.visitCount);
  return kind === "site"
    ? rankedValues
    : rankedValues.sort((a, b) => b.pageIds.length - a.pageIds.length);
}

/** Gives a source's visits in even steps from the selection's first visit to its last. */
export function createTrendCalculator({
  pageIds,
  times,
}: Visits): (source: FacetValue) => number[] {
  const [first = 0, last = 0] = [times.at(-1), times[0]];
  const length = (max(pageIds) ?? 0) + 1;
  // Each page's visits are chained, so that a source costs its own visits and not everyone's.
  const [heads, links] = [new Int32Array(length).fill(-1), new Int32Array(pageIds.length)];
  pageIds.forEach((id, index) => {
    links[index] = heads[id] as number;
    heads[id] = index;
  });
  return (source) => {
    const trend = new Array<number>(TREND_STEPS).fill(0);
    for (const id of source.pageIds) {
      for (let index = heads[id] ?? -1; index >= 0; index = links[index] as number) {
        const age = (last - (times[index] as number)) / (last - first + 1);
        (trend[TREND_STEPS - 1 - Math.floor(age * TREND_STEPS)] as number)++;
      }
    }
    return trend;
  };
}

export async function readFacetSummary(
  tx: Transaction,
  query: Query,
  source: FacetValue,
): Promise<FacetSummary> {
  const ids = source.pageIds.toSorted((a, b) => a - b).slice(-PROFILE_PAGES);
  const [cloud, rows] = await Promise.all([
    buildCloud(tx, query, ScoredDocSet.of(ids), LEADING_TOPICS),
    readPages(tx, ids),
  ]);
  return {
    topics: cloud.map(({ label }) => label),
    sites: groupSort(
      rows,
      ({ length }) => -length,
      ({ site }) => site,
    ),
  };
}
