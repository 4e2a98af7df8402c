// Visits that wait to be erased, or for the user to say whether they are. Readers do not see them.

import { bisectLeft } from "d3-array";
import type { Page, Tombstone, Transaction, VisitList } from "./schema.ts";
import { memoizePerTransaction } from "./transaction-cache.ts";

export const UNDO_MS = 10_000;

interface TombstoneFilter {
  isEmpty: boolean;
  hidesPage(id: number): boolean;
  hidesVisit(id: number, time: number): boolean;
  /** Without its soft-deleted visits, or undefined if it is hidden. */
  show(page: Page | undefined): Page | undefined;
}

const tombstoneCache = memoizePerTransaction((tx) => tx.veils.toArray());

export const readTombstones = tombstoneCache.read;

/** For a transaction that must see all that is stored. */
export function includeDeleted(tx: Transaction): void {
  tombstoneCache.replace(tx, []);
}

/** For a backup, and for finding what to forget: both must reach the pages that a question hides. */
export async function includeUnconfirmed(tx: Transaction): Promise<void> {
  tombstoneCache.replace(tx, (await readTombstones(tx)).filter(isPurgeScheduled));
}

/** One that covers nothing is deleted. */
export async function writeTombstone(tx: Transaction, tombstone: Tombstone): Promise<void> {
  const otherTombstones = (await readTombstones(tx)).filter(({ id }) => id !== tombstone.id);
  const isEmpty = tombstone.pageIds.length === 0 && !tombstone.crawlFilter;
  tombstoneCache.replace(tx, isEmpty ? otherTombstones : [...otherTombstones, tombstone]);
  await (isEmpty ? tx.veils.delete(tombstone.id) : tx.veils.put(tombstone));
}

export const toEmptyTombstone = (tombstone: Tombstone): Tombstone => ({
  ...tombstone,
  pageIds: new Uint32Array(),
  crawlFilter: undefined,
});

export const sortedIncludes = (ids: Uint32Array, id: number): boolean =>
  ids[bisectLeft(ids, id)] === id;

export function coversVisit(
  { from, until, pageIds, visitList }: Pick<Tombstone, "from" | "until" | "pageIds" | "visitList">,
  id: number,
  time: number,
): boolean {
  if (time < from || time >= until || !sortedIncludes(pageIds, id)) return false;
  if (!visitList) return true;
  const [start, end] = [id, id + 1].map((bound) => bisectLeft(visitList.pageIds, bound));
  return visitList.times.subarray(start, end).includes(time);
}

/** Takes visits that are sorted by page id. */
export function toVisitList(visits: readonly { pageId: number; time: number }[]): VisitList {
  return {
    pageIds: Uint32Array.from(visits, ({ pageId }) => pageId),
    times: Float64Array.from(visits, ({ time }) => time),
  };
}

export function listVisits(list: VisitList | undefined): { pageId: number; time: number }[] {
  return Array.from(list?.pageIds ?? [], (pageId, index) => ({
    pageId,
    time: list?.times[index] as number,
  }));
}

export const isPurgeScheduled = ({ eraseAt }: Tombstone): boolean => eraseAt !== undefined;

export async function readTombstoneFilter(tx: Transaction): Promise<TombstoneFilter> {
  return createTombstoneFilter(
    (await readTombstones(tx)).filter(
      (tombstone) => isPurgeScheduled(tombstone) || tombstone.question !== "removed",
    ),
  );
}

export function createTombstoneFilter(drawn: readonly Tombstone[]): TombstoneFilter {
  const hidesPage = (id: number): boolean =>
    drawn.some(({ hiddenIds }) => sortedIncludes(hiddenIds, id));
  const hidesVisit = (id: number, time: number): boolean =>
    drawn.some((tombstone) => coversVisit(tombstone, id, time));
  return {
    isEmpty: drawn.length === 0,
    hidesPage,
    hidesVisit,
    show(page) {
      if (!page || drawn.length === 0) return page;
      const visits = page.visits.filter((time) => !hidesVisit(page.id, time));
      return visits.length === 0 || hidesPage(page.id) ? undefined : { ...page, visits };
    },
  };
}
