// Changes the visits of a stored page without touching its text.

import { readStoredPages } from "../db/pages.ts";
import type { Page, Transaction } from "../db/schema.ts";
import { editVisitLog } from "../db/visit-log.ts";
import {
  getVisitRecords,
  mergeVisitRecords,
  toVisitFields,
  type VisitRecord,
} from "../db/visit-records.ts";
import { updateTombstonesForPage } from "./purge.ts";

/** Updates the visit log and the tombstones. Returns the new row, which the caller must write. */
export async function mergeVisits(
  tx: Transaction,
  page: Page,
  incoming: readonly VisitRecord[],
): Promise<Page> {
  const fields = toVisitFields(mergeVisitRecords(getVisitRecords(page), incoming));
  const [before, after] = [new Set(page.visits), new Set(fields.visits)];
  const toLogEntries = (times: Set<number>) =>
    [...times].map((time) => ({ pageId: page.id, time }));
  // An imported visit takes the time of the capture that it turns out to be.
  await editVisitLog(tx, toLogEntries(before.difference(after)), "remove");
  await Promise.all([
    editVisitLog(tx, toLogEntries(after.difference(before)), "add"),
    updateTombstonesForPage(tx, page.id, fields.visits),
  ]);
  return { ...page, ...fields };
}

/** Records that the browser's history no longer has these visits, given as times by page id. */
export async function unlinkVisits(tx: Transaction, visits: Map<number, number[]>): Promise<void> {
  const pages = await readStoredPages(tx, [...visits.keys()]);
  await tx.pages.bulkPut(
    pages.map((page) => {
      const times = new Set(visits.get(page.id));
      const records = getVisitRecords(page).map((visit) =>
        times.has(visit.time) ? { ...visit, isLinked: false } : visit,
      );
      return { ...page, ...toVisitFields(records) };
    }),
  );
}
