// The pages that have only a title. They are the queue for reading again, so forgetting one empties that too.

import { runReadTransaction } from "../../../storage/db/database.ts";
import { readPages } from "../../../storage/db/pages.ts";
import type { Page, Transaction } from "../../../storage/db/schema.ts";

export interface PendingFetch extends Pick<Page, "id" | "address" | "site"> {
  visitCount: number;
}

const BATCH_SIZE = 1000;

export function countPendingFetches(tx: Transaction): Promise<number> {
  return tx.pages.orderBy("titleOnly").count();
}

/** Most visited first, without those that have failed since the given time. */
export async function listPendingFetches(failedSince: number): Promise<PendingFetch[]> {
  const ids = await runReadTransaction((tx) => tx.pages.orderBy("titleOnly").primaryKeys());
  const awaited: PendingFetch[] = [];
  for (let start = 0; start < ids.length; start += BATCH_SIZE) {
    const pages = await runReadTransaction((tx) =>
      readPages(tx, ids.slice(start, start + BATCH_SIZE)),
    );
    for (const { id, address, site, visits, failure } of pages)
      if (!failure || failure.time < failedSince)
        awaited.push({ id, address, site, visitCount: visits.length });
  }
  return awaited.sort((a, b) => b.visitCount - a.visitCount);
}

export async function isFetchPending(tx: Transaction, id: number): Promise<boolean> {
  return (await readPages(tx, [id]))[0]?.titleOnly !== undefined;
}

export async function recordFetchFailure(
  tx: Transaction,
  { pageId, cause }: { pageId: number; cause: string },
): Promise<void> {
  if (await isFetchPending(tx, pageId))
    await tx.pages.update(pageId, { failure: { cause, time: Date.now() } });
}

/** The ids of the pages that could not be read again, the latest first. */
export async function listFailedFetches(tx: Transaction): Promise<number[]> {
  return (await tx.pages.orderBy("failure.time").primaryKeys()).reverse();
}
