// The order of a list: best match first if the query has words or topics, otherwise newest first.

import { DAY_MS } from "../../core/time/days.ts";
import { readPages } from "../../storage/db/pages.ts";
import type { Page, Transaction } from "../../storage/db/schema.ts";
import { type TimeRange, walkVisits } from "../../storage/db/visit-log.ts";
import { ScoredDocSet } from "./doc-set.ts";
import { canRank, type Query } from "./query.ts";

interface Ranked {
  id: number;
  rank: number;
}

/** A page read just now gains this share, and one read before `RECENT_MS` gains nothing. */
const RECENCY_GAIN = 0.2;
const RECENT_MS = 45 * DAY_MS;

const compareByRank = (a: Ranked, b: Ranked): number => b.rank - a.rank || b.id - a.id;
const isRanked = (query: Query): boolean => canRank(query) && !query.isNewestFirst;

function computeRecencyBoost(lastVisit: number, { now }: Query): number {
  const freshness = 1 - Math.max(0, now - lastVisit) / RECENT_MS;
  return 1 + RECENCY_GAIN * Math.max(0, freshness) ** 2;
}

/** The first `count`, of which alone the rows are read. */
export async function collectTopPages(
  tx: Transaction,
  query: Query,
  pages: ScoredDocSet,
  count: number,
): Promise<Page[]> {
  if (pages.size > count) return readPages(tx, await collectTopIds(tx, query, pages, count));
  const getRank = ({ id, visits }: Page): number =>
    isRanked(query)
      ? pages.getScore(id) * computeRecencyBoost(Math.floor(visits.at(-1) ?? 0), query)
      : (visits.findLast((time) => time < query.until) ?? 0);
  return (await readPages(tx, pages.ids))
    .map((page) => ({ page, id: page.id, rank: getRank(page) }))
    .sort(compareByRank)
    .map(({ page }) => page);
}

export function sortPageIds(tx: Transaction, query: Query, pages: ScoredDocSet): Promise<number[]> {
  return collectTopIds(tx, query, pages, pages.size);
}

export async function collectTopIds(
  tx: Transaction,
  query: Query,
  pages: ScoredDocSet,
  count: number,
): Promise<number[]> {
  if (count === 0) return [];
  if (!isRanked(query)) return collectNewestIds(tx, query, pages, Math.min(count, pages.size));
  const lastVisits = new Map<number, number>();
  await walkVisits(tx, { from: query.now - RECENT_MS, until: Infinity }, (id, time) => {
    if (pages.has(id) && !lastVisits.has(id)) lastVisits.set(id, time);
    return lastVisits.size === pages.size;
  });
  // A page that is not recent can only be passed, so it must be among the best without the gain.
  const contenders = new Set([...selectTopK(pages, count), ...lastVisits.keys()]);
  return [...contenders]
    .map((id) => ({
      id,
      rank: pages.getScore(id) * computeRecencyBoost(lastVisits.get(id) ?? 0, query),
    }))
    .sort(compareByRank)
    .slice(0, count)
    .map(({ id }) => id);
}

async function collectNewestIds(
  tx: Transaction,
  span: TimeRange,
  pages: ScoredDocSet,
  count: number,
): Promise<number[]> {
  const newest = new ScoredDocSet();
  await walkVisits(tx, span, (id) => {
    if (pages.has(id)) newest.add(id);
    return newest.size === count;
  });
  return newest.ids;
}

/** Best first. Never sorts more than a few times `count` at once. */
export function selectTopK(pages: ScoredDocSet, count: number): number[] {
  let best: Ranked[] = [];
  let threshold = 0;
  // Later pages win ties, so going backwards passes over most of them.
  for (let index = pages.size - 1; index >= 0; index--) {
    const id = pages.ids[index] as number;
    const rank = pages.getScore(id);
    if (rank < threshold || best.push({ id, rank }) < count * 4) continue;
    best = best.sort(compareByRank).slice(0, count);
    threshold = best.at(-1)?.rank ?? 0;
  }
  return best
    .sort(compareByRank)
    .slice(0, count)
    .map(({ id }) => id);
}
