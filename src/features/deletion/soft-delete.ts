// The first half of forgetting: one small write that hides everything at once.

import { findCoveredCrawlResults } from "../../storage/db/crawl-results.ts";
import { addImportExclusion, removeImportExclusion } from "../../storage/db/import-exclusions.ts";
import { isRepairing } from "../../storage/db/rebuild-state.ts";
import type { CrawlFilter, Tombstone, Transaction } from "../../storage/db/schema.ts";
import { writeSettings } from "../../storage/db/settings.ts";
import {
  readTombstones,
  toEmptyTombstone,
  UNDO_MS,
  writeTombstone,
} from "../../storage/db/tombstones.ts";
import { type TimeRange, walkAllVisits } from "../../storage/db/visit-log.ts";
import { invalidateTopTopics } from "../../storage/documents/top-topics-view.ts";
import type { DeletionRequest } from "./request-schema.ts";

/** Whole pages, or every visit of a span. */
export type DeletionTarget = { pageIds: number[] } | TimeRange;

type DeletionScope = Pick<Tombstone, "from" | "until" | "pageIds" | "hiddenIds" | "visitList">;
type TombstoneOptions = Omit<Tombstone, keyof DeletionScope | "id">;

export const toSortedIds = (ids: Iterable<number>): Uint32Array =>
  Uint32Array.from(new Set(ids)).sort();

export async function resolveDeletionScope(
  tx: Transaction,
  target: DeletionTarget,
): Promise<DeletionScope> {
  if ("pageIds" in target) {
    const ids = toSortedIds(target.pageIds);
    return { from: 0, until: Infinity, pageIds: ids, hiddenIds: ids };
  }
  const { from, until } = target;
  const [inside, outside] = [new Set<number>(), new Set<number>()];
  const note = (id: number, time: number): void => {
    (time >= from && time < until ? inside : outside).add(id);
  };
  // A repair empties the visit log, and forgetting cannot wait for it.
  if (await isRepairing(tx)) {
    await tx.pages.each(({ id, visits }) => {
      for (const time of visits) note(id, time);
    });
  } else {
    await walkAllVisits(tx, { from: 0, until: Infinity }, note);
  }
  const pageIds = toSortedIds(inside);
  return { from, until, pageIds, hiddenIds: pageIds.filter((id) => !outside.has(id)) };
}

/** Returns its id, unless there is nothing to cover. */
export async function createTombstone(
  tx: Transaction,
  target: DeletionTarget,
  fate: TombstoneOptions,
): Promise<number | undefined> {
  const scope = await resolveDeletionScope(tx, target);
  // A question may wait long, and is not about the visits that come meanwhile.
  const until = fate.question ? Math.min(scope.until, Date.now()) : scope.until;
  return insertTombstone(tx, { ...scope, ...fate, until });
}

/** Returns its id, unless it covers no page and no crawl result. */
export async function insertTombstone(
  tx: Transaction,
  tombstone: Omit<Tombstone, "id">,
): Promise<number | undefined> {
  if (tombstone.pageIds.length === 0 && (await findCoveredCrawlResults(tx, tombstone)).length === 0)
    return undefined;
  const id = Math.max(Date.now(), ...(await readTombstones(tx)).map(({ id }) => id + 1));
  await Promise.all([writeTombstone(tx, { ...tombstone, id }), invalidateTopTopics(tx)]);
  return id;
}

export function createUndoableTombstone(
  tx: Transaction,
  target: DeletionTarget,
  options: TombstoneOptions,
): Promise<number | undefined> {
  return createTombstone(tx, target, { ...options, eraseAt: Date.now() + UNDO_MS, canUndo: true });
}

export function getCrawlFilter(request: DeletionRequest): CrawlFilter | undefined {
  if ("from" in request) return {};
  const { sites, topic } = request;
  return sites || topic ? { sites, topic } : undefined;
}

export async function softDelete(tx: Transaction, request: DeletionRequest): Promise<void> {
  const options = { label: request.label, crawlFilter: getCrawlFilter(request) };
  const id = await createUndoableTombstone(tx, request, options);
  // A topic at a site is not the whole site.
  await addImportExclusion(
    tx,
    id,
    "topic" in request && request.topic ? { pageIds: request.pageIds } : request,
  );
}

export async function undoDeletion(tx: Transaction, id: number): Promise<void> {
  const tombstone = (await readTombstones(tx)).find(
    (candidate) => candidate.id === id && candidate.canUndo,
  );
  if (!tombstone) throw new Error("It is too late: the erasing has begun.");
  const { canUndo: _, ...asked } = { ...tombstone, eraseAt: undefined };
  if (tombstone.previousKeptDays !== undefined)
    await writeSettings(tx, { keptDays: tombstone.previousKeptDays });
  await Promise.all([
    writeTombstone(tx, tombstone.question ? asked : toEmptyTombstone(tombstone)),
    removeImportExclusion(tx, id),
    invalidateTopTopics(tx),
  ]);
}
