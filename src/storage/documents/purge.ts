// The second half of forgetting: pages and visits leave every table, a batch a transaction.

import { findCoveredCrawlResults } from "../db/crawl-results.ts";
import { hasPagesOf, readStoredPages } from "../db/pages.ts";
import { writeRebuild } from "../db/rebuild-state.ts";
import { deletePageAllowRules } from "../db/rules.ts";
import type { Page, Tombstone, Transaction } from "../db/schema.ts";
import { writeSettings } from "../db/settings.ts";
import { removeFromReviewOffers } from "../db/sign-ins.ts";
import {
  coversVisit,
  isPurgeScheduled,
  listVisits,
  readTombstones,
  sortedIncludes,
  toVisitList,
  UNDO_MS,
  writeTombstone,
} from "../db/tombstones.ts";
import { editVisitLog, listPageVisits } from "../db/visit-log.ts";
import { clearIndex, deleteDocuments } from "../index/writer.ts";
import { pruneRevisions } from "./prune-revisions.ts";
import { reextractionQueue, unassignTemplates } from "./templates.ts";
import { invalidateTopTopics } from "./top-topics-view.ts";

const BATCH_SIZE = 500;

/** A purge time well beyond the undo period shows that the clock was set back. */
export async function findExpiredTombstone(tx: Transaction): Promise<Tombstone | undefined> {
  const now = Date.now();
  return (await readTombstones(tx)).find(
    ({ eraseAt }) => eraseAt !== undefined && (eraseAt <= now || eraseAt > now + 2 * UNDO_MS),
  );
}

export async function runPurgeStep(tx: Transaction, due: Tombstone): Promise<void> {
  const { canUndo: _, crawlFilter: __, ...tombstone } = { ...due, eraseAt: 0 };
  await tx.finds.bulkDelete((await findCoveredCrawlResults(tx, due)).map(({ key }) => key));
  await writeTombstone(tx, tombstone);
  const isEverything =
    !tombstone.onlyMirrored &&
    tombstone.pageIds.length > 0 &&
    tombstone.hiddenIds.length >= (await tx.pages.count());
  if (isEverything && (await coversAllPages(tx, tombstone))) return purgeAll(tx);
  await purgeTombstone(tx, tombstone, [...tombstone.pageIds.subarray(0, BATCH_SIZE)]);
}

async function coversAllPages(tx: Transaction, { hiddenIds }: Tombstone): Promise<boolean> {
  return (await tx.pages.toCollection().primaryKeys()).every((id) => sortedIncludes(hiddenIds, id));
}

async function purgeAll(tx: Transaction): Promise<void> {
  for (const tombstone of await readTombstones(tx))
    await writeTombstone(tx, removePageIds(tombstone, new Set(tombstone.pageIds)));
  await Promise.all([
    ...[tx.pages, tx.contents, tx.icons, tx.sites, tx.visitLog].map((table) => table.clear()),
    deletePageAllowRules(tx),
    removeFromReviewOffers(tx, () => true),
    writeSettings(tx, { dismissed: [], rereading: null }),
    clearIndex(tx),
    invalidateTopTopics(tx),
    writeRebuild(tx, undefined),
    reextractionQueue.write(tx, undefined),
  ]);
}

/** Purges the tombstone's visits of these pages, which then leave it. */
async function purgeTombstone(tx: Transaction, tombstone: Tombstone, ids: number[]): Promise<void> {
  const isErased = (page: Page, time: number): boolean =>
    coversVisit(tombstone, page.id, time) &&
    (!tombstone.onlyMirrored ||
      (page.mirrored?.some(([linkedTime]) => linkedTime === time) ?? false));
  await writeTombstone(tx, removePageIds(tombstone, new Set(ids)));
  await purgeVisits(tx, await readStoredPages(tx, ids), isErased);
}

/** A page goes with its last visit. Its words leave the index in the maintenance that follows. */
export async function purgeVisits(
  tx: Transaction,
  pages: readonly Page[],
  isErased: (page: Page, time: number) => boolean,
): Promise<void> {
  const deleted: Page[] = [];
  const erased: Page[] = [];
  for (const page of pages) {
    const retained = page.visits.filter((time) => !isErased(page, time));
    if (retained.length === page.visits.length) continue;
    erased.push({ ...page, visits: page.visits.filter((time) => isErased(page, time)) });
    if (retained.length === 0) deleted.push(page);
    else
      await pruneRevisions(tx, page, retained).then(() =>
        updateTombstonesForPage(tx, page.id, retained),
      );
  }
  await editVisitLog(tx, listPageVisits(erased), "remove");
  if (deleted.length === 0) return;
  const ids = deleted.map(({ id }) => id);
  await Promise.all([
    unassignTemplates(tx, deleted),
    deletePageAllowRules(tx, deleted),
    removeFromReviewOffers(tx, (id) => ids.includes(id)),
    deleteDocuments(tx, ids, "purge"),
    invalidateTopTopics(tx),
    tx.contents.bulkDelete(ids),
    tx.pages.bulkDelete(ids),
  ]);
  const sites = [...new Set(deleted.map(({ site }) => site))];
  const areLeft = await Promise.all(sites.map((site) => hasPagesOf(tx, site)));
  const emptySites = sites.filter((_, index) => !areLeft[index]);
  await tx.icons.bulkDelete(emptySites);
  for (const tombstone of await readTombstones(tx))
    if (ids.some((id) => sortedIncludes(tombstone.pageIds, id)))
      await writeTombstone(tx, removePageIds(tombstone, new Set(ids)));
}

/** Takes visit times by page id. */
export async function purgeListedVisits(
  tx: Transaction,
  visits: Map<number, number[]>,
): Promise<void> {
  const pages = await readStoredPages(tx, [...visits.keys()]);
  await purgeVisits(tx, pages, ({ id }, time) => visits.get(id)?.includes(time) ?? false);
}

/** For a page that is seen again: what was to be erased of it goes now. Returns whether anything was. */
export async function purgePendingForPage(tx: Transaction, id: number): Promise<boolean> {
  const tombstone = (await readTombstones(tx)).find(
    (candidate) => isPurgeScheduled(candidate) && sortedIncludes(candidate.pageIds, id),
  );
  if (!tombstone) return false;
  await purgeTombstone(tx, tombstone, [id]);
  await purgePendingForPage(tx, id);
  return true;
}

/** After a page's visits have changed: a tombstone hides it only while it covers them all. */
export async function updateTombstonesForPage(
  tx: Transaction,
  id: number,
  visits: readonly number[],
): Promise<void> {
  for (const tombstone of (await readTombstones(tx)).filter(({ pageIds }) =>
    sortedIncludes(pageIds, id),
  )) {
    const isHidden = visits.every((time) => coversVisit(tombstone, id, time));
    if (isHidden === sortedIncludes(tombstone.hiddenIds, id)) continue;
    const rest = removePageIds(tombstone, new Set([id]));
    const hiddenIds = isHidden
      ? Uint32Array.from([...tombstone.hiddenIds, id]).sort()
      : rest.hiddenIds;
    // A page that is read again is no longer one that the browser has lost.
    const fitted =
      tombstone.question === "removed" && !isHidden ? rest : { ...tombstone, hiddenIds };
    await Promise.all([writeTombstone(tx, fitted), invalidateTopTopics(tx)]);
  }
}

function removePageIds(tombstone: Tombstone, ids: ReadonlySet<number>): Tombstone {
  const isLeft = (id: number): boolean => !ids.has(id);
  return {
    ...tombstone,
    pageIds: tombstone.pageIds.filter(isLeft),
    hiddenIds: tombstone.hiddenIds.filter(isLeft),
    visitList:
      tombstone.visitList &&
      toVisitList(listVisits(tombstone.visitList).filter(({ pageId }) => isLeft(pageId))),
  };
}
